/* A small plot of a few series. The first is the main one: the pointer and the arrow keys pick
 * its points, and the picked one is described above the plot and to a screen reader.
 *
 * Properties: "x-title" and "y-title", which name the units.
 *
 * Signal:
 *   char *describe-point (SpPlot *plot, guint index)
 *     Returns a few words on that point of the main series. With no handler, nothing is picked.
 *
 * Give it an accessible label, and put what it shows in words near it. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_PLOT (sp_plot_get_type ())
G_DECLARE_FINAL_TYPE (SpPlot, sp_plot, SP, PLOT, GtkWidget)

typedef struct
{
  double x;
  double y;
} SpPlotPoint;

/* Styles differ in shape, so that no meaning rests on colour. */
typedef enum
{
  SP_PLOT_DOTS,
  SP_PLOT_LINE,
  SP_PLOT_DASHES,
  SP_PLOT_BARS, /* counts, evenly spaced; x is the middle of a bar */
} SpPlotStyle;

/* Drawing and picking take time for each point, and a plot has no pixels for more than these. */
#define SP_PLOT_MAX_POINTS 1000

/* Keeps at most SP_PLOT_MAX_POINTS of @points, evenly chosen, with the first and the last. */
void sp_plot_thin_points (GArray *points);

void sp_plot_clear (SpPlot *self);

/* From now on, an x is what sp_plot_dates_to_x() gives. */
void sp_plot_run_by_date (SpPlot *self);

/* Copies @points, which are in order of x. @name is for the legend, and may be NULL. */
void sp_plot_add_series (SpPlot *self, SpPlotStyle style, const char *name,
                         const SpPlotPoint *points, guint n_points);

/* Draws an upright line at @x, or none for NAN. */
void sp_plot_set_marker (SpPlot *self, double x);
