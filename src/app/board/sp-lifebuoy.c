/* The sign of a rescue. */

#include "app/board/sp-lifebuoy.h"

#include <adwaita.h>

#define DELAY_MS 30 /* the frame that opens the cell does not wait for it */
#define SHOW_MS 1000
#define FADE_MS 300
#define MIN_SIDE_PX 24

/* A move lists the cells that it was aimed at before any that they flooded. */
void
sp_lifebuoy_follow_move (SpLifebuoy *lifebuoy, const SpMove *move, SpSize size)
{
  int aimed[8] = { sp_size_get_cell (size, move->event.x, move->event.y) };
  int n_aimed;

  if (!move->is_rescue || !sp_animation_start_anyway (&lifebuoy->animation, SHOW_MS))
    return;

  n_aimed = move->event.kind == SP_EVENT_CHORD ? sp_size_get_neighbours (size, aimed[0], aimed) : 1;
  lifebuoy->n_cells = 0;
  for (int i = 0; i < n_aimed && lifebuoy->n_cells < move->n_changes; i++)
    if (move->changes[lifebuoy->n_cells].cell == aimed[i])
      lifebuoy->cells[lifebuoy->n_cells++] = aimed[i];
}

/* Its top and bottom have one colour, and its sides the other. */
static void
append_ring (GtkSnapshot *snapshot, graphene_rect_t bounds, float width, GdkRGBA ends,
             GdkRGBA sides)
{
  GskRoundedRect circle;

  gsk_rounded_rect_init_from_rect (&circle, &bounds, bounds.size.width / 2);
  gtk_snapshot_append_border (snapshot, &circle, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ ends, sides, ends, sides });
}

static void
append_lifebuoy (GtkSnapshot *snapshot, SpRectangle box, float scale)
{
  static const GdkRGBA edge = { 0.2F, 0.15F, 0.15F, 1 }, orange = { 1, 0.42F, 0.1F, 1 },
                       white = { 1, 1, 1, 1 };
  float side = MAX (box.width * 1.35F, MIN_SIDE_PX * scale);
  float outset = (side - box.width) / 2;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (box.x - outset, box.y - outset, side, side);

  append_ring (snapshot, bounds, side / 5, edge, edge);
  graphene_rect_inset (&bounds, scale, scale);
  append_ring (snapshot, bounds, side / 5 - 2 * scale, orange, white);
}

void
sp_lifebuoy_snapshot (const SpLifebuoy *lifebuoy, GtkSnapshot *snapshot, const SpViewport *viewport)
{
  const SpAnimation *animation = &lifebuoy->animation;
  double opacity = CLAMP ((SHOW_MS - animation->elapsed_ms) / FADE_MS, 0, 1);

  if (!sp_animation_is_running (animation) || animation->elapsed_ms < DELAY_MS)
    return;

  gtk_snapshot_push_opacity (snapshot, adw_get_enable_animations (animation->widget) ? opacity : 1);
  for (guint i = 0; i < lifebuoy->n_cells; i++)
    append_lifebuoy (snapshot, sp_viewport_get_cell_face (viewport, lifebuoy->cells[i]),
                     viewport->scale);
  gtk_snapshot_pop (snapshot);
}
