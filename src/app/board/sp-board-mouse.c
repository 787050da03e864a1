/* The mouse, or a pen, on the board.
 *
 * GTK's click gesture expects one button at a time: a second press cancels the first button's
 * gesture, whose release then arrives unpaired, and a single gesture for all buttons loses half
 * of them. So each button has its own gesture, and a mask kept here tells what is really held. */

#include "app/board/sp-board-input.h"

#include <math.h>

#include "app/board/sp-device.h"
#include "app/board/sp-stray-clicks.h"
#include "app/common/sp-widgets.h"

typedef struct
{
  SpBoard *board;
  GdkModifierType held;
  gboolean outdated; /* the held buttons were pressed on another position */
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
report (Mouse *mouse, SpEventKind kind, double x, double y)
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
    report (mouse, SP_EVENT_CANCEL, -1, -1);

  mouse->held = 0;
  mouse->outdated = FALSE;
  set_panning (mouse, FALSE);
}

static int
count_buttons (GdkModifierType state)
{
  return !!(state & GDK_BUTTON1_MASK) + !!(state & GDK_BUTTON2_MASK) + !!(state & GDK_BUTTON3_MASK);
}

/* Whether a release went elsewhere, by the state before @event. On Wayland, GTK 4.8 gives the right
 * button the middle one's mask and a pen's side buttons none, so the masks can only be counted. */
static gboolean
missed_release (const Mouse *mouse, GdkEvent *event)
{
  gboolean is_pen = sp_device_kind_of (event) == SP_DEVICE_PEN;

  return count_buttons (gdk_event_get_modifier_state (event)) <
         count_buttons (is_pen ? mouse->held & GDK_BUTTON1_MASK : mouse->held);
}

/* Returns whether the event of @controller is the mouse's, after letting go of buttons that no
 * longer count. */
static gboolean
catch_up (Mouse *mouse, gpointer controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (event == NULL || !sp_device_is_pointer_event (event))
    return FALSE;

  if (mouse->outdated || missed_release (mouse, event))
    let_go (mouse);
  return TRUE;
}

static void
pressed (GtkGestureSingle *gesture, int n_press, double x, double y, Mouse *mouse)
{
  const SpViewport *viewport = sp_board_get_viewport (mouse->board);
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  guint button = gtk_gesture_single_get_button (gesture);
  gboolean left = button == GDK_BUTTON_PRIMARY;

  if (!catch_up (mouse, gesture))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (mouse->board));

  /* A button that is down, but not for the board, makes this press part of something else. */
  if ((mouse->held == 0 && count_buttons (state) > 0) ||
      (left && !sp_stray_clicks_admit (mouse->board)))
    return;

  if (left && (state & GDK_CONTROL_MASK) && mouse->held == 0)
    {
      mouse->grip_x = x * viewport->scale - viewport->across.offset;
      mouse->grip_y = y * viewport->scale - viewport->down.offset;
      set_panning (mouse, TRUE);
    }

  mouse->held |= buttons[button].mask;
  if (!mouse->panning)
    report (mouse, left && (state & GDK_SHIFT_MASK) ? SP_EVENT_SHIFT_PRESS : buttons[button].press,
            x, y);
}

static void
released (GtkGestureSingle *gesture, int n_press, double x, double y, Mouse *mouse)
{
  guint button = gtk_gesture_single_get_button (gesture);

  if (!catch_up (mouse, gesture) || !(mouse->held & buttons[button].mask))
    return;

  mouse->held &= ~buttons[button].mask;
  if (!mouse->panning)
    report (mouse, buttons[button].release, x, y);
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

/* Another button cancels a gesture too, and so does a motion without the gesture's mask. Only a
 * grab takes the pointer away, and one of GTK's own comes with no event. */
static void
cancelled (GtkEventController *gesture, GdkEventSequence *sequence, Mouse *mouse)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  if (event == NULL || gdk_event_get_event_type (event) == GDK_GRAB_BROKEN)
    let_go (mouse);
}

static void
moved (GtkEventControllerMotion *controller, double x, double y, Mouse *mouse)
{
  SpViewport viewport = *sp_board_get_viewport (mouse->board);

  if (!catch_up (mouse, controller))
    return;

  if (!mouse->panning)
    {
      report (mouse, SP_EVENT_MOTION, x, y);
      return;
    }

  sp_viewport_scroll_to (&viewport, lround (x * viewport.scale - mouse->grip_x),
                         lround (y * viewport.scale - mouse->grip_y));
  sp_board_set_viewport (mouse->board, &viewport);
}

/* The board's owner is in the middle of changing games, so it is told at the next event. */
static void
scene_shown (SpBoard *board)
{
  Mouse *mouse = g_object_get_data (G_OBJECT (board), "sp-mouse");

  mouse->outdated = mouse->held != 0 && !mouse->panning;
}

void
sp_board_add_mouse (SpBoard *board)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Mouse *mouse = g_new0 (Mouse, 1);

  mouse->board = board;
  g_object_set_data_full (G_OBJECT (board), "sp-mouse", mouse, g_free);
  g_signal_connect_swapped (board, "unmap", G_CALLBACK (let_go), mouse);
  sp_follow (board, sp_board_get_scene (board), "shown", G_CALLBACK (scene_shown));

  g_signal_connect (motion, "motion", G_CALLBACK (moved), mouse);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (let_go), mouse);
  gtk_widget_add_controller (GTK_WIDGET (board), motion);
  gtk_widget_add_controller (GTK_WIDGET (board), focus);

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
