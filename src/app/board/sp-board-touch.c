/* Fingers on the board. The scrolled window pans, and takes a finger from us when it does. */

#include "app/board/sp-board-input.h"

#include <math.h>

#include "core/sp-touch.h"

typedef struct
{
  SpBoard *board;
  SpTouch touch;
  double x, y;       /* where the finger landed */
  int pinch_tile_px; /* the tile size when the pinch began */
} Fingers;

static void
landed (GtkGestureDrag *gesture, double x, double y, Fingers *fingers)
{
  fingers->x = x;
  fingers->y = y;
  sp_touch_begin (&fingers->touch, g_get_monotonic_time ());
}

static void
moved (GtkGestureDrag *gesture, double dx, double dy, Fingers *fingers)
{
  sp_touch_move (&fingers->touch, dx, dy);
}

static void
cancelled (Fingers *fingers)
{
  sp_touch_cancel (&fingers->touch);
}

/* The cursor's outline shows that the finger has stayed long enough, and on which cell. */
static void
held (Fingers *fingers)
{
  int cell;

  sp_board_locate (fingers->board, SP_EVENT_MOTION, fingers->x, fingers->y, &cell);
  if (cell != SP_NO_CELL && fingers->touch.steady)
    sp_board_place_cursor (fingers->board, cell, TRUE);
}

static void
lifted (GtkGestureDrag *gesture, double dx, double dy, Fingers *fingers)
{
  SpBoard *board = fingers->board;
  const SpPosition *position = sp_scene_get_position (sp_board_get_scene (board));
  int cell;
  SpEvent event = sp_board_locate (board, SP_EVENT_MOTION, fingers->x, fingers->y, &cell);
  gboolean on_number = cell != SP_NO_CELL && sp_cell_is_number (position->cells[cell]);
  SpEventKind click[2];

  sp_touch_move (&fingers->touch, dx, dy);
  if (!sp_touch_end (&fingers->touch, g_get_monotonic_time (), on_number, click) ||
      cell == SP_NO_CELL)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (board));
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
  sp_touch_cancel (&fingers->touch);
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
  g_object_set_data_full (G_OBJECT (board), "sp-fingers", fingers, g_free);

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (drag), TRUE);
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
