/* Fingers on the board. The scrolled window pans, and takes a finger from us when it does.
 *
 * Only a finger that lands on an empty screen can make a move. The board could not count the others
 * itself, since it hears no more of one that pans. */

#include "app/board/sp-board-input.h"

#include <math.h>

#include "app/board/sp-stray-clicks.h"
#include "app/common/sp-widgets.h"
#include "core/sp-touch.h"

/* A board that has not moved for this long is at rest. */
#define REST_MS 100

typedef struct
{
  SpBoard *board;
  SpTouch touch;
  double x, y;       /* where the finger landed */
  int cell;          /* and on which cell */
  int pinch_tile_px; /* the tile size when the pinch began */
  guint moving_id;   /* until the board is at rest */
} Fingers;

static void
fingers_free (Fingers *fingers)
{
  g_clear_handle_id (&fingers->moving_id, g_source_remove);
  g_free (fingers);
}

static gboolean
came_to_rest (gpointer data)
{
  Fingers *fingers = data;

  fingers->moving_id = 0;
  return G_SOURCE_REMOVE;
}

/* The wait gives way to frames, so that a slow one does not pass for the end of a glide. */
static void
scrolled (Fingers *fingers)
{
  g_clear_handle_id (&fingers->moving_id, g_source_remove);
  fingers->moving_id =
    g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, REST_MS, came_to_rest, fingers, NULL);
}

static void
cancelled (Fingers *fingers)
{
  sp_touch_cancel (&fingers->touch);
  sp_board_show_long_press (fingers->board, SP_NO_CELL, TRUE);
}

static void
scene_shown (SpBoard *board)
{
  cancelled (g_object_get_data (G_OBJECT (board), "sp-fingers"));
}

/* GTK also begins and ends a drag as other fingers come and go. */
static gboolean
is_caused_by (GtkEventController *drag, GdkEventType by_finger, GdkEventType by_button)
{
  GdkEvent *event = gtk_event_controller_get_current_event (drag);

  return event != NULL && (gdk_event_get_event_type (event) == by_finger ||
                           gdk_event_get_event_type (event) == by_button);
}

/* A finger that lands on a gliding board only stops it. */
static void
landed (GtkEventController *drag, double x, double y, Fingers *fingers)
{
  gtk_widget_grab_focus (GTK_WIDGET (fingers->board));
  sp_board_point_away (fingers->board);
  sp_board_place_cursor (fingers->board, sp_board_get_cursor (fingers->board), FALSE);
  if (!is_caused_by (drag, GDK_TOUCH_BEGIN, GDK_BUTTON_PRESS) ||
      !sp_stray_clicks_admit (fingers->board) || fingers->moving_id != 0)
    return;

  fingers->x = x;
  fingers->y = y;
  sp_board_locate (fingers->board, SP_EVENT_MOTION, x, y, &fingers->cell);
  sp_touch_begin (&fingers->touch, gtk_event_controller_get_current_event_time (drag));
}

static void
moved (GtkGestureDrag *drag, double dx, double dy, Fingers *fingers)
{
  sp_touch_move (&fingers->touch, dx, dy);
  if (!fingers->touch.steady)
    cancelled (fingers);
}

static void
held (Fingers *fingers)
{
  if (fingers->touch.steady)
    sp_board_show_long_press (fingers->board, fingers->cell, TRUE);
}

static void
lifted (GtkEventController *drag, double dx, double dy, Fingers *fingers)
{
  SpBoard *board = fingers->board;
  const SpPosition *position = sp_scene_get_position (sp_board_get_scene (board));
  int cell;
  SpEvent event = sp_board_locate (board, SP_EVENT_MOTION, fingers->x, fingers->y, &cell);
  gboolean on_number = cell != SP_NO_CELL && sp_cell_is_number (position->cells[cell]);
  SpEventKind click[2];

  sp_board_show_long_press (board, SP_NO_CELL, TRUE);
  sp_touch_move (&fingers->touch, dx, dy);
  if (!sp_touch_end (&fingers->touch, gtk_event_controller_get_current_event_time (drag), on_number,
                     click) ||
      !is_caused_by (drag, GDK_TOUCH_END, GDK_BUTTON_RELEASE) || cell != fingers->cell ||
      cell == SP_NO_CELL)
    return;

  sp_board_place_cursor (board, cell, FALSE);
  for (int i = 0; i < 2; i++)
    {
      event.kind = click[i];
      sp_board_send (board, event);
    }
}

static void
pinch_began (GtkGesture *gesture, GdkEventSequence *sequence, Fingers *fingers)
{
  cancelled (fingers);
  fingers->pinch_tile_px = sp_board_get_viewport (fingers->board)->tile_px;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinched (GtkGesture *gesture, double factor, Fingers *fingers)
{
  SpViewport viewport = *sp_board_get_viewport (fingers->board);
  double x, y;

  if (!gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;

  sp_viewport_zoom (&viewport, lround (fingers->pinch_tile_px * factor), x * viewport.scale,
                    y * viewport.scale);
  sp_board_set_viewport (fingers->board, &viewport);
}

void
sp_board_add_touch (SpBoard *board)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  Fingers *fingers = g_new0 (Fingers, 1);
  guint system_hold_ms;

  fingers->board = board;
  g_object_set_data_full (G_OBJECT (board), "sp-fingers", fingers, (GDestroyNotify) fingers_free);
  g_signal_connect_swapped (board, "scrolled", G_CALLBACK (scrolled), fingers);
  sp_follow (board, sp_board_get_scene (board), "shown", G_CALLBACK (scene_shown));

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (drag), TRUE);
  gtk_gesture_single_set_exclusive (GTK_GESTURE_SINGLE (drag), TRUE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (landed), fingers);
  g_signal_connect (drag, "drag-update", G_CALLBACK (moved), fingers);
  g_signal_connect (drag, "drag-end", G_CALLBACK (lifted), fingers);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancelled), fingers);

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (board)), "gtk-long-press-time",
                &system_hold_ms, NULL);
  gtk_gesture_long_press_set_delay_factor (
    GTK_GESTURE_LONG_PRESS (hold), CLAMP ((double) SP_TOUCH_HOLD_MS / system_hold_ms, 0.5, 2));
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (held), fingers);

  g_signal_connect (pinch, "begin", G_CALLBACK (pinch_began), fingers);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (pinched), fingers);

  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (hold));
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (pinch));
}
