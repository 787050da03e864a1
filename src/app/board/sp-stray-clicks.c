/* Stray clicks. The window sees each press before the board does, and takes it for the first of a
 * double click until the board admits it. It sees none in a menu or a dialog, so there the closing
 * stands for the click. */

#include "app/board/sp-stray-clicks.h"

#include <math.h>

/* A hand that has clicked on something large drifts further than GTK allows in a double click. */
#define MOUSE_DRIFT_PX 10
#define FINGER_DRIFT_PX 32

#define LOOK_MS 5
#define KEY "sp-stray-clicks"

typedef enum
{
  PLACE_UNKNOWN,
  PLACE_OF_POINTER, /* where the mouse was when something closed, which a finger may have done */
  PLACE_OF_PRESS,
} Place;

typedef struct
{
  guint32 time_ms;
  Place place;
  double x, y;
} Click;

typedef struct
{
  GtkWindow *window;
  gulong hook_id;

  guint timeout_id; /* while a second click may follow */
  guint look_id;
  Click first;

  gboolean is_stray; /* the press that is on its way to the board */
} Watch;

static Watch *
get_watch (gpointer window)
{
  return g_object_get_data (window, KEY);
}

static guint
get_double_click_ms (Watch *watch)
{
  int ms;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (watch->window)), "gtk-double-click-time", &ms,
                NULL);
  return ms;
}

static gboolean
time_is_up (gpointer data)
{
  Watch *watch = data;

  watch->timeout_id = 0;
  return G_SOURCE_REMOVE;
}

/* The time is up only after the events that wait, so a first click that keeps the window busy does
 * not let the second through. */
static void
note_first_click (Watch *watch, Click click)
{
  g_clear_handle_id (&watch->look_id, g_source_remove);
  g_clear_handle_id (&watch->timeout_id, g_source_remove);
  watch->timeout_id = g_timeout_add_full (GDK_PRIORITY_EVENTS + 1, get_double_click_ms (watch),
                                          time_is_up, watch, NULL);
  watch->first = click;
}

static gboolean
is_in_same_place (Click first, gboolean by_finger, double x, double y)
{
  return first.place < (by_finger ? PLACE_OF_PRESS : PLACE_OF_POINTER) ||
         hypot (x - first.x, y - first.y) <= (by_finger ? FINGER_DRIFT_PX : MOUSE_DRIFT_PX);
}

/* Whether the player has just used a key, and later than the first click. A key that closes a
 * dialog is such a one. */
static gboolean
follows_key (Watch *watch, GdkEvent *press)
{
  GdkDevice *keyboard = gdk_seat_get_keyboard (gdk_event_get_seat (press));
  guint32 now_ms = gdk_event_get_time (press);
  guint32 ago_ms = keyboard != NULL ? now_ms - gdk_device_get_timestamp (keyboard) : 0;

  return ago_ms > 0 && ago_ms <= MIN (now_ms - watch->first.time_ms, get_double_click_ms (watch));
}

static void
pressed (GtkEventController *gesture, int n_press, double x, double y, Watch *watch)
{
  GdkEvent *press = gtk_event_controller_get_current_event (gesture);

  watch->is_stray =
    watch->timeout_id != 0 && !follows_key (watch, press) &&
    is_in_same_place (watch->first, gdk_event_get_event_sequence (press) != NULL, x, y);
  if (!watch->is_stray)
    note_first_click (watch, (Click){ gdk_event_get_time (press), PLACE_OF_PRESS, x, y });
}

static GdkDevice *
get_pointer (GtkWindow *window)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (window)));

  return seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
}

/* Wayland tells where the pointer is only once it is over the window again, a frame or two later,
 * and GTK has no signal for that. So this looks until it knows. */
static void
find_pointer (gpointer data)
{
  Watch *watch = data;
  GtkNative *native = GTK_NATIVE (watch->window);
  GdkDevice *pointer = get_pointer (watch->window);
  double x, y, left, top;

  watch->look_id = 0;
  if (watch->timeout_id == 0 || pointer == NULL || !gtk_widget_get_mapped (GTK_WIDGET (native)))
    return;

  gtk_native_get_surface_transform (native, &left, &top);
  if (gdk_surface_get_device_position (gtk_native_get_surface (native), pointer, &x, &y, NULL))
    watch->first = (Click){ watch->first.time_ms, PLACE_OF_POINTER, x - left, y - top };
  else
    watch->look_id = g_timeout_add_once (LOOK_MS, find_pointer, watch);
}

void
sp_stray_clicks_expect (GtkWindow *window)
{
  Watch *watch = get_watch (window);
  GdkDevice *pointer = get_pointer (window);

  if (watch == NULL)
    return;

  note_first_click (
    watch, (Click){ pointer != NULL ? gdk_device_get_timestamp (pointer) : 0, PLACE_UNKNOWN });
  find_pointer (watch);
}

static gboolean
widget_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer window)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget) || GTK_IS_WINDOW (widget))
    sp_stray_clicks_expect (window);
  return TRUE;
}

gboolean
sp_stray_clicks_admit (SpBoard *board)
{
  Watch *watch = get_watch (gtk_widget_get_root (GTK_WIDGET (board)));

  g_return_val_if_fail (watch != NULL, TRUE);

  if (watch->is_stray)
    {
      watch->is_stray = FALSE;
      return FALSE;
    }

  /* A click on a hidden board only uncovers it. */
  if (!sp_scene_get_hidden (sp_board_get_scene (board)))
    g_clear_handle_id (&watch->timeout_id, g_source_remove);
  return TRUE;
}

static void
watch_free (Watch *watch)
{
  g_signal_remove_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), watch->hook_id);
  g_clear_handle_id (&watch->timeout_id, g_source_remove);
  g_clear_handle_id (&watch->look_id, g_source_remove);
  g_free (watch);
}

void
sp_stray_clicks_watch (GtkWindow *window)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Watch *watch = g_new0 (Watch, 1);

  watch->window = window;
  watch->hook_id = g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0,
                                               widget_unmapped, window, NULL);
  g_object_set_data_full (G_OBJECT (window), KEY, watch, (GDestroyNotify) watch_free);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (pressed), watch);
  gtk_widget_add_controller (GTK_WIDGET (window), click);
}
