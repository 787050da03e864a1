/* The wheel over the board. A touchpad scrolls smoothly by itself and is left to the scrolled
 * window; a wheel's notches would jump, so the board glides to where they lead. */

#include "app/board/sp-board-input.h"

#include <adwaita.h>
#include <math.h>

#define NOTCH_PX 96 /* how far a notch scrolls, in logical pixels */
#define SWIPE_PX 24 /* how far a swipe goes to zoom as a notch does */
#define GLIDE_MS 140

typedef struct
{
  SpBoard *board;
  double x, y;    /* the pointer */
  double notches; /* of zoom, not yet a whole one */

  AdwAnimation *glide;
  graphene_point_t from, to; /* the board's offsets */
} Wheel;

static void
wheel_free (Wheel *wheel)
{
  g_object_unref (wheel->glide);
  g_free (wheel);
}

static void
glide_step (double progress, Wheel *wheel)
{
  SpViewport viewport = *sp_board_get_viewport (wheel->board);
  graphene_point_t at;

  graphene_point_interpolate (&wheel->from, &wheel->to, progress, &at);
  sp_viewport_scroll_to (&viewport, lroundf (at.x), lroundf (at.y));
  sp_board_set_viewport (wheel->board, &viewport);
}

static void
glide (Wheel *wheel, double dx, double dy)
{
  SpViewport goal = *sp_board_get_viewport (wheel->board);

  wheel->from = GRAPHENE_POINT_INIT (goal.across.offset, goal.down.offset);
  if (adw_animation_get_state (wheel->glide) != ADW_ANIMATION_PLAYING)
    wheel->to = wheel->from;

  sp_viewport_scroll_to (&goal, lround (wheel->to.x - dx * NOTCH_PX * goal.scale),
                         lround (wheel->to.y - dy * NOTCH_PX * goal.scale));
  wheel->to = GRAPHENE_POINT_INIT (goal.across.offset, goal.down.offset);
  adw_animation_play (wheel->glide);
}

static void
zoom (Wheel *wheel, double notches)
{
  double whole;

  wheel->notches = modf (wheel->notches + notches, &whole);
  if (whole == 0)
    return;

  if (adw_animation_get_state (wheel->glide) == ADW_ANIMATION_PLAYING)
    adw_animation_pause (wheel->glide);
  sp_board_zoom (wheel->board, -whole, wheel->x, wheel->y);
}

static gboolean
scrolled (GtkEventControllerScroll *controller, double dx, double dy, Wheel *wheel)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean notched = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  if (state & GDK_CONTROL_MASK)
    zoom (wheel, notched ? dy : dy / SWIPE_PX);
  else if (!notched)
    return GDK_EVENT_PROPAGATE;
  else if (state & GDK_SHIFT_MASK)
    glide (wheel, dy, dx);
  else
    glide (wheel, dx, dy);

  return GDK_EVENT_STOP;
}

static void
moved (GtkEventControllerMotion *controller, double x, double y, Wheel *wheel)
{
  wheel->x = x;
  wheel->y = y;
}

void
sp_board_add_wheel (SpBoard *board)
{
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  Wheel *wheel = g_new0 (Wheel, 1);

  wheel->board = board;
  wheel->glide = adw_timed_animation_new (
    GTK_WIDGET (board), 0, 1, GLIDE_MS,
    adw_callback_animation_target_new ((AdwAnimationTargetFunc) glide_step, wheel, NULL));
  g_object_set_data_full (G_OBJECT (scroll), "sp-wheel", wheel, (GDestroyNotify) wheel_free);

  g_signal_connect (scroll, "scroll", G_CALLBACK (scrolled), wheel);
  g_signal_connect (motion, "enter", G_CALLBACK (moved), wheel);
  g_signal_connect (motion, "motion", G_CALLBACK (moved), wheel);
  gtk_widget_add_controller (GTK_WIDGET (board), scroll);
  gtk_widget_add_controller (GTK_WIDGET (board), motion);
}
