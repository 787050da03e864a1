/* Plots of a player's wins. In a long history, a point is the mean of those in a span of time. */

#include "app/history/sp-win-plots.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/history/sp-trend.h"
#include "app/model/sp-figures.h"
#include "app/plot/sp-plot-axis.h"
#include "app/plot/sp-plot-dates.h"
#include "app/plot/sp-plot.h"
#include "core/sp-day.h"
#include "sp-config.h"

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

  /* Of SpWinGroup: one for each point. */
  GArray *timed;
  GArray *rated;

  GArray *bins; /* of SpPlotPoint */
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
describe_group (const GArray *groups, guint index)
{
  const SpWinGroup *group = &g_array_index (groups, SpWinGroup, index);
  int n_wins = group->n_wins;
  g_autofree char *date =
    n_wins == 1 ? sp_figures_format_date (group->first_us)
                : sp_figures_format_days (sp_day_at (group->first_us), sp_day_at (group->last_us));
  g_autofree char *mean =
    g_strdup_printf (ngettext ("mean of %'d win", "mean of %'d wins", n_wins), n_wins);
  g_autofree char *lead = g_strjoin (" · ", date, n_wins > 1 ? mean : NULL, NULL);
  g_autofree char *time = sp_figures_format_duration (group->sum_time_ms / n_wins);
  g_autofree char *rate =
    group->n_rated > 0 ? sp_figures_format_rate (group->sum_rate / group->n_rated) : NULL;

  return g_strjoin (" · ", lead, time, rate, NULL);
}

static char *
describe_time (SpWinPlots *self, guint index)
{
  return describe_group (self->timed, index);
}

static char *
describe_rate (SpWinPlots *self, guint index)
{
  return describe_group (self->rated, index);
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

/* Plots the times of @by_date, or their rates, and keeps in @plotted the groups that have a point.
 * Returns the number of wins in those, or 0 if they are too few. */
static int
plot_trend (SpPlot *plot, const SpWinGroups *by_date, gboolean of_rates, GArray *plotted,
            double *from, double *to)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
  int n_wins = 0;

  sp_plot_clear (plot);
  g_array_set_size (plotted, 0);
  for (guint i = 0; i < by_date->list->len; i++)
    {
      const SpWinGroup *group = sp_win_groups_get (by_date, i);
      gint64 n = of_rates ? group->n_rated : group->n_wins;

      if (n == 0)
        continue;

      n_wins += n;
      g_array_append_vals (plotted, group, 1);
      add_point (points, sp_plot_dates_to_x (group->first_us / 2 + group->last_us / 2),
                 (of_rates ? group->sum_rate : group->sum_time_ms) / 1000.0 / n);
    }

  return sp_trend_plot (plot, points, from, to) ? n_wins : 0;
}

static char *
plot_times (SpWinPlots *self, const SpWinGroups *by_date)
{
  double from, to;
  int n = plot_trend (self->time_plot, by_date, FALSE, self->timed, &from, &to);

  if (n == 0)
    return NULL;

  return g_strdup_printf (ngettext ("Over %'d win, the trend goes from %.1f to %.1f s",
                                    "Over %'d wins, the trend goes from %.1f to %.1f s", n),
                          n, from, to);
}

static char *
plot_rates (SpWinPlots *self, const SpWinGroups *by_date)
{
  double from, to;
  int n = plot_trend (self->rate_plot, by_date, TRUE, self->rated, &from, &to);

  if (n == 0)
    return NULL;

  return g_strdup_printf (ngettext ("Over %'d win, the trend goes from %.2f to %.2f 3BV/s",
                                    "Over %'d wins, the trend goes from %.2f to %.2f 3BV/s", n),
                          n, from, to);
}

static double
get_mean_s (const SpWinGroups *by_time, guint index)
{
  const SpWinGroup *group = sp_win_groups_get (by_time, index);

  return group->sum_time_ms / 1000.0 / group->n_wins;
}

/* The time of the win that has @n_faster before it, to within a unit of @by_time. */
static double
find_time_s (const SpWinGroups *by_time, gint64 n_faster)
{
  guint index = 0;

  while (index + 1 < by_time->list->len && n_faster >= sp_win_groups_get (by_time, index)->n_wins)
    n_faster -= sp_win_groups_get (by_time, index++)->n_wins;

  return get_mean_s (by_time, index);
}

/* A bin is a whole number of units wide, so no group lies in two. */
static void
fill_bins (SpWinPlots *self, const SpWinGroups *by_time, gint64 n_wins)
{
  double least = get_mean_s (by_time, 0), most = get_mean_s (by_time, by_time->list->len - 1);
  double n_bins = MIN (2 * sqrt (n_wins), MAX_BINS);
  double first;

  self->bin_s =
    sp_plot_round_step (MAX ((most - least) / n_bins, MAX (MIN_BIN_S, by_time->unit / 1000.0)));
  first = floor (least / self->bin_s);

  /* At least two, as their spacing gives the plot their width. */
  for (int i = 0; i <= MAX (floor (most / self->bin_s) - first, 1); i++)
    add_point (self->bins, (first + i + 0.5) * self->bin_s, 0);
  for (guint i = 0; i < by_time->list->len; i++)
    get_point (self->bins, floor (get_mean_s (by_time, i) / self->bin_s) - first)->y +=
      sp_win_groups_get (by_time, i)->n_wins;
}

static char *
plot_spread (SpWinPlots *self, const SpWinGroups *by_time, gint64 n_wins)
{
  sp_plot_clear (self->spread_plot);
  g_array_set_size (self->bins, 0);
  if (n_wins < MIN_POINTS_TO_SPREAD)
    return NULL;

  fill_bins (self, by_time, n_wins);
  sp_plot_add_series (self->spread_plot, SP_PLOT_BARS, NULL, get_point (self->bins, 0),
                      self->bins->len);
  return g_strdup_printf (_ ("The middle half of these wins took from %.1f to %.1f s"),
                          find_time_s (by_time, n_wins / 4),
                          find_time_s (by_time, n_wins - 1 - n_wins / 4));
}

void
sp_win_plots_show (SpWinPlots *self, const SpDigest *digest)
{
  gint64 n_wins = digest->figures.totals.n_ranked;

  sp_trend_show_group (self->time_group, plot_times (self, &digest->by_date));
  sp_trend_show_group (self->rate_group, plot_rates (self, &digest->by_date));
  sp_trend_show_group (self->spread_group, plot_spread (self, &digest->by_time, n_wins));
  gtk_widget_set_visible (GTK_WIDGET (self), n_wins >= SP_TREND_MIN_POINTS);
}

static void
sp_win_plots_finalize (GObject *object)
{
  SpWinPlots *self = SP_WIN_PLOTS (object);

  g_array_unref (self->timed);
  g_array_unref (self->rated);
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
  self->timed = g_array_new (FALSE, FALSE, sizeof (SpWinGroup));
  self->rated = g_array_new (FALSE, FALSE, sizeof (SpWinGroup));
  self->bins = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_plot_run_by_date (self->time_plot);
  sp_plot_run_by_date (self->rate_plot);
}
