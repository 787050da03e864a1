/* One axis of a plot: a range of round numbers, and where it lies on the screen. */

#pragma once

#include <glib.h>

typedef struct
{
  double min;
  double max;
  double step; /* between ticks, which fall on its multiples */
  double min_px;
  double max_px;
} SpPlotAxis;

/* The least of 1, 2 or 5 times a power of ten that is at least @value, which is positive. */
double sp_plot_round_step (double value);

/* An axis from @min to @max with at most about @n_steps steps, none finer than @min_step. */
SpPlotAxis sp_plot_axis_init (double min, double max, int n_steps, double min_step);

/* Widens the axis to the ticks around it. */
void sp_plot_axis_round_out (SpPlotAxis *axis);

/* The value of tick number @index, or NAN past the last. */
double sp_plot_axis_get_tick (const SpPlotAxis *axis, int index);

static inline double
sp_plot_axis_to_px (const SpPlotAxis *axis, double value)
{
  return axis->min_px +
         (value - axis->min) / (axis->max - axis->min) * (axis->max_px - axis->min_px);
}
