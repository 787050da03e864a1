/* The clock of a short animation. While it runs it redraws its widget in every frame. */

#pragma once

#include <gtk/gtk.h>

/* A plain value, which must be stopped before it goes. Its owner sets @widget, and only reads the
 * rest. */
typedef struct
{
  GtkWidget *widget;
  guint tick_id;
  gint64 start_us;
  int duration_ms;
  double elapsed_ms;
} SpAnimation;

/* Starts from the beginning. Returns FALSE, and stays stopped, if the system's animations are off
 * or the widget is out of sight. */
gboolean sp_animation_start (SpAnimation *animation, int duration_ms);

/* The same even if animations are off, for what then stands still while the time runs. */
gboolean sp_animation_start_anyway (SpAnimation *animation, int duration_ms);

void sp_animation_stop (SpAnimation *animation);

static inline gboolean
sp_animation_is_running (const SpAnimation *animation)
{
  return animation->tick_id != 0;
}
