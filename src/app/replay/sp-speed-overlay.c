/* The maps of a whole game, over its board. A thread paints them for the view, and until it has
 * caught up with a scroll or a zoom, its last picture is moved along. */

#include "app/replay/sp-speed-overlay.h"

#include <string.h>

#include "app/board/sp-chunks.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-job.h"

#define VEIL_ALPHA 0.45F

/* What a picture is of. */
typedef struct
{
  SpRecord *record;
  SpSpeedReview *review;
  SpViewport viewport;
  guint maps;
} Subject;

struct _SpSpeedOverlay
{
  GtkWidget parent_instance;

  SpBoard *board;
  Subject subject; /* of the picture that was last asked for */
  SpJob *job;
  GskRenderNode *picture;
  SpViewport pictured;
};

G_DEFINE_FINAL_TYPE (SpSpeedOverlay, sp_speed_overlay, GTK_TYPE_WIDGET)

static gpointer
dup_subject (gpointer owner)
{
  const Subject *subject = &SP_SPEED_OVERLAY (owner)->subject;

  sp_record_ref (subject->record);
  sp_speed_review_ref (subject->review);
  return g_memdup2 (subject, sizeof *subject);
}

static void
subject_free (gpointer subject)
{
  sp_record_unref (((Subject *) subject)->record);
  sp_speed_review_unref (((Subject *) subject)->review);
  g_free (subject);
}

static gpointer
paint (gpointer input, SpJob *job, GError **error)
{
  const Subject *subject = input;

  return sp_speed_map_paint (subject->record, subject->review, &subject->viewport, subject->maps);
}

static void
painted (gpointer owner, gpointer image, const GError *error)
{
  SpSpeedOverlay *self = owner;

  g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->picture =
    sp_image_node_new_take (image, 0, 0, gtk_native_get_renderer (gtk_widget_get_native (owner)));
  self->pictured = self->subject.viewport;
  gtk_widget_queue_draw (owner);
}

static void
repaint (SpSpeedOverlay *self)
{
  static const SpJobType paint_job = { paint, painted, subject_free,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       .make_input = dup_subject };

  self->subject.viewport = *sp_board_get_viewport (self->board);
  sp_job_queue (&self->job, &paint_job, self);
}

void
sp_speed_overlay_set_maps (SpSpeedOverlay *self, guint maps)
{
  self->subject.maps = maps;
  gtk_widget_set_visible (GTK_WIDGET (self), maps != 0);
  if (maps != 0)
    repaint (self);
  else
    {
      sp_job_cancel (&self->job);
      g_clear_pointer (&self->picture, gsk_render_node_unref);
    }
}

static gboolean
is_on_show (SpSpeedOverlay *self)
{
  return self->picture != NULL &&
         sp_scene_get_explanation (sp_board_get_scene (self->board)) == NULL;
}

static char *
dup_remark (SpSpeedOverlay *self, int cell)
{
  const Subject *subject = &self->subject;

  return cell != SP_NO_CELL && is_on_show (self)
           ? sp_speed_map_describe (subject->record, subject->review, cell, subject->maps)
           : NULL;
}

static gboolean
is_same_view (const SpViewport *a, const SpViewport *b)
{
  return a->tile_px == b->tile_px && memcmp (&a->across, &b->across, sizeof (SpAxis)) == 0 &&
         memcmp (&a->down, &b->down, sizeof (SpAxis)) == 0;
}

static void
sp_speed_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpSpeedOverlay *self = SP_SPEED_OVERLAY (widget);
  const SpViewport *now = sp_board_get_viewport (self->board);
  const SpViewport *then = &self->pictured;
  GdkRGBA veil = { 0 };
  float zoom;

  if (!is_same_view (now, &self->subject.viewport))
    repaint (self);
  if (!is_on_show (self))
    return;

  /* The board is paled, so that the marks stand out from its numbers. */
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "window_bg_color", &veil);
  veil.alpha = VEIL_ALPHA;
  gtk_snapshot_append_color (
    snapshot, &veil,
    &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  zoom = (float) now->tile_px / then->tile_px;
  gtk_snapshot_scale (snapshot, 1 / now->scale, 1 / now->scale);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (now->across.offset - zoom * then->across.offset,
                                                now->down.offset - zoom * then->down.offset));
  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_snapshot_append_node (snapshot, self->picture);
}

static void
sp_speed_overlay_unroot (GtkWidget *widget)
{
  sp_job_cancel (&SP_SPEED_OVERLAY (widget)->job);

  GTK_WIDGET_CLASS (sp_speed_overlay_parent_class)->unroot (widget);
}

static void
sp_speed_overlay_finalize (GObject *object)
{
  SpSpeedOverlay *self = SP_SPEED_OVERLAY (object);

  g_clear_pointer (&self->picture, gsk_render_node_unref);
  sp_record_unref (self->subject.record);
  sp_speed_review_unref (self->subject.review);

  G_OBJECT_CLASS (sp_speed_overlay_parent_class)->finalize (object);
}

static void
sp_speed_overlay_class_init (SpSpeedOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_speed_overlay_finalize;
  widget_class->snapshot = sp_speed_overlay_snapshot;
  widget_class->unroot = sp_speed_overlay_unroot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_speed_overlay_init (SpSpeedOverlay *self)
{
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "visible", FALSE, NULL);
}

SpSpeedOverlay *
sp_speed_overlay_new (SpBoard *board, SpRecord *record, SpSpeedReview *review)
{
  SpSpeedOverlay *self = g_object_new (SP_TYPE_SPEED_OVERLAY, NULL);

  self->board = board;
  self->subject = (Subject){ sp_record_ref (record), sp_speed_review_ref (review) };
  sp_follow (self, board, "view-changed", G_CALLBACK (gtk_widget_queue_draw));
  sp_follow (self, sp_board_get_scene (board), "damaged", G_CALLBACK (gtk_widget_queue_draw));
  sp_follow (self, sp_board_get_scene (board), "remark", G_CALLBACK (dup_remark));
  return self;
}
