/* A game's progress over time, against that of the personal best. */

#include "app/replay/sp-progress-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-job.h"
#include "app/plot/sp-plot.h"
#include "core/sp-metrics.h"
#include "store/sp-store-queries.h"

struct _SpProgressPlot
{
  AdwBin parent_instance;

  SpPlot *plot;
  SpRecord *record;
  GCancellable *cancellable;
  SpJob *job;
  GArray *points; /* of SpPlotPoint: this game's */
};

G_DEFINE_FINAL_TYPE (SpProgressPlot, sp_progress_plot, ADW_TYPE_BIN)

/* Seconds against the percentage cleared, which compares boards of unequal 3BV. */
static GArray *
list_points (SpRecord *record)
{
  g_autoptr (GArray) progress = sp_metrics_list_progress (record);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
  int bbbv = sp_metrics_measure (record, SP_UNTIL_FIRST_END).bbbv;

  g_array_append_val (points, ((SpPlotPoint){ 0, 0 }));
  for (guint i = 0; i < progress->len && bbbv > 0; i++)
    {
      SpProgress step = g_array_index (progress, SpProgress, i);
      SpPlotPoint point = { step.time_ms / 1000.0, 100.0 * step.solved_bbbv / bbbv };

      g_array_append_val (points, point);
    }

  sp_plot_thin_points (points);
  return points;
}

/* From this game's record, and the best's if there is one, to their points. */
static gpointer
measure (gpointer input, SpJob *job, GError **error)
{
  const GPtrArray *records = input;
  GPtrArray *series = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (series, list_points (records->pdata[i]));

  return series;
}

static void
measured (gpointer owner, gpointer result, const GError *error)
{
  SpProgressPlot *self = owner;
  g_autoptr (GPtrArray) series = result;

  self->points = g_array_ref (series->pdata[0]);
  for (guint i = 0; i < series->len; i++)
    {
      const GArray *points = series->pdata[i];

      sp_plot_add_series (self->plot, i == 0 ? SP_PLOT_LINE : SP_PLOT_DASHES,
                          i == 0 ? _ ("This game") : _ ("Your best"), (SpPlotPoint *) points->data,
                          points->len);
    }

  gtk_widget_set_visible (GTK_WIDGET (self), self->points->len > 2);
}

static void
best_found (GObject *store, GAsyncResult *result, gpointer data)
{
  static const SpJobType measure_job = {
    measure,
    measured,
    (GDestroyNotify) g_ptr_array_unref,
    (GDestroyNotify) g_ptr_array_unref,
  };
  SpProgressPlot *self = data;
  g_autoptr (GError) error = NULL;
  SpRecord *best = sp_store_load_best_finish (SP_STORE (store), result, &error);
  GPtrArray *records;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  records = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_record_unref);
  g_ptr_array_add (records, sp_record_ref (self->record));
  if (best != NULL)
    g_ptr_array_add (records, best);
  sp_job_start (&self->job, &measure_job, self, records);
}

void
sp_progress_plot_load (SpProgressPlot *self, SpRecord *record, SpStore *store)
{
  self->record = sp_record_ref (record);
  sp_store_load_best_async (store, sp_category_of (record), self->cancellable, best_found, self);
}

void
sp_progress_plot_set_time (SpProgressPlot *self, guint32 time_ms)
{
  sp_plot_set_marker (self->plot, time_ms / 1000.0);
}

static char *
describe_point (SpProgressPlot *self, guint index)
{
  SpPlotPoint point = g_array_index (self->points, SpPlotPoint, index);
  g_autofree char *time = sp_figures_format_duration (lround (point.x * 1000));

  /* Translators: a point on the plot of a game's progress; %s is a time. */
  return g_strdup_printf (_ ("%.0f%% after %s"), point.y, time);
}

static void
sp_progress_plot_dispose (GObject *object)
{
  SpProgressPlot *self = SP_PROGRESS_PLOT (object);

  sp_job_cancel (&self->job);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->record, sp_record_unref);
  g_clear_pointer (&self->points, g_array_unref);

  G_OBJECT_CLASS (sp_progress_plot_parent_class)->dispose (object);
}

static void
sp_progress_plot_class_init (SpProgressPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_progress_plot_dispose;
}

static void
sp_progress_plot_init (SpProgressPlot *self)
{
  self->cancellable = g_cancellable_new ();
  self->plot =
    g_object_new (SP_TYPE_PLOT, "x-title", _ ("Seconds"), "y-title", _ ("Percent cleared"), NULL);
  sp_widget_set_accessible_name (self->plot, _ ("Progress over time"));
  sp_follow (self, self->plot, "describe-point", G_CALLBACK (describe_point));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->plot));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
