/* The mouse, or a pen, on the board.
 *
 * GTK's click gesture expects one button at a time: a second press cancels the first button's
 * gesture, whose release then arrives unpaired, and a single gesture for all buttons loses half
 * of them. So each button has its own gesture, and a mask kept here tells what is really held.
 *
 * A click with Ctrl and a long press stand in for the right button. They are reported as its press
 * and release, so the pointer machine and the record know of no third way to flag. */

#include "app/board/sp-board-input.h"

#include <math.h>

#include "app/board/sp-device.h"
#include "app/board/sp-stray-clicks.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-settings.h"
#include "core/sp-touch.h"

typedef enum
{
  MODE_BUTTONS,    /* presses and releases are reported as they come */
  MODE_MAY_LINGER, /* likewise, but the left button may yet make a long press */
  MODE_LONG_PRESS, /* it has, and the board shows so */
  MODE_CTRL,       /* the left button went down with Ctrl, and may yet click or pan */
  MODE_PAN,
} Mode;

typedef struct
{
  SpBoard *board;
  GdkModifierType held;
  gboolean outdated; /* the held buttons were pressed on another position */
  Mode mode;
  guint linger_id;

  /* The last press of the left button. */
  double x, y;
  int cell;
  guint32 time_ms;
  double grip_x, grip_y; /* from the tiling's origin */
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

/* Whether the board's owner has been told of the held buttons. */
static gboolean
is_reported (const Mouse *mouse)
{
  return mouse->mode != MODE_CTRL && mouse->mode != MODE_PAN;
}

static void
set_mode (Mouse *mouse, Mode mode)
{
  if ((mode == MODE_PAN) != (mouse->mode == MODE_PAN))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (mouse->board),
                                     mode == MODE_PAN ? "grabbing" : NULL);
  if (mode == MODE_LONG_PRESS || mouse->mode == MODE_LONG_PRESS)
    sp_board_show_long_press (mouse->board, mode == MODE_LONG_PRESS ? mouse->cell : SP_NO_CELL,
                              FALSE);

  g_clear_handle_id (&mouse->linger_id, g_source_remove);
  mouse->mode = mode;
}

static void
let_go (Mouse *mouse)
{
  if (mouse->held != 0 && is_reported (mouse))
    report (mouse, SP_EVENT_CANCEL, -1, -1);

  mouse->held = 0;
  mouse->outdated = FALSE;
  set_mode (mouse, MODE_BUTTONS);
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

static int
find_cell (Mouse *mouse, double x, double y)
{
  int cell;

  sp_board_locate (mouse->board, SP_EVENT_MOTION, x, y, &cell);
  return cell;
}

static void
lingered (gpointer data)
{
  Mouse *mouse = data;

  mouse->linger_id = 0;
  if (!mouse->outdated)
    set_mode (mouse, MODE_LONG_PRESS);
}

static gboolean
would_change_cell (Mouse *mouse)
{
  SpLook look;

  return mouse->cell != SP_NO_CELL &&
         sp_scene_preview_right_click (sp_board_get_scene (mouse->board), mouse->cell, &look);
}

/* A pen's user has no other hand on the keyboard, and needs no preference. */
static gboolean
may_linger (Mouse *mouse, GdkEvent *press)
{
  return (sp_device_kind_of (press) == SP_DEVICE_PEN ||
          g_settings_get_boolean (sp_settings_get (), "long-press-flags")) &&
         would_change_cell (mouse);
}

/* The left button goes down alone. */
static void
begin_left (Mouse *mouse, GdkEvent *press, double x, double y)
{
  const SpViewport *viewport = sp_board_get_viewport (mouse->board);
  GdkModifierType state = gdk_event_get_modifier_state (press);

  mouse->x = x;
  mouse->y = y;
  mouse->cell = find_cell (mouse, x, y);
  mouse->time_ms = gdk_event_get_time (press);
  mouse->grip_x = x * viewport->scale - viewport->across.offset;
  mouse->grip_y = y * viewport->scale - viewport->down.offset;

  if (state & GDK_CONTROL_MASK)
    set_mode (mouse, MODE_CTRL);
  else if (!(state & GDK_SHIFT_MASK) && may_linger (mouse, press))
    {
      set_mode (mouse, MODE_MAY_LINGER);
      mouse->linger_id = g_timeout_add_once (SP_TOUCH_HOLD_MS, lingered, mouse);
    }
}

static void
pressed (GtkGestureSingle *gesture, int n_press, double x, double y, Mouse *mouse)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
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

  if (mouse->held != 0)
    set_mode (mouse, is_reported (mouse) ? MODE_BUTTONS : MODE_PAN);
  else if (left)
    begin_left (mouse, event, x, y);

  mouse->held |= buttons[button].mask;
  if (is_reported (mouse))
    report (mouse, left && (state & GDK_SHIFT_MASK) ? SP_EVENT_SHIFT_PRESS : buttons[button].press,
            x, y);
}

