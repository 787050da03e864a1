/* The recorded pointer and its trail. */

#include "app/replay/sp-trail.h"

#include "app/common/sp-widgets.h"

#define TRAIL_MS 700
#define MAX_EVENTS 400
#define POINTER_RADIUS 6

struct _SpTrail
{
  GtkWidget parent_instance;

  SpBoard *board;
  const SpReplayCursor *cursor;
};

G_DEFINE_FINAL_TYPE (SpTrail, sp_trail, GTK_TYPE_WIDGET)

/* From the view's pixels to the widget's. */
static graphene_point_t
to_widget (const SpViewport *viewport, SpPoint point)
{
  return GRAPHENE_POINT_INIT (point.x / viewport->scale, point.y / viewport->scale);
}

/* Lists @last and the places where the pointer was before, and returns how many there are. */
static int
list_points (SpTrail *self, SpPoint last, graphene_point_t points[MAX_EVENTS + 1])
{
  const SpViewport *viewport = sp_board_get_viewport (self->board);
  const SpPlayback *playback = sp_replay_cursor_get_playback (self->cursor);
  const SpRecord *record = sp_playback_get_record (playback);
  double cell_px = sp_record_get_info (record)->cell_px;
  guint moment = sp_playback_get_moment (playback);
  int n = 1;

  points[0] = to_widget (viewport, last);
  for (guint back = 1; back <= MIN (moment, MAX_EVENTS); back++)
    {
      SpEvent event = sp_record_get_event (record, moment - back);
      SpPoint point;

      if (event.time_ms + TRAIL_MS < sp_replay_cursor_get_time_ms (self->cursor))
        break;
      if (!sp_event_is_pointer (event) || sp_record_locate (record, event) == SP_NO_CELL)
        continue;

      point = sp_viewport_get_point (viewport, event.x / cell_px, event.y / cell_px);
      if (sp_viewport_is_leap (viewport, last, point))
        break;
      points[n++] = to_widget (viewport, point);
      last = point;
    }

  return n;
}

static void
draw (cairo_t *cr, const graphene_point_t *points, int n, gboolean held)
{
  cairo_set_line_width (cr, 2.5);
  for (int i = 1; i < n; i++)
    {
      cairo_set_source_rgba (cr, 1, 0.47, 0, 0.9 * (n - i) / n);
      cairo_move_to (cr, points[i - 1].x, points[i - 1].y);
      cairo_line_to (cr, points[i].x, points[i].y);
      cairo_stroke (cr);
    }

  cairo_arc (cr, points[0].x, points[0].y, POINTER_RADIUS - held, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, held ? 1 : 0.47, held ? 1 : 0);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.15, 0.1, 0.05);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
sp_trail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpTrail *self = SP_TRAIL (widget);
  const SpPlayback *playback = sp_replay_cursor_get_playback (self->cursor);
  graphene_point_t points[MAX_EVENTS + 1];
  graphene_rect_t bounds;
  double x, y;
  cairo_t *cr;
  int n;

  if (!sp_playback_get_pointer_place (playback, &x, &y))
    return;

  n = list_points (self, sp_viewport_get_point (sp_board_get_viewport (self->board), x, y), points);

  /* Only what the node covers is repainted, so it is kept small. */
  bounds = GRAPHENE_RECT_INIT (points[0].x, points[0].y, 0, 0);
  for (int i = 1; i < n; i++)
    graphene_rect_expand (&bounds, &points[i], &bounds);
  graphene_rect_inset (&bounds, -2 * POINTER_RADIUS, -2 * POINTER_RADIUS);
  if (!graphene_rect_intersection (
        &bounds,
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
        &bounds))
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  draw (cr, points, n, sp_playback_get_pointer (playback)->held != 0);
  cairo_destroy (cr);
}

static void
sp_trail_class_init (SpTrailClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sp_trail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_trail_init (SpTrail *self)
{
}

GtkWidget *
sp_trail_new (SpBoard *board, const SpReplayCursor *cursor)
{
  SpTrail *self = g_object_new (SP_TYPE_TRAIL, NULL);

  self->board = board;
  self->cursor = cursor;
  sp_follow (self, board, "view-changed", G_CALLBACK (gtk_widget_queue_draw));
  return GTK_WIDGET (self);
}
