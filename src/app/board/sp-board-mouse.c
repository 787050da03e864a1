/* Mouse buttons on the board.
 *
 * GTK's click gesture expects one button at a time: a second press cancels the first button's
 * gesture, whose release then arrives unpaired, and a single gesture for all buttons loses half
 * of them. So each button has its own gesture, and a mask kept here tells what is really held. */

#include "app/board/sp-board-input.h"

#include <math.h>

typedef struct
{
  SpBoard *board;
  GdkModifierType held;
  gboolean panning;
  double grip_x, grip_y; /* while panning: the pointer, from the corner of the board */
} Mouse;

static const struct
{
  GdkModifierType mask;
  SpEventKind press, release;
} buttons[] = {
  [GDK_BUTTON_PRIMARY] = { GDK_BUTTON1_MASK, SP_EVENT_LEFT_PRESS, SP_EVENT_LEFT_RELEASE },
  [GDK_BUTTON_MIDDLE] = { GDK_BUTTON2_MASK, SP_EVENT_MIDDLE_PRESS, SP_EVENT_MIDDLE_RELEASE },
  [GDK_BUTTON_SECONDARY] = { GDK_BUTTON3_MASK, SP_EVENT_RIGHT_PRESS, SP_EVENT_RIGHT_RELEASE },
};

static void
send (Mouse *mouse, SpEventKind kind, double x, double y)
{
  int cell;
  SpEvent event = sp_board_locate (mouse->board, kind, x, y, &cell);

  if (kind != SP_EVENT_MOTION && cell != SP_NO_CELL)
    sp_board_place_cursor (mouse->board, cell, FALSE);
  sp_board_send (mouse->board, event);
}

static void
set_panning (Mouse *mouse, gboolean panning)
{
  if (panning != mouse->panning)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (mouse->board), panning ? "grabbing" : NULL);
  mouse->panning = panning;
}

static void
let_go (Mouse *mouse)
{
  if (mouse->held != 0 && !mouse->panning)
    send (mouse, SP_EVENT_CANCEL, -1, -1);

  mouse->held = 0;
  set_panning (mouse, FALSE);
}

/* Returns FALSE for a touch. Otherwise notices a release that went to another widget. */
static gboolean
check_event (Mouse *mouse, gpointer controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (event == NULL || gdk_event_get_event_sequence (event) != NULL ||
      gdk_event_get_pointer_emulated (event))
    return FALSE;

  if (mouse->held & ~gdk_event_get_modifier_state (event))
    let_go (mouse);
  return TRUE;
}

static void
pressed (GtkGestureSingle *gesture, int n_press, double x, double y, Mouse *mouse)
{
  guint button = gtk_gesture_single_get_button (gesture);
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  const SpViewport *viewport = sp_board_get_viewport (mouse->board);
  gboolean left = button == GDK_BUTTON_PRIMARY;

  if (!check_event (mouse, gesture))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (mouse->board));
  if (left && (state & GDK_CONTROL_MASK) && mouse->held == 0)
    {
      mouse->grip_x = x * viewport->scale - viewport->across.offset;
      mouse->grip_y = y * viewport->scale - viewport->down.offset;
      set_panning (mouse, TRUE);
    }

  mouse->held |= buttons[button].mask;
  if (!mouse->panning)
    send (mouse, left && (state & GDK_SHIFT_MASK) ? SP_EVENT_SHIFT_PRESS : buttons[button].press, x,
          y);
}

static void
released (GtkGestureSingle *gesture, int n_press, double x, double y, Mouse *mouse)
{
  guint button = gtk_gesture_single_get_button (gesture);

  if (!check_event (mouse, gesture) || !(mouse->held & buttons[button].mask))
    return;

  mouse->held &= ~buttons[button].mask;
  if (!mouse->panning)
    send (mouse, buttons[button].release, x, y);
  else if (mouse->held == 0)
    set_panning (mouse, FALSE);
}

static void
released_unpaired (GtkGestureSingle *gesture, double x, double y, guint button,
                   GdkEventSequence *sequence, Mouse *mouse)
{
  if (button == gtk_gesture_single_get_button (gesture))
    released (gesture, 1, x, y, mouse);
}

/* Another button's press or release cancels a gesture too, but only a lost grab has no event. */
static void
cancelled (GtkEventController *gesture, GdkEventSequence *sequence, Mouse *mouse)
{
  if (gtk_event_controller_get_current_event (gesture) == NULL)
    let_go (mouse);
}

static void
moved (GtkEventControllerMotion *controller, double x, double y, Mouse *mouse)
{
  SpViewport viewport = *sp_board_get_viewport (mouse->board);

  /* After a layout, newer GTK makes up a motion with no time, from the pointer as it is now. That
   * can be ahead of a release that is still in the queue, and would cancel the click. */
  if (mouse->held != 0 && gtk_event_controller_get_current_event_time (
                            GTK_EVENT_CONTROLLER (controller)) == GDK_CURRENT_TIME)
    return;

  if (!check_event (mouse, controller))
    return;

  if (!mouse->panning)
    {
      send (mouse, SP_EVENT_MOTION, x, y);
      return;
    }

  sp_viewport_scroll_to (&viewport, lround (x * viewport.scale - mouse->grip_x),
                         lround (y * viewport.scale - mouse->grip_y));
  sp_board_set_viewport (mouse->board, &viewport);
}

void
sp_board_add_mouse (SpBoard *board)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  Mouse *mouse = g_new0 (Mouse, 1);

  mouse->board = board;
  g_object_set_data_full (G_OBJECT (board), "sp-mouse", mouse, g_free);

  g_signal_connect (motion, "motion", G_CALLBACK (moved), mouse);
  gtk_widget_add_controller (GTK_WIDGET (board), motion);

  for (guint button = GDK_BUTTON_PRIMARY; button < G_N_ELEMENTS (buttons); button++)
    {
      GtkGesture *gesture = gtk_gesture_click_new ();

      gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (gesture), button);
      g_signal_connect (gesture, "pressed", G_CALLBACK (pressed), mouse);
      g_signal_connect (gesture, "released", G_CALLBACK (released), mouse);
      g_signal_connect (gesture, "unpaired-release", G_CALLBACK (released_unpaired), mouse);
      g_signal_connect (gesture, "cancel", G_CALLBACK (cancelled), mouse);
      gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (gesture));
    }
}
