/* The ghost of a race. */

#include "app/play/sp-ghost.h"

#include <glib/gi18n.h>

#include "app/board/sp-highlights.h"
#include "app/common/sp-widgets.h"

#define FRAME_MS 33
#define TINT_ALPHA 0.15F
#define SQUARE_ALPHA 0.5F
#define POINTER_ALPHA 0.85F
#define POINTER_PX 20

/* Of smaller tiles, more are in view than a frame has time for. */
#define LEAST_TINTED_PX 6
#define LEAST_SQUARED_PX 16

struct _SpGhost
{
  GtkWidget parent_instance;

  SpBoard *board;
  SpSession *session;
  SpRace *race;
  guint frame_id;
  guint moment;           /* of the rival's game, at the ghost's last frame of its own */
  GskRenderNode *pointer; /* as it was then, so that a move's frame need not repaint it */
};

G_DEFINE_FINAL_TYPE (SpGhost, sp_ghost, GTK_TYPE_WIDGET)

/* Moving */

static void
redraw (SpGhost *self)
{
  g_clear_pointer (&self->pointer, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
next_frame (gpointer data)
{
  SpGhost *self = data;
  const SpPlayback *playback = sp_race_move_ghost (self->race);

  self->frame_id = g_timeout_add_once (FRAME_MS, next_frame, self);
  if (playback == NULL || sp_playback_get_moment (playback) == self->moment ||
      sp_session_expects_move (self->session))
    return;

  self->moment = sp_playback_get_moment (playback);
  redraw (self);
}

static void
follow_game (SpGhost *self)
{
  gboolean shown = sp_race_move_ghost (self->race) != NULL &&
                   !sp_state_is_over (sp_game_get_state (sp_session_get_game (self->session))) &&
                   !sp_session_get_switch (self->session, SP_SWITCH_PAUSED);

  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sp_ghost_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_ghost_parent_class)->map (widget);
  next_frame (widget);
}

static void
sp_ghost_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&SP_GHOST (widget)->frame_id, g_source_remove);
  g_clear_pointer (&SP_GHOST (widget)->pointer, gsk_render_node_unref);
  GTK_WIDGET_CLASS (sp_ghost_parent_class)->unmap (widget);
}

static void
sp_ghost_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  redraw (SP_GHOST (widget));
}

/* The tint */

static const guint8 *
get_own_cells (SpGhost *self)
{
  return sp_game_get_position (sp_session_get_game (self->session))->cells;
}

static gboolean
is_tinted (const guint8 *own, const guint8 *rivals, int cell)
{
  return sp_cell_is_number (rivals[cell]) && !sp_cell_is_number (own[cell]);
}

static char *
dup_remark (SpGhost *self, int cell)
{
  const SpPlayback *playback = cell != SP_NO_CELL && gtk_widget_get_mapped (GTK_WIDGET (self))
                                 ? sp_race_move_ghost (self->race)
                                 : NULL;

  if (playback == NULL ||
      !is_tinted (get_own_cells (self), sp_playback_get_position (playback)->cells, cell))
    return NULL;

  /* Translators: spoken after a cell, in a race against a recorded game. */
  return g_strdup (_ ("The ghost has opened it"));
}

/* Drawing, in device pixels */

/* A square in each cell tells it apart for one who cannot see the colour. A cell that the player
 * has opened too keeps its nodes, unseen: GTK would repaint all that came after a missing one. */
static void
add_cells (GPtrArray *nodes, const SpViewport *viewport, SpRectangle row, const guint8 *own,
           const guint8 *rivals)
{
  for (int x = row.x; x < row.x + row.width; x++)
    {
      int cell = sp_size_find_cell (viewport->size, (SpPlace){ x, row.y });
      float strength = is_tinted (own, rivals, cell);
      SpRectangle face;
      int side;

      if (!sp_cell_is_number (rivals[cell]))
        continue;

      face = sp_viewport_get_cell_face (viewport, cell);
      side = face.width / 6;
      g_ptr_array_add (nodes, sp_highlight_tint_new (viewport, (SpRectangle){ x, row.y, 1, 1 },
                                                     SP_GHOST_COLOUR (strength * TINT_ALPHA)));
      g_ptr_array_add (
        nodes, gsk_color_node_new (&(GdkRGBA){ 1, 1, 1, strength * SQUARE_ALPHA },
                                   &GRAPHENE_RECT_INIT (face.x + side, face.y + side, side, side)));
    }
}

