/* The clock of a short animation. */

#include "app/board/sp-animation.h"

#include <adwaita.h>

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpAnimation *animation = data;

  animation->elapsed_ms =
    MAX (gdk_frame_clock_get_frame_time (clock) - animation->start_us, 0) / 1000.0;
  gtk_widget_queue_draw (widget);
  if (animation->elapsed_ms > animation->duration_ms)
    sp_animation_stop (animation);

  return G_SOURCE_CONTINUE;
}

gboolean
sp_animation_start (SpAnimation *animation, int duration_ms)
{
  sp_animation_stop (animation);
  return adw_get_enable_animations (animation->widget) &&
         sp_animation_start_anyway (animation, duration_ms);
}

gboolean
sp_animation_start_anyway (SpAnimation *animation, int duration_ms)
{
  GtkWidget *widget = animation->widget;

  sp_animation_stop (animation);
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  *animation = (SpAnimation){ widget, gtk_widget_add_tick_callback (widget, tick, animation, NULL),
                              g_get_monotonic_time (), duration_ms };
  return TRUE;
}

void
sp_animation_stop (SpAnimation *animation)
{
  if (animation->tick_id == 0)
    return;

  gtk_widget_remove_tick_callback (animation->widget, animation->tick_id);
  gtk_widget_queue_draw (animation->widget);
  animation->tick_id = 0;
}
