/* Plots of a player's recent wins. */

#include "app/history/sp-win-plots.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/history/sp-trend.h"
#include "app/model/sp-figures.h"
#include "app/plot/sp-plot-axis.h"
#include "app/plot/sp-plot.h"
#include "sp-config.h"
#include "store/sp-statistics.h"

#define MIN_POINTS_TO_SPREAD 5
#define MAX_BINS 30
#define MIN_BIN_S 0.1

struct _SpWinPlots
{
  GtkBox parent_instance;

  AdwPreferencesGroup *time_group;
  AdwPreferencesGroup *rate_group;
  AdwPreferencesGroup *spread_group;
  SpPlot *time_plot;
  SpPlot *rate_plot;
  SpPlot *spread_plot;

  GArray *wins;
  gint64 first_number; /* of the first of @wins, counted from one */

  /* Of SpPlotPoint. */
  GArray *times;
  GArray *rates;
  GArray *bins;
  double bin_s;
};

G_DEFINE_FINAL_TYPE (SpWinPlots, sp_win_plots, GTK_TYPE_BOX)

static SpPlotPoint *
get_point (GArray *points, guint index)
{
  return &g_array_index (points, SpPlotPoint, index);
}

static void
add_point (GArray *points, double x, double y)
{
  g_array_append_vals (points, &(SpPlotPoint){ x, y }, 1);
}

static char *
describe_win (SpWinPlots *self, const SpPlotPoint *point)
{
  const SpWin *win = &g_array_index (self->wins, SpWin, (guint) (point->x - self->first_number));
  g_autofree char *date = sp_figures_format_date (win->date_us);
  g_autofree char *time = sp_figures_format_duration (win->time_ms);
  g_autofree char *rate = win->rate > 0 ? sp_figures_format_rate (win->rate) : NULL;

  return g_strjoin (" · ", date, time, rate, NULL);
}

static char *
describe_time (SpWinPlots *self, guint index)
{
  return describe_win (self, get_point (self->times, index));
}

static char *
describe_rate (SpWinPlots *self, guint index)
{
  return describe_win (self, get_point (self->rates, index));
}

static char *
describe_bin (SpWinPlots *self, guint index)
{
  const SpPlotPoint *bin = get_point (self->bins, index);
  int n_wins = bin->y;

  return g_strdup_printf (ngettext ("%d win from %g to %g s", "%d wins from %g to %g s", n_wins),
                          n_wins, round ((bin->x - self->bin_s / 2) * 10) / 10,
                          bin->x + self->bin_s / 2);
}

static char *
plot_times (SpWinPlots *self)
{
  guint n = self->times->len;
  double from, to;

  if (!sp_trend_plot (self->time_plot, self->times, &from, &to))
    return NULL;

  return g_strdup_printf (ngettext ("Over your last %u win, the trend goes from %.1f to %.1f s",
                                    "Over your last %u wins, the trend goes from %.1f to %.1f s",
                                    n),
                          n, from, to);
}

static char *
plot_rates (SpWinPlots *self)
{
  guint n = self->rates->len;
  double from, to;

  if (!sp_trend_plot (self->rate_plot, self->rates, &from, &to))
    return NULL;

  return g_strdup_printf (
    ngettext ("Over your last %u win, the trend goes from %.2f to %.2f 3BV/s",
              "Over your last %u wins, the trend goes from %.2f to %.2f 3BV/s", n),
    n, from, to);
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  double gap = ((const SpPlotPoint *) a)->y - ((const SpPlotPoint *) b)->y;

  return (gap > 0) - (gap < 0);
}

static void
fill_bins (SpWinPlots *self, GArray *sorted)
{
  double least = get_point (sorted, 0)->y, most = get_point (sorted, sorted->len - 1)->y;
  double n_bins = MIN (2 * sqrt (sorted->len), MAX_BINS);
  double first;

  self->bin_s = sp_plot_round_step (MAX ((most - least) / n_bins, MIN_BIN_S));
  first = floor (least / self->bin_s);

  /* At least two, as their spacing gives the plot their width. */
  for (int i = 0; i <= MAX (floor (most / self->bin_s) - first, 1); i++)
    add_point (self->bins, (first + i + 0.5) * self->bin_s, 0);
  for (guint i = 0; i < sorted->len; i++)
    get_point (self->bins, floor (get_point (sorted, i)->y / self->bin_s) - first)->y++;
}

static char *
plot_spread (SpWinPlots *self)
{
  g_autoptr (GArray) sorted = g_array_copy (self->times);
  guint n = sorted->len;

  sp_plot_clear (self->spread_plot);
  g_array_set_size (self->bins, 0);
  if (n < MIN_POINTS_TO_SPREAD)
    return NULL;

  g_array_sort (sorted, compare_heights);
  fill_bins (self, sorted);
  sp_plot_add_series (self->spread_plot, SP_PLOT_BARS, NULL, get_point (self->bins, 0),
                      self->bins->len);
  return g_strdup_printf (_ ("The middle half of these wins took from %.1f to %.1f s"),
                          get_point (sorted, n / 4)->y, get_point (sorted, n - 1 - n / 4)->y);
}

void
sp_win_plots_show (SpWinPlots *self, GArray *wins, gint64 n_wins)
{
  g_clear_pointer (&self->wins, g_array_unref);
  self->wins = g_array_ref (wins);
  self->first_number = n_wins - wins->len + 1;
  g_array_set_size (self->times, 0);
  g_array_set_size (self->rates, 0);

  for (guint i = 0; i < wins->len; i++)
    {
      const SpWin *win = &g_array_index (wins, SpWin, i);

      add_point (self->times, self->first_number + i, win->time_ms / 1000.0);
      if (win->rate > 0)
        add_point (self->rates, self->first_number + i, win->rate / SP_RATE_SCALE);
    }

  sp_trend_show_group (self->time_group, plot_times (self));
  sp_trend_show_group (self->rate_group, plot_rates (self));
  sp_trend_show_group (self->spread_group, plot_spread (self));
  gtk_widget_set_visible (GTK_WIDGET (self), wins->len >= SP_TREND_MIN_POINTS);
}

static void
sp_win_plots_finalize (GObject *object)
{
  SpWinPlots *self = SP_WIN_PLOTS (object);

  g_clear_pointer (&self->wins, g_array_unref);
  g_array_unref (self->times);
  g_array_unref (self->rates);
  g_array_unref (self->bins);

  G_OBJECT_CLASS (sp_win_plots_parent_class)->finalize (object);
}

static void
sp_win_plots_class_init (SpWinPlotsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_win_plots_finalize;

  g_type_ensure (SP_TYPE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-win-plots.ui");
  gtk_widget_class_bind_template_child (widget_class, SpWinPlots, time_group);
  gtk_widget_class_bind_template_child (widget_class, SpWinPlots, rate_group);
  gtk_widget_class_bind_template_child (widget_class, SpWinPlots, spread_group);
  gtk_widget_class_bind_template_child (widget_class, SpWinPlots, time_plot);
  gtk_widget_class_bind_template_child (widget_class, SpWinPlots, rate_plot);
  gtk_widget_class_bind_template_child (widget_class, SpWinPlots, spread_plot);
  gtk_widget_class_bind_template_callback (widget_class, describe_time);
  gtk_widget_class_bind_template_callback (widget_class, describe_rate);
  gtk_widget_class_bind_template_callback (widget_class, describe_bin);
}

static void
sp_win_plots_init (SpWinPlots *self)
{
  self->times = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
  self->rates = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
  self->bins = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
