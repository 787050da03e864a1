/* A small plot: what it holds, and how its points are picked. */

#include "app/plot/sp-plot.h"

#include <math.h>

#include "app/common/sp-widgets.h"
#include "app/plot/sp-plot-painter.h"

#define MIN_WIDTH_PX 200
#define AMPLE_WIDTH_PX 10000

/* Under the heading. */
#define MIN_LINES 5
#define NATURAL_LINES 12

struct _SpPlot
{
  GtkWidget parent_instance;

  SpPlotContent content;
  SpPlotAxis x; /* as last painted */
  SpPlotAxis y;
};

G_DEFINE_FINAL_TYPE (SpPlot, sp_plot, GTK_TYPE_WIDGET)

enum
{
  PROP_X_TITLE = 1,
  PROP_Y_TITLE,
};

static guint describe_point_signal;

/* NULL if there is nothing to draw. */
static const SpPlotSeries *
get_main_series (SpPlot *self)
{
  GArray *all = self->content.series;
  const SpPlotSeries *series = all->len > 0 ? &g_array_index (all, SpPlotSeries, 0) : NULL;

  return series != NULL && series->n_points > 0 ? series : NULL;
}

static void
pick (SpPlot *self, int index)
{
  SpPlotContent *content = &self->content;

  if (index == content->picked)
    return;

  g_clear_pointer (&content->picked_text, g_free);
  if (index >= 0)
    g_signal_emit (self, describe_point_signal, 0, index, &content->picked_text);
  content->picked = content->picked_text != NULL ? index : -1;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  content->picked >= 0 ? content->picked_text : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pick_none (SpPlot *self)
{
  pick (self, -1);
}

static void
pick_nearest (SpPlot *self, double x, double y)
{
  const SpPlotSeries *series = get_main_series (self);
  double least = INFINITY;
  int nearest = -1;

  for (guint i = 0; series != NULL && i < series->n_points; i++)
    {
      double dx = sp_plot_axis_to_px (&self->x, series->points[i].x) - x;
      double dy = sp_plot_axis_to_px (&self->y, series->points[i].y) - y;
      double distance = hypot (dx, series->style == SP_PLOT_DOTS ? dy : 0);

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }

  pick (self, nearest);
}

static void
tapped (SpPlot *self, int n_presses, double x, double y)
{
  pick_nearest (self, x, y);
}

static gboolean
key_pressed (SpPlot *self, guint key)
{
  const SpPlotSeries *series = get_main_series (self);
  int last = series != NULL ? (int) series->n_points - 1 : -1;
  int picked = self->content.picked;

  if (key == GDK_KEY_Left)
    pick (self, picked < 0 ? last : MAX (picked - 1, 0));
  else if (key == GDK_KEY_Right)
    pick (self, MIN (picked + 1, last));
  else if (key == GDK_KEY_Home)
    pick (self, MIN (0, last));
  else if (key == GDK_KEY_End)
    pick (self, last);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
sp_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpPlot *self = SP_PLOT (widget);
  cairo_t *cr;

  if (get_main_series (self) == NULL)
    return;

  cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                              gtk_widget_get_height (widget)));
  sp_plot_paint (&self->content, widget, cr, &self->x, &self->y);
  cairo_destroy (cr);
}

static void
sp_plot_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  int line_px = sp_widget_get_line_height (widget);
  int heading_px;

  *minimum = *natural = MIN_WIDTH_PX;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  heading_px = sp_plot_measure_heading (&SP_PLOT (widget)->content, widget,
                                        for_size >= 0 ? for_size : AMPLE_WIDTH_PX);
  *minimum = heading_px + MIN_LINES * line_px;
  *natural = heading_px + NATURAL_LINES * line_px;
}

static GtkSizeRequestMode
sp_plot_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static char **
get_title (SpPlot *self, guint id)
{
  return id == PROP_X_TITLE ? &self->content.x_title : &self->content.y_title;
}

static void
sp_plot_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, *get_title (SP_PLOT (object), id));
}

static void
sp_plot_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  char **title = get_title (SP_PLOT (object), id);

  g_free (*title);
  *title = g_value_dup_string (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
sp_plot_finalize (GObject *object)
{
  SpPlotContent *content = &SP_PLOT (object)->content;

  g_array_unref (content->series);
  g_free (content->x_title);
  g_free (content->y_title);
  g_free (content->picked_text);

  G_OBJECT_CLASS (sp_plot_parent_class)->finalize (object);
}

static void
sp_plot_class_init (SpPlotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sp_plot_get_property;
  object_class->set_property = sp_plot_set_property;
  object_class->finalize = sp_plot_finalize;
  widget_class->get_request_mode = sp_plot_get_request_mode;
  widget_class->measure = sp_plot_measure;
  widget_class->snapshot = sp_plot_snapshot;

  g_object_class_install_property (object_class, PROP_X_TITLE,
                                   g_param_spec_string ("x-title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_Y_TITLE,
                                   g_param_spec_string ("y-title", NULL, NULL, NULL, flags));
  describe_point_signal =
    g_signal_new ("describe-point", SP_TYPE_PLOT, G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_first_wins, NULL, NULL, G_TYPE_STRING, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "plot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
series_clear (gpointer data)
{
  SpPlotSeries *series = data;

  g_free (series->name);
  g_free (series->points);
}

static GtkEventController *
add_controller (SpPlot *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
sp_plot_init (SpPlot *self)
{
  GtkEventController *motion =
    add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (pick_nearest));

  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pick_none), self);
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (tapped));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed));
  add_controller (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (pick_none));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);

  self->content = (SpPlotContent){ g_array_new (FALSE, FALSE, sizeof (SpPlotSeries)), .marker = NAN,
                                   .picked = -1 };
  g_array_set_clear_func (self->content.series, series_clear);
}

void
sp_plot_thin_points (GArray *points)
{
  SpPlotPoint *all = (SpPlotPoint *) points->data;

  if (points->len <= SP_PLOT_MAX_POINTS)
    return;

  for (guint64 i = 0; i < SP_PLOT_MAX_POINTS; i++)
    all[i] = all[i * (points->len - 1) / (SP_PLOT_MAX_POINTS - 1)];
  g_array_set_size (points, SP_PLOT_MAX_POINTS);
}

void
sp_plot_clear (SpPlot *self)
{
  pick_none (self);
  g_array_set_size (self->content.series, 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sp_plot_run_by_date (SpPlot *self)
{
  self->content.runs_by_date = TRUE;
}

void
sp_plot_add_series (SpPlot *self, SpPlotStyle style, const char *name, const SpPlotPoint *points,
                    guint n_points)
{
  SpPlotSeries series = { style, g_strdup (name), g_memdup2 (points, n_points * sizeof *points),
                          n_points };

  g_array_append_val (self->content.series, series);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sp_plot_set_marker (SpPlot *self, double x)
{
  /* Most frames of a replay leave it in the same pixel. NAN differs from everything. */
  if (round (sp_plot_axis_to_px (&self->x, x)) !=
      round (sp_plot_axis_to_px (&self->x, self->content.marker)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->content.marker = x;
}
