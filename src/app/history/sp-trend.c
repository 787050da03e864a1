/* A plot with a trend. */

#include "app/history/sp-trend.h"

#include <glib/gi18n.h>

/* The trend at a point is the mean of those around it: this share of all, on either side. */
#define TREND_REACH 0.1

gboolean
sp_trend_plot (SpPlot *plot, GArray *points, double *from, double *to)
{
  g_autoptr (GArray) trend = g_array_copy (points);
  int n = points->len;
  int reach = MIN (MAX ((int) (n * TREND_REACH), 2), (n - 1) / 2);

  sp_plot_clear (plot);
  if (n < SP_TREND_MIN_POINTS)
    return FALSE;

  for (int i = 0; i < n; i++)
    {
      int first = MAX (i - reach, 0), last = MIN (i + reach, n - 1);
      double sum = 0;

      for (int j = first; j <= last; j++)
        sum += g_array_index (points, SpPlotPoint, j).y;
      g_array_index (trend, SpPlotPoint, i).y = sum / (last - first + 1);
    }

  sp_plot_add_series (plot, SP_PLOT_DOTS, NULL, (const SpPlotPoint *) points->data, n);
  sp_plot_add_series (plot, SP_PLOT_LINE, _ ("Trend"), (const SpPlotPoint *) trend->data, n);
  *from = g_array_index (trend, SpPlotPoint, 0).y;
  *to = g_array_index (trend, SpPlotPoint, n - 1).y;
  return TRUE;
}

void
sp_trend_show_group (AdwPreferencesGroup *group, char *description)
{
  g_autofree char *markup = description != NULL ? g_markup_escape_text (description, -1) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (group), description != NULL);
  adw_preferences_group_set_description (group, markup);
  g_free (description);
}