static void
add_runs (GPtrArray *nodes, const SpViewport *viewport, SpRectangle row, const guint8 *own,
          const guint8 *rivals)
{
  for (int x = row.x, first = row.x, end = row.x + row.width; x <= end; x++)
    if (x == end ||
        !is_tinted (own, rivals, sp_size_find_cell (viewport->size, (SpPlace){ x, row.y })))
      {
        if (x > first)
          g_ptr_array_add (
            nodes, sp_highlight_tint_new (viewport, (SpRectangle){ first, row.y, x - first, 1 },
                                          SP_GHOST_COLOUR (TINT_ALPHA)));
        first = x + 1;
      }
}

/* Each row is a node of its own, so that a change repaints no other. */
static void
append_tints (GtkSnapshot *snapshot, const SpViewport *viewport, const guint8 *own,
              const guint8 *rivals)
{
  SpRectangle visible = sp_viewport_get_visible (viewport);

  for (int y = visible.y; y < visible.y + visible.height; y++)
    {
      g_autoptr (GPtrArray) nodes =
        g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
      g_autoptr (GskRenderNode) row = NULL;

      (viewport->tile_px >= LEAST_SQUARED_PX ? add_cells : add_runs) (
        nodes, viewport, (SpRectangle){ visible.x, y, visible.width, 1 }, own, rivals);
      row = gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len);
      gtk_snapshot_append_node (snapshot, row);
    }
}

static GskRenderNode *
pointer_new (const SpViewport *viewport, double column, double row)
{
  static const graphene_point_t arrow[] = { { 0, 0 },       { 0, 0.85F },     { 0.22F, 0.66F },
                                            { 0.36F, 1 },   { 0.52F, 0.93F }, { 0.38F, 0.6F },
                                            { 0.64F, 0.6F } };
  SpPoint tip = sp_viewport_get_point (viewport, column, row);
  double side = POINTER_PX * viewport->scale;
  GskRenderNode *node = gsk_cairo_node_new (
    &GRAPHENE_RECT_INIT (tip.x - side / 8, tip.y - side / 8, side, side * 5 / 4));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  for (gsize i = 0; i < G_N_ELEMENTS (arrow); i++)
    cairo_line_to (cr, tip.x + arrow[i].x * side, tip.y + arrow[i].y * side);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &SP_GHOST_COLOUR (POINTER_ALPHA));
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, POINTER_ALPHA);
  cairo_set_line_width (cr, viewport->scale);
  cairo_stroke (cr);
  cairo_destroy (cr);
  return node;
}

static void
sp_ghost_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpGhost *self = SP_GHOST (widget);
  const SpViewport *viewport = sp_board_get_viewport (self->board);
  const SpPlayback *playback = sp_race_move_ghost (self->race);
  double x, y;

  if (playback == NULL)
    return;

  gtk_snapshot_scale (snapshot, 1 / viewport->scale, 1 / viewport->scale);
  if (viewport->tile_px >= LEAST_TINTED_PX)
    append_tints (snapshot, viewport, get_own_cells (self),
                  sp_playback_get_position (playback)->cells);
  if (self->pointer == NULL && sp_playback_get_pointer_place (playback, &x, &y) &&
      sp_playback_get_pointer (playback)->cell != SP_NO_CELL)
    self->pointer = pointer_new (viewport, x, y);
  if (self->pointer != NULL)
    gtk_snapshot_append_node (snapshot, self->pointer);
}

/* GObject */

static void
sp_ghost_class_init (SpGhostClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sp_ghost_map;
  widget_class->unmap = sp_ghost_unmap;
  widget_class->size_allocate = sp_ghost_size_allocate;
  widget_class->snapshot = sp_ghost_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_ghost_init (SpGhost *self)
{
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "visible", FALSE, NULL);
}

GtkWidget *
sp_ghost_new (SpBoard *board, SpSession *session, SpRace *race)
{
  SpGhost *self = g_object_new (SP_TYPE_GHOST, NULL);

  self->board = board;
  self->session = session;
  self->race = race;
  sp_follow (self, board, "view-changed", G_CALLBACK (redraw));
  sp_follow (self, sp_board_get_scene (board), "remark", G_CALLBACK (dup_remark));
  sp_follow (self, session, "changed", G_CALLBACK (follow_game));
  sp_follow (self, session, "notify::paused", G_CALLBACK (follow_game));
  sp_follow (self, race, "changed", G_CALLBACK (follow_game));
  return GTK_WIDGET (self);
}
