/* The preferences for the play keys. A row opens a dialog that waits for a key: a new key is
 * added to the row, and one that it has already is taken away. */

#include "app/dialogs/sp-keys-group.h"

#include <glib/gi18n.h>

#include "app/common/sp-dialog.h"
#include "app/common/sp-widgets.h"
#include "app/dialogs/sp-key-row.h"
#include "app/dialogs/sp-shortcuts.h"
#include "app/model/sp-settings.h"

struct _SpKeysGroup
{
  AdwPreferencesGroup parent_instance;

  /* While the dialog is open. */
  SpPlayKey editing;
  guint contested;
};

G_DEFINE_FINAL_TYPE (SpKeysGroup, sp_keys_group, ADW_TYPE_PREFERENCES_GROUP)

static void
reset (SpKeysGroup *self)
{
  for (SpPlayKey key = 0; key < SP_N_PLAY_KEYS; key++)
    g_settings_reset (sp_settings_get (), sp_play_key_get_setting (key));
}

static void
take_contested_key (SpKeysGroup *self)
{
  sp_play_key_toggle (sp_play_key_find (self->contested), self->contested);
  sp_play_key_toggle (self->editing, self->contested);
}

static void
refuse (SpAlert *dialog, const char *reason)
{
  g_object_set (dialog, "body", reason, NULL);
  sp_widget_set_accessible_name (dialog, reason);
}

static gboolean
key_pressed (GtkEventController *controller, guint unused, guint keycode, GdkModifierType state,
             SpKeysGroup *self)
{
  SpAlert *dialog = (SpAlert *) gtk_event_controller_get_widget (controller);
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  guint keyval = sp_key_event_get_latin (event);
  SpPlayKey owner = sp_play_key_find (keyval);
  g_autofree char *label = gtk_accelerator_get_label (keyval, 0);
  g_autofree char *reason = NULL;

  /* Once there is a question to answer, the keys are needed to answer it. */
  if (self->contested != 0 || gdk_key_event_is_modifier (event) || keyval == GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  if ((state & SP_SHORTCUT_MODIFIERS) || sp_shortcuts_is_reserved (keyval))
    refuse (
      dialog,
      _ ("That key is kept for the window’s own shortcuts. Press another, without Ctrl or Alt."));
  else if (owner != SP_N_PLAY_KEYS && owner != self->editing)
    {
      /* Translators: the name of a key, then what it does. */
      reason = g_strdup_printf (_ ("%s is already the key for “%s”."), label,
                                sp_play_key_get_title (owner));
      self->contested = keyval;
      refuse (dialog, reason);
      sp_alert_add_response (dialog, "take", _ ("_Use It Here"));
    }
  else
    {
      sp_play_key_toggle (self->editing, keyval);
      sp_dialog_close (dialog);
    }

  return GDK_EVENT_STOP;
}

static void
edit (GtkWidget *widget, const char *action, GVariant *key)
{
  SpKeysGroup *self = SP_KEYS_GROUP (widget);
  GtkEventController *keys = gtk_event_controller_key_new ();
  SpAlert *dialog;

  self->contested = 0;
  self->editing = g_variant_get_int32 (key);

  dialog = sp_alert_new (sp_play_key_get_title (self->editing),
                         _ ("Press a key to add it, or one of the present keys to remove it."));
  sp_alert_add_response (dialog, "close", _ ("_Cancel"));
  sp_follow (self, dialog, "response::take", G_CALLBACK (take_contested_key));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed), self, 0);
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  sp_dialog_present (dialog, widget);
}

static void
sp_keys_group_class_init (SpKeysGroupClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "keys.edit", "i", edit);
}

static void
sp_keys_group_init (SpKeysGroup *self)
{
  GtkWidget *reset_button = gtk_button_new_from_icon_name ("edit-undo-symbolic");

  gtk_widget_set_tooltip_text (reset_button, _ ("Reset"));
  sp_widget_set_accessible_name (reset_button, _ ("Reset"));
  gtk_widget_add_css_class (reset_button, "flat");
  sp_follow (self, reset_button, "clicked", G_CALLBACK (reset));
  g_object_set (self, "title", _ ("Play Keys"), "header-suffix", reset_button, NULL);

  for (SpPlayKey key = 0; key < SP_N_PLAY_KEYS; key++)
    {
      GtkWidget *row = sp_key_row_new_for_play_key (key);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", key);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "keys.edit");
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
    }
}