/* The events' own times count too: a busy window may not have shown the long press yet. */
static gboolean
stands_for_right_click (const Mouse *mouse, guint32 release_ms)
{
  return mouse->mode == MODE_CTRL || mouse->mode == MODE_LONG_PRESS ||
         (mouse->mode == MODE_MAY_LINGER && release_ms - mouse->time_ms >= SP_TOUCH_HOLD_MS);
}

static void
released (GtkGestureSingle *gesture, int n_press, double x, double y, Mouse *mouse)
{
  guint button = gtk_gesture_single_get_button (gesture);
  gboolean reported;

  if (!catch_up (mouse, gesture) || !(mouse->held & buttons[button].mask))
    return;

  if (stands_for_right_click (
        mouse, gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture))))
    {
      /* A pause that came during a long press must not be ended by it. */
      gboolean counts = mouse->mode == MODE_CTRL || would_change_cell (mouse);

      let_go (mouse);
      if (counts && mouse->cell != SP_NO_CELL && find_cell (mouse, x, y) == mouse->cell)
        {
          report (mouse, SP_EVENT_RIGHT_PRESS, x, y);
          report (mouse, SP_EVENT_RIGHT_RELEASE, x, y);
        }
      return;
    }

  reported = is_reported (mouse);
  mouse->held &= ~buttons[button].mask;
  if (mouse->held == 0)
    set_mode (mouse, MODE_BUTTONS);
  if (reported)
    report (mouse, buttons[button].release, x, y);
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

/* GTK merges the motions that come within a frame. It remembers them only while a button is held,
 * and on the window's surface, where the event itself is at (@x, @y) of the board. */
static void
report_merged_motions (Mouse *mouse, GdkEvent *event, double x, double y)
{
  guint n_merged = 0;
  g_autofree GdkTimeCoord *merged = gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
                                      ? gdk_event_get_history (event, &n_merged)
                                      : NULL;
  double surface_x, surface_y;

  gdk_event_get_position (event, &surface_x, &surface_y);
  for (guint i = 0; i < n_merged; i++)
    if ((merged[i].flags & GDK_AXIS_FLAG_X) && (merged[i].flags & GDK_AXIS_FLAG_Y))
      report (mouse, SP_EVENT_MOTION, merged[i].axes[GDK_AXIS_X] - surface_x + x,
              merged[i].axes[GDK_AXIS_Y] - surface_y + y);
}

static void
moved (GtkEventControllerMotion *controller, double x, double y, Mouse *mouse)
{
  SpViewport viewport = *sp_board_get_viewport (mouse->board);

  if (!catch_up (mouse, controller))
    return;

  sp_board_point_at (mouse->board, x, y);

  /* Sliding off a long press calls it off. With classic buttons it would open the next cell. */
  if (mouse->mode == MODE_LONG_PRESS && find_cell (mouse, x, y) != mouse->cell)
    let_go (mouse);
  else if (mouse->mode == MODE_MAY_LINGER && find_cell (mouse, x, y) != mouse->cell)
    set_mode (mouse, MODE_BUTTONS);
  else if (mouse->mode == MODE_CTRL && sp_viewport_can_pan (&viewport) &&
           gtk_drag_check_threshold (GTK_WIDGET (mouse->board), mouse->x, mouse->y, x, y))
    set_mode (mouse, MODE_PAN);

  if (mouse->mode != MODE_PAN)
    {
      report_merged_motions (
        mouse, gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller)), x, y);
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

  mouse->outdated = mouse->held != 0 && mouse->mode != MODE_PAN;
}

static void
mouse_free (Mouse *mouse)
{
  g_clear_handle_id (&mouse->linger_id, g_source_remove);
  g_free (mouse);
}

void
sp_board_add_mouse (SpBoard *board)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Mouse *mouse = g_new0 (Mouse, 1);

  mouse->board = board;
  g_object_set_data_full (G_OBJECT (board), "sp-mouse", mouse, (GDestroyNotify) mouse_free);
  g_signal_connect_swapped (board, "unmap", G_CALLBACK (let_go), mouse);
  sp_follow (board, sp_board_get_scene (board), "shown", G_CALLBACK (scene_shown));

  g_signal_connect (motion, "motion", G_CALLBACK (moved), mouse);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (sp_board_point_away), board);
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
