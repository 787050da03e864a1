/* A plot with a trend, in a group that says the same in words. */

#pragma once

#include <adwaita.h>

#include "app/plot/sp-plot.h"

#define SP_TREND_MIN_POINTS 2

/* Plots @points, of SpPlotPoint, and their trend, and stores the ends of that. Returns FALSE if
 * they are too few. */
gboolean sp_trend_plot (SpPlot *plot, GArray *points, double *from, double *to);

/* Takes @description, and hides the group if there is none. */
void sp_trend_show_group (AdwPreferencesGroup *group, char *description);
