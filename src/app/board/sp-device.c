/* The device that the player last used. */

#include "app/board/sp-device.h"

#include "app/board/sp-play-keys.h"
#include "app/model/sp-settings.h"

struct _SpDevice
{
  GObject parent_instance;

  SpDeviceKind kind;
};

G_DEFINE_FINAL_TYPE (SpDevice, sp_device, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (SpDevice *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_kind (SpDevice *self, SpDeviceKind kind)
{
  if (kind == self->kind)
    return;

  self->kind = kind;
  emit_changed (self);
}

SpDeviceKind
sp_device_kind_of (GdkEvent *event)
{
  GdkInputSource source = gdk_device_get_source (gdk_event_get_device (event));

  if (source == GDK_SOURCE_TOUCHSCREEN || gdk_event_get_event_sequence (event) != NULL ||
      gdk_event_get_pointer_emulated (event))
    return SP_DEVICE_TOUCHSCREEN;
  if (source == GDK_SOURCE_PEN || gdk_event_get_device_tool (event) != NULL)
    return SP_DEVICE_PEN;

  return source == GDK_SOURCE_TOUCHPAD ? SP_DEVICE_TOUCHPAD : SP_DEVICE_MOUSE;
}

/* After a layout GTK makes up a motion without a time. That one is from the pointer as it is now,
 * which can be ahead of a release that is still in the queue. */
gboolean
sp_device_is_pointer_event (GdkEvent *event)
{
  return sp_device_kind_of (event) != SP_DEVICE_TOUCHSCREEN &&
         (gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
          gdk_event_get_time (event) != GDK_CURRENT_TIME);
}

static gboolean
moves_focus (GdkEvent *key)
{
  guint keyval = sp_key_event_get_latin (key);

  return !(gdk_event_get_modifier_state (key) & SP_SHORTCUT_MODIFIERS) &&
         (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
          (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down));
}

static gboolean
saw_event (GtkEventControllerLegacy *controller, GdkEvent *event, SpDevice *self)
{
  switch (gdk_event_get_event_type (event))
    {
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
      set_kind (self, sp_device_kind_of (event));
      break;
    case GDK_MOTION_NOTIFY:
      if (sp_device_is_pointer_event (event) &&
          !(gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK))
        set_kind (self, sp_device_kind_of (event));
      break;
    case GDK_KEY_PRESS:
      if (moves_focus (event))
        sp_device_note_keyboard (self);
      break;
    default:
      break;
    }

  return GDK_EVENT_PROPAGATE;
}

void
sp_device_watch (SpDevice *self, GtkWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect (events, "event", G_CALLBACK (saw_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}

void
sp_device_note_keyboard (SpDevice *self)
{
  set_kind (self, SP_DEVICE_KEYBOARD);
}

SpDeviceKind
sp_device_get_kind (SpDevice *self)
{
  return self->kind;
}

static char *
dup_key_label (SpPlayKey key)
{
  g_auto (GStrv) names = g_settings_get_strv (sp_settings_get (), sp_play_key_get_setting (key));

  return names[0] != NULL ? gtk_accelerator_get_label (gdk_keyval_from_name (names[0]), 0) : NULL;
}

char *
sp_device_dup_tip (SpDevice *self, SpTip tip, SpRules rules)
{
  g_autofree char *open_key = dup_key_label (SP_KEY_OPEN);
  g_autofree char *flag_key = dup_key_label (SP_KEY_FLAG);
  gboolean long_press_flags = g_settings_get_boolean (sp_settings_get (), "long-press-flags");

  return sp_tips_dup (tip,
                      &(SpTipContext){ self->kind, rules, long_press_flags, open_key, flag_key });
}

static SpDeviceKind
guess_kind (void)
{
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());
  GdkSeatCapabilities plugged_in = seat != NULL ? gdk_seat_get_capabilities (seat) : 0;

  if (plugged_in & GDK_SEAT_CAPABILITY_POINTER)
    return SP_DEVICE_MOUSE;
  if (plugged_in & GDK_SEAT_CAPABILITY_TOUCH)
    return SP_DEVICE_TOUCHSCREEN;

  return plugged_in & GDK_SEAT_CAPABILITY_KEYBOARD ? SP_DEVICE_KEYBOARD : SP_DEVICE_MOUSE;
}

static void
sp_device_class_init (SpDeviceClass *klass)
{
  changed_signal = g_signal_new ("changed", SP_TYPE_DEVICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sp_device_init (SpDevice *self)
{
  GSettings *settings = sp_settings_get ();

  self->kind = guess_kind ();
  g_signal_connect_swapped (settings, "changed::long-press-flags", G_CALLBACK (emit_changed), self);
  g_signal_connect_swapped (settings, "changed::key-open", G_CALLBACK (emit_changed), self);
  g_signal_connect_swapped (settings, "changed::key-flag", G_CALLBACK (emit_changed), self);
}

/* It lives as long as the program, like the settings that it follows. */
SpDevice *
sp_device_get_default (void)
{
  static SpDevice *device;

  if (device == NULL)
    device = g_object_new (SP_TYPE_DEVICE, NULL);

  return device;
}
