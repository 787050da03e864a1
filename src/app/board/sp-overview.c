/* A map of the whole board. The keyboard gets about without it, so it takes no focus. */

#include "app/board/sp-overview.h"

#include <glib/gi18n.h>

#include "app/board/sp-chunks.h"
#include "app/board/sp-theme.h"
#include "app/common/sp-widgets.h"

/* The map catches up this long after a move, so that it costs the move's own frame nothing. */
#define REFRESH_MS 250
#define MIN_FRAME_PX 6

struct _SpOverview
{
  GtkWidget parent_instance;

  SpBoard *board;
  GdkTexture *map;
  guint refresh_id;
};

G_DEFINE_FINAL_TYPE (SpOverview, sp_overview, GTK_TYPE_WIDGET)

static void
refresh (SpOverview *self)
{
  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_object (&self->map);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
scene_damaged (SpOverview *self, int cell)
{
  if (cell == SP_NO_CELL)
    refresh (self);
  else if (self->map != NULL && self->refresh_id == 0)
    self->refresh_id = g_timeout_add_once (REFRESH_MS, (GSourceOnceFunc) refresh, self);
}

static void
dragged (GtkGestureDrag *gesture, double dx, double dy, SpOverview *self)
{
  SpViewport viewport = *sp_board_get_viewport (self->board);
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  sp_viewport_centre (&viewport,
                      (x + dx) * viewport.size.width / gtk_widget_get_width (GTK_WIDGET (self)),
                      (y + dy) * viewport.size.height / gtk_widget_get_height (GTK_WIDGET (self)));
  sp_board_set_viewport (self->board, &viewport);
}

static void
drag_began (GtkGestureDrag *gesture, double x, double y, SpOverview *self)
{
  dragged (gesture, 0, 0, self);
}

static void
append_frame (GtkSnapshot *snapshot, SpSize size, SpRectangle seen, float width, float height)
{
  graphene_rect_t frame = GRAPHENE_RECT_INIT (seen.x, seen.y, seen.width, seen.height);
  GdkRGBA colour = { 1, 0.47F, 0, 1 };
  GskRoundedRect outline;

  graphene_rect_scale (&frame, width / size.width, height / size.height, &frame);
  graphene_rect_inset (&frame, MIN (frame.size.width - MIN_FRAME_PX, 0) / 2,
                       MIN (frame.size.height - MIN_FRAME_PX, 0) / 2);
  graphene_rect_round_extents (&frame, &frame);
  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, &frame, 0),
                              (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

/* Where the view lies over the edge of a wrapping board, its frame goes on at the far side. */
static void
snapshot_frame (SpOverview *self, GtkSnapshot *snapshot, float width, float height)
{
  const SpViewport *viewport = sp_board_get_viewport (self->board);
  SpRectangle seen = sp_viewport_get_visible (viewport);
  SpSize size = viewport->size;
  int left = seen.width < size.width ? sp_modulo (seen.x, size.width) : 0;
  int top = seen.height < size.height ? sp_modulo (seen.y, size.height) : 0;

  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  for (seen.y = top; seen.y + seen.height > 0; seen.y -= size.height)
    for (seen.x = left; seen.x + seen.width > 0; seen.x -= size.width)
      append_frame (snapshot, size, seen, width, height);
  gtk_snapshot_pop (snapshot);
}

static void
sp_overview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpOverview *self = SP_OVERVIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);

  if (width == 0 || height == 0)
    return;

  if (self->map == NULL || gdk_texture_get_width (self->map) != width * scale ||
      gdk_texture_get_height (self->map) != height * scale)
    {
      g_clear_object (&self->map);
      self->map = sp_texture_new_take (sp_atlas_paint_overview (sp_board_get_atlas (self->board),
                                                                sp_board_get_scene (self->board),
                                                                width * scale, height * scale));
    }

  gtk_snapshot_append_texture (snapshot, self->map, &GRAPHENE_RECT_INIT (0, 0, width, height));
  snapshot_frame (self, snapshot, width, height);
}

static void
sp_overview_dispose (GObject *object)
{
  SpOverview *self = SP_OVERVIEW (object);

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_object (&self->map);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (sp_overview_parent_class)->dispose (object);
}

static void
sp_overview_class_init (SpOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_overview_dispose;
  widget_class->snapshot = sp_overview_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_overview_init (SpOverview *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  sp_widget_set_accessible_name (self, _ ("Map of the board"));
}

GtkWidget *
sp_overview_new (SpBoard *board)
{
  SpOverview *self = g_object_new (SP_TYPE_OVERVIEW, NULL);

  self->board = g_object_ref (board);
  sp_follow (self, sp_board_get_scene (board), "damaged", G_CALLBACK (scene_damaged));
  sp_follow (self, sp_theme_get_default (), "changed", G_CALLBACK (refresh));
  sp_follow (self, board, "view-changed", G_CALLBACK (gtk_widget_queue_draw));
  return GTK_WIDGET (self);
}
