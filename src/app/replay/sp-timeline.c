/* A replay's scrubber. The findings are for the pointer; the keyboard has the coach's list. */

#include "app/replay/sp-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/sp-widgets.h"
#include "app/replay/sp-finding-symbol.h"

struct _SpTimeline
{
  GtkBox parent_instance;

  GtkWidget *findings;
  GtkRange *scale;
  const SpReview *review;
};

G_DEFINE_FINAL_TYPE (SpTimeline, sp_timeline, GTK_TYPE_BOX)

static guint scrubbed_signal;
static guint finding_chosen_signal;

static double
get_x (SpTimeline *self, const SpFinding *finding)
{
  double duration_ms = gtk_adjustment_get_upper (gtk_range_get_adjustment (self->scale));
  GdkRectangle trough;

  gtk_range_get_range_rect (self->scale, &trough);
  return (gtk_widget_get_width (self->findings) - trough.width) / 2.0 +
         trough.width * (finding->time_ms / duration_ms);
}

/* The gravest kind is drawn last, on top. One symbol to a pixel is all that could be seen. */
static void
draw_findings (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SpTimeline *self = data;

  for (int kind = SP_N_FINDING_KINDS - 1; kind >= 0 && self->review != NULL; kind--)
    {
      double last_x = -1;

      for (guint i = 0; i < self->review->findings->len; i++)
        {
          const SpFinding *finding = self->review->findings->pdata[i];

          if (finding->kind != (SpFindingKind) kind || get_x (self, finding) < last_x + 1)
            continue;

          last_x = get_x (self, finding);
          sp_finding_symbol_draw (cr, kind, last_x, height / 2.0);
        }
    }
}

static void
findings_clicked (SpTimeline *self, int n_press, double x)
{
  const SpFinding *best = NULL;
  double best_score = G_MAXDOUBLE;

  for (guint i = 0; self->review != NULL && i < self->review->findings->len; i++)
    {
      const SpFinding *finding = self->review->findings->pdata[i];
      double distance = fabs (get_x (self, finding) - x);

      /* Among symbols that overlap, the one on top wins. */
      if (distance <= SP_FINDING_SYMBOL_PX && distance + finding->kind < best_score)
        {
          best = finding;
          best_score = distance + finding->kind;
        }
    }

  if (best != NULL)
    g_signal_emit (self, finding_chosen_signal, 0, best);
}

static void
value_changed (SpTimeline *self)
{
  g_signal_emit (self, scrubbed_signal, 0, gtk_range_get_value (self->scale));
}

void
sp_timeline_set_duration (SpTimeline *self, guint32 duration_ms)
{
  gtk_range_set_range (self->scale, 0, MAX (duration_ms, 1));
  gtk_range_set_increments (self->scale, MAX (duration_ms / 100.0, 1), MAX (duration_ms / 10.0, 1));
}

void
sp_timeline_set_time (SpTimeline *self, double time_ms)
{
  g_signal_handlers_block_by_func (self->scale, value_changed, self);
  gtk_range_set_value (self->scale, time_ms);
  g_signal_handlers_unblock_by_func (self->scale, value_changed, self);
}

void
sp_timeline_set_review (SpTimeline *self, const SpReview *review)
{
  self->review = review;
  gtk_widget_queue_draw (self->findings);
}

static void
sp_timeline_class_init (SpTimelineClass *klass)
{
  scrubbed_signal = g_signal_new ("scrubbed", SP_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
  finding_chosen_signal = g_signal_new ("finding-chosen", SP_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sp_timeline_init (SpTimeline *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->findings = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", SP_FINDING_SYMBOL_PX + 2,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->findings), draw_findings, self, NULL);
  sp_follow (self, click, "pressed", G_CALLBACK (findings_clicked));
  gtk_widget_add_controller (self->findings, GTK_EVENT_CONTROLLER (click));

  self->scale = g_object_new (GTK_TYPE_SCALE, "focus-on-click", FALSE, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->scale), GTK_TEXT_DIR_LTR);
  sp_widget_set_accessible_name (self->scale, _ ("Position in the Replay"));
  sp_follow (self, self->scale, "value-changed", G_CALLBACK (value_changed));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->findings);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->scale));
}
