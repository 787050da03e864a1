/* What is drawn over a cell to show where the player is. */

#include "app/board/sp-highlights.h"

#include <adwaita.h>
#include <math.h>

#include "app/board/sp-chunks.h"

#define HOVER_STEPS 4
#define MIN_DISC_PX 20 /* in device pixels; smaller hexagons are too many for it */

/* In logical pixels. */
#define MIN_CURSOR_PX 12
#define MIN_BADGE_PX 11
#define MIN_LIFTED_PX 32
#define FLOATING_PX 56
#define FINGER_REACH_PX 36

typedef struct
{
  float outset; /* of its outer edge from the tile's */
  float width;
  GdkRGBA colour;
} Outline;

static graphene_rect_t
to_bounds (SpRectangle box)
{
  return GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);
}

static void
append_border (GtkSnapshot *snapshot, const GskRoundedRect *outline, float width, GdkRGBA colour)
{
  gtk_snapshot_append_border (snapshot, outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

static void
append_square_outline (GtkSnapshot *snapshot, SpRectangle box, Outline line)
{
  graphene_rect_t bounds = to_bounds (box);
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, -line.outset, -line.outset);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, box.width / 8.0F + line.outset);
  append_border (snapshot, &outline, line.width, line.colour);
}

static void
append_hexagon_outline (GtkSnapshot *snapshot, SpTiling tiling, SpRectangle box, Outline line)
{
  graphene_rect_t bounds = to_bounds (sp_rectangle_grow (box, 2 * (int) line.outset));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  sp_tiling_trace (tiling, cr, box, line.outset - line.width / 2);
  gdk_cairo_set_source_rgba (cr, &line.colour);
  cairo_set_line_width (cr, line.width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* Around @cell and its copies. */
static void
append_outline (GtkSnapshot *snapshot, const SpViewport *viewport, int cell, Outline line)
{
  SpTiling tiling = sp_viewport_get_tiling (viewport);
  SpPlace places[SP_MAX_COPIES];

  for (int i = sp_viewport_list_places (viewport, cell, places); i-- > 0;)
    if (tiling.height > tiling.pitch)
      append_hexagon_outline (snapshot, tiling, sp_viewport_get_box (viewport, places[i]), line);
    else
      append_square_outline (snapshot, sp_viewport_get_box (viewport, places[i]), line);
}

/* Two outlines, light and dark, so that one of them stands out on any tile. */
void
sp_highlight_cursor (GtkSnapshot *snapshot, const SpViewport *viewport, int cell)
{
  static const GdkRGBA greys[] = { { 0.1F, 0.1F, 0.1F, 1 }, { 1, 1, 1, 1 } };
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  int line = MAX (lround (viewport->scale), viewport->tile_px / 36);
  int outset = MAX ((MIN_CURSOR_PX - viewport->tile_px) / 2, line);

  append_outline (snapshot, viewport, cell, (Outline){ outset, 3 * line, greys[!dark] });
  append_outline (snapshot, viewport, cell, (Outline){ outset, 2 * line, greys[dark] });
}

/* A glow from the edges, which leaves the symbol its full contrast. It has no line and no colour,
 * so as not to be taken for a sign. */
void
sp_highlight_hover (GtkSnapshot *snapshot, const SpViewport *viewport, int cell)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GdkRGBA light = { 1, 1, 1, dark ? 0.035F : 0.08F };

  for (int step = 1; step <= HOVER_STEPS; step++)
    append_outline (snapshot, viewport, cell,
                    (Outline){ 0, MAX (viewport->tile_px / 6 * step / HOVER_STEPS, 1), light });
}

/* A hexagon gets a disc, which GTK can tell from the last frame's as it cannot a path. */
GskRenderNode *
sp_highlight_tint_new (const SpViewport *viewport, SpRectangle places, GdkRGBA colour)
{
  SpTiling tiling = sp_viewport_get_tiling (viewport);
  SpRectangle box = sp_viewport_get_box (viewport, (SpPlace){ places.x, places.y });
  graphene_rect_t face = to_bounds (sp_tiling_get_face (tiling, box));
  int roof = tiling.height - tiling.pitch;
  float radius = face.size.width / 2;
  GskRoundedRect disc;

  if (roof == 0 || tiling.width < MIN_DISC_PX || places.width * places.height > 1)
    return gsk_color_node_new (&colour, &GRAPHENE_RECT_INIT (box.x, box.y + roof / 2.0F,
                                                             places.width * tiling.width,
                                                             places.height * tiling.pitch));

  return gsk_border_node_new (gsk_rounded_rect_init_from_rect (&disc, &face, radius),
                              (float[]){ radius, radius, radius, radius },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

void
sp_highlight_sign (GtkSnapshot *snapshot, SpRectangle box, double scale, GtkWidget *widget,
                   const SpSign *sign)
{
  static const GdkRGBA ink = { 1, 1, 1, 1 }, ground = { 0.1F, 0.12F, 0.16F, 1 };
  int side = MAX (box.width * 2 / 5, (int) (MIN_BADGE_PX * scale));
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (box.x, box.y, side, side);
  g_autofree char *markup = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  GskRoundedRect disc;
  PangoRectangle letters;

  if ((sign->step == 0 && sign->group == 0) || side > box.width)
    return;

  markup = sign->step != 0 ? g_strdup_printf ("<span font='Bold %dpx'>%d</span>",
                                              side * (sign->step < 10 ? 4 : 3) / 5, sign->step)
                           : g_strdup_printf ("<span font='Bold %dpx'>%c</span>", side * 3 / 4,
                                              'A' + (sign->group - 1) % 26);
  layout = gtk_widget_create_pango_layout (widget, NULL);
  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_extents (layout, &letters, NULL);

  gsk_rounded_rect_init_from_rect (&disc, &bounds, side / 2.0F);
  append_border (snapshot, &disc, side / 2.0F, ground);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot, &GRAPHENE_POINT_INIT (roundf (box.x + (side - letters.width) / 2.0F) - letters.x,
                                    roundf (box.y + (side - letters.height) / 2.0F) - letters.y));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

/* Above the finger, or where there is no room for that, on the side that has more. */
static SpRectangle
float_beside (SpRectangle box, const SpViewport *viewport)
{
  int side = FLOATING_PX * viewport->scale;
  int reach = MAX (box.width / 2 + side / 6, (int) (FINGER_REACH_PX * viewport->scale));
  int x = box.x + box.width / 2, y = box.y + box.height / 2;
  SpRectangle place = { x - side / 2, y - reach - side, side, side };

  if (place.y < 0)
    place = (SpRectangle){ 2 * x > viewport->across.length ? x - reach - side : x + reach,
                           MAX (y - side / 2, 0), side, side };

  place.x = MAX (MIN (place.x, viewport->across.length - side), 0);
  return place;
}

/* Floating, it is round, so as not to be taken for the cell that it lies over. */
void
sp_highlight_long_press (GtkSnapshot *snapshot, const SpViewport *viewport, int cell,
                         SpTileSet *tiles, SpLook look, gboolean by_finger)
{
  SpRectangle box = sp_viewport_get_cell_face (viewport, cell);
  gboolean is_round = by_finger || sp_grid_is_hex (viewport->size.grid);
  int grow = MAX (box.width / 10, ((int) (MIN_LIFTED_PX * viewport->scale) - box.width) / 2);
  SpRectangle place = by_finger ? float_beside (box, viewport) : sp_rectangle_grow (box, grow);
  g_autoptr (GdkTexture) tile = sp_texture_new_take (
    sp_tile_set_render (tiles, look, sp_tiling_init (SP_GRID_SQUARE, place.width)));
  graphene_rect_t bounds = to_bounds (place);
  GskRoundedRect outline;

  if (by_finger)
    sp_highlight_cursor (snapshot, viewport, cell);

  gsk_rounded_rect_init_from_rect (&outline, &bounds, place.width / (is_round ? 2.0F : 8.0F));
  gtk_snapshot_append_outset_shadow (snapshot, &outline, &(GdkRGBA){ 0, 0, 0, 0.6F }, 0,
                                     2 * viewport->scale, viewport->scale, 8 * viewport->scale);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_texture (snapshot, tile, &bounds);
  gtk_snapshot_pop (snapshot);
  append_border (snapshot, &outline, MAX (place.width / 16, 2), (GdkRGBA){ 1, 1, 1, 1 });
}
