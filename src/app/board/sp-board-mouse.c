/* The mouse on the board.
 *
 * Its buttons are kept from GTK, for two reasons. A click gesture expects one button at a time and
 * loses events of a chord. And GTK answers each press and release by restyling the window and
 * laying it out, which takes twice as long as the move and its frame, and makes the next frame
 * wait for its turn. So the board does for itself what GTK would: it tells which presses are its
 * own, and follows the pointer until the last button is up. */

#include "app/board/sp-board-input.h"

#include <math.h>

#include "app/board/sp-event-filter.h"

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
  set_panning (mouse, FALSE);
}

static void
press (Mouse *mouse, guint button, GdkModifierType state, double x, double y)
{
  const SpViewport *viewport = sp_board_get_viewport (mouse->board);
  gboolean left = button == GDK_BUTTON_PRIMARY;

  gtk_widget_grab_focus (GTK_WIDGET (mouse->board));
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
release (Mouse *mouse, guint button, double x, double y)
{
  mouse->held &= ~buttons[button].mask;
  if (!mouse->panning)
    report (mouse, buttons[button].release, x, y);
  else if (mouse->held == 0)
    set_panning (mouse, FALSE);
}

static void
move (Mouse *mouse, double x, double y)
{
  SpViewport viewport = *sp_board_get_viewport (mouse->board);

  if (!mouse->panning)
    {
      report (mouse, SP_EVENT_MOTION, x, y);
      return;
    }

  sp_viewport_scroll_to (&viewport, lround (x * viewport.scale - mouse->grip_x),
                         lround (y * viewport.scale - mouse->grip_y));
  sp_board_set_viewport (mouse->board, &viewport);
}

/* Which events are the board's */

static int
count_buttons (GdkModifierType state)
{
  return !!(state & GDK_BUTTON1_MASK) + !!(state & GDK_BUTTON2_MASK) + !!(state & GDK_BUTTON3_MASK);
}

/* Whether a menu or a modal dialog has the input. An open menu always holds the focus. */
static gboolean
is_shielded (GtkWidget *board)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (board));
  GListModel *windows = gtk_window_get_toplevels ();

  if (focus != NULL && gtk_widget_get_mapped (focus) &&
      gtk_widget_get_native (focus) != gtk_widget_get_native (board))
    return TRUE;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_get_modal (window) && gtk_widget_get_visible (GTK_WIDGET (window)))
        return TRUE;
    }

  return FALSE;
}

/* Returns whether @event is the board's, and if so sets @at to its place there. A button that is
 * down and was not pressed on the board is dragging something else. */
static gboolean
locate (Mouse *mouse, GdkEvent *event, graphene_point_t *at)
{
  GtkWidget *board = GTK_WIDGET (mouse->board);
  GtkNative *native = gtk_widget_get_native (board);
  double x, y, left, top;

  if (!gdk_event_get_position (event, &x, &y) || is_shielded (board))
    return FALSE;

  gtk_native_get_surface_transform (native, &left, &top);
  if (mouse->held == 0 &&
      (count_buttons (gdk_event_get_modifier_state (event)) > 0 ||
       gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, GTK_PICK_DEFAULT) != board))
    return FALSE;

  return gtk_widget_compute_point (GTK_WIDGET (native), board,
                                   &GRAPHENE_POINT_INIT (x - left, y - top), at);
}

static gboolean
takes_pointer_away (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_GRAB_BROKEN || (type == GDK_FOCUS_CHANGE && !gdk_focus_event_get_in (event)) ||
         (type == GDK_LEAVE_NOTIFY && gdk_crossing_event_get_mode (event) == GDK_CROSSING_GRAB);
}

/* Not a finger's, nor the motion without a time that GTK makes up after a layout. That one is
 * from the pointer as it is now, which can be ahead of a release that is still in the queue. */
static gboolean
is_from_mouse (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (gdk_event_get_pointer_emulated (event))
    return FALSE;

  return type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE ||
         (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) != GDK_CURRENT_TIME);
}

/* Whether a release went elsewhere, by the state before @event. Only the number of buttons can be
 * trusted: on Wayland, GTK 4.8 gives the right button the middle one's mask. */
static gboolean
missed_release (const Mouse *mouse, GdkEvent *event)
{
  return is_from_mouse (event) &&
         count_buttons (gdk_event_get_modifier_state (event)) < count_buttons (mouse->held);
}

static gboolean
filter_event (GdkEvent *event, gpointer data)
{
  Mouse *mouse = data;
  GdkEventType type = gdk_event_get_event_type (event);
  graphene_point_t at;
  guint button;

  if (takes_pointer_away (event) || missed_release (mouse, event))
    let_go (mouse);
  if (!is_from_mouse (event) || !locate (mouse, event, &at))
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_MOTION_NOTIFY)
    {
      move (mouse, at.x, at.y);
      return GDK_EVENT_PROPAGATE;
    }

  button = gdk_button_event_get_button (event);
  if (button >= G_N_ELEMENTS (buttons))
    return mouse->held != 0;

  if (type == GDK_BUTTON_PRESS)
    press (mouse, button, gdk_event_get_modifier_state (event), at.x, at.y);
  else if (mouse->held & buttons[button].mask)
    release (mouse, button, at.x, at.y);
  return GDK_EVENT_STOP;
}

void
sp_board_add_mouse (SpBoard *board)
{
  Mouse *mouse = g_new0 (Mouse, 1);

  mouse->board = board;
  g_object_set_data_full (G_OBJECT (board), "sp-mouse", mouse, g_free);
  g_signal_connect_swapped (board, "unmap", G_CALLBACK (let_go), mouse);
  sp_widget_add_event_filter (GTK_WIDGET (board), filter_event, mouse);
}
