/* The drawing of an SpPlot. */

#pragma once

#include "app/plot/sp-plot-axis.h"
#include "app/plot/sp-plot.h"

typedef struct
{
  SpPlotStyle style;
  char *name;
  SpPlotPoint *points;
  guint n_points;
} SpPlotSeries;

typedef struct
{
  GArray *series; /* of SpPlotSeries */
  char *x_title;
  char *y_title;
  gboolean runs_by_date;
  double marker;
  int picked; /* a point of the first series, or -1 */
  char *picked_text;
} SpPlotContent;

/* How much of its height a plot that is @width wide needs for its title and legend. */
int sp_plot_measure_heading (const SpPlotContent *content, GtkWidget *widget, int width);

/* Paints @content over the whole of @widget, in its font and colours. Stores the axes it used. */
void sp_plot_paint (const SpPlotContent *content, GtkWidget *widget, cairo_t *cr, SpPlotAxis *x,
                    SpPlotAxis *y);
