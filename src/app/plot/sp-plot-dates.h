/* An axis of dates. Its values are seconds on the local clock since 1970, so that its ticks fall on
 * whole hours, days, months or years. */

#pragma once

#include "app/plot/sp-plot-axis.h"

/* @date_us is since 1970 UTC. */
double sp_plot_dates_to_x (gint64 date_us);

/* As sp_plot_axis_init() and sp_plot_axis_get_tick(). */
SpPlotAxis sp_plot_dates_init (double min, double max, int n_steps);
double sp_plot_dates_get_tick (const SpPlotAxis *axis, int index);

char *sp_plot_dates_format_tick (const SpPlotAxis *axis, double tick);
