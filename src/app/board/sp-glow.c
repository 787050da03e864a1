/* The glow that follows a move. */

#include "app/board/sp-glow.h"

#include <math.h>

#include "app/board/sp-animation.h"
#include "app/board/sp-chunks.h"
#include "app/board/sp-highlights.h"

/* With more cells than this, a frame of animation would cost more than it is worth. */
#define MAX_CELLS 3000

/* A win's wave is made of so many squares at most, and so many smileys twinkle in it. */
#define MAX_SQUARES 500
#define MAX_STARS 60
#define STAR_PX 64
#define MIN_STAR_PX 20

typedef struct
{
  GdkRGBA colour;
  int spread_ms; /* until it reaches the farthest cell */
  int fade_ms;
  gboolean swells; /* a cell is unlit until the glow reaches it, rather than lit from the start */
} Style;

static const Style flag_style = { { 1, 1, 1, 0.45F }, 0, 130 };
static const Style flood_style = { { 0.45F, 0.58F, 0.78F, 0.4F }, 110, 110 };
static const Style loss_style = { { 0.9F, 0.1F, 0.15F, 0.65F }, 320, 300, TRUE };
static const Style win_style = { { 1, 0.87F, 0.35F, 0.4F }, 450, 240, TRUE };

/* A star outlasts the wave that lit it. */
#define STAR_MS 420

typedef struct
{
  int cell;
  double distance;
} Spot;

struct _SpGlow
{
  SpAnimation animation;
  const Style *style;
  GArray *spots;
  int spot_side; /* in cells, to the right and down from a spot's own */
  double reach;  /* the greatest distance */
  GArray *stars; /* of Spot */
  GdkTexture *star;
};

SpGlow *
sp_glow_new (GtkWidget *widget)
{
  SpGlow *glow = g_new0 (SpGlow, 1);

  glow->animation.widget = widget;
  glow->spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  glow->stars = g_array_new (FALSE, FALSE, sizeof (Spot));
  return glow;
}

void
sp_glow_free (SpGlow *glow)
{
  sp_glow_stop (glow);
  g_array_unref (glow->spots);
  g_array_unref (glow->stars);
  g_clear_object (&glow->star);
  g_free (glow);
}

void
sp_glow_stop (SpGlow *glow)
{
  sp_animation_stop (&glow->animation);
  glow->reach = 1;
  glow->spot_side = 1;
  g_array_set_size (glow->spots, 0);
  g_array_set_size (glow->stars, 0);
}

static void
add_spot (SpGlow *glow, GArray *spots, SpSize size, int origin, int cell)
{
  Spot spot = { cell, sqrt (sp_size_get_square_distance (size, sp_size_get_place (size, origin),
                                                         sp_size_get_place (size, cell))) };

  g_array_append_val (spots, spot);
  glow->reach = MAX (glow->reach, spot.distance);
}

/* The cells in view that show @symbol, or any for SP_SYMBOL_NONE, among one in every @step both
 * across and down. */
static void
add_symbols (SpGlow *glow, GArray *spots, SpScene *scene, const SpViewport *viewport, int origin,
             SpSymbol symbol, int step)
{
  SpRectangle box = sp_viewport_get_visible (viewport);

  for (int y = box.y; y < box.y + box.height; y += step)
    for (int x = box.x; x < box.x + box.width; x += step)
      {
        int cell = sp_size_find_cell (viewport->size, (SpPlace){ x, y });

        if (symbol == SP_SYMBOL_NONE ||
            sp_look_get_symbol (sp_scene_get_look (scene, cell)) == symbol)
          add_spot (glow, spots, viewport->size, origin, cell);
      }
}

/* The step that leaves about @most of the cells in view. */
static int
choose_step (const SpViewport *viewport, int most)
{
  SpRectangle box = sp_viewport_get_visible (viewport);

  return MAX (ceil (sqrt ((double) box.width * box.height / most)), 1);
}

static GdkTexture *
star_new (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, STAR_PX, STAR_PX);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, STAR_PX / 2.0, STAR_PX / 2.0);
  cairo_translate (cr, 1, 1);
  cairo_move_to (cr, 0, -0.94);
  for (int point = 0; point < 4; point++)
    {
      cairo_curve_to (cr, 0.1, -0.25, 0.25, -0.1, 0.94, 0);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_set_source_rgb (cr, 1, 1, 0.92);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.9, 0.6, 0);
  cairo_set_line_width (cr, 0.08);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return sp_texture_new_take (image);
}

static void
add_win (SpGlow *glow, SpScene *scene, const SpViewport *viewport, int origin)
{
  guint n_smileys;

  glow->spot_side = choose_step (viewport, MAX_SQUARES);
  add_symbols (glow, glow->spots, scene, viewport, origin, SP_SYMBOL_NONE, glow->spot_side);
  add_symbols (glow, glow->stars, scene, viewport, origin, SP_SYMBOL_SMILEY,
               choose_step (viewport, MAX_CELLS));

  n_smileys = glow->stars->len;
  for (guint i = 0; n_smileys > MAX_STARS && i < MAX_STARS; i++)
    g_array_index (glow->stars, Spot, i) =
      g_array_index (glow->stars, Spot, i * n_smileys / MAX_STARS);
  g_array_set_size (glow->stars, MIN (n_smileys, MAX_STARS));

  if (glow->star == NULL)
    glow->star = star_new ();
}

static const Style *
choose_style (const SpMove *move, const SpViewport *viewport)
{
  if (move->kind == SP_MOVE_WON)
    return &win_style;
  if (move->kind == SP_MOVE_LOST)
    return choose_step (viewport, MAX_CELLS) == 1 ? &loss_style : NULL;
  if (move->kind == SP_MOVE_FLAGGED)
    return &flag_style;

  return move->n_changes > 1 && move->n_changes <= MAX_CELLS ? &flood_style : NULL;
}

void
sp_glow_follow_move (SpGlow *glow, SpScene *scene, const SpMove *move, const SpViewport *viewport)
{
  const Style *style = choose_style (move, viewport);

  if (move->kind == SP_MOVE_IDLE)
    return;

  sp_glow_stop (glow);
  if (style == NULL ||
      !sp_animation_start (&glow->animation,
                           style->spread_ms + (style == &win_style ? STAR_MS : style->fade_ms)))
    return;

  glow->style = style;
  if (style == &win_style)
    add_win (glow, scene, viewport, move->changes[0].cell);
  else if (style == &loss_style)
    add_symbols (glow, glow->spots, scene, viewport, move->changes[0].cell, SP_SYMBOL_MINE, 1);
  else
    for (guint i = 0; i < move->n_changes; i++)
      add_spot (glow, glow->spots, viewport->size, move->changes[0].cell, move->changes[i].cell);
}

/* From 0, when the glow reaches @spot, to 1, @lasts_ms later. */
static double
get_age (const SpGlow *glow, Spot spot, int lasts_ms)
{
  double age =
    (glow->animation.elapsed_ms - glow->style->spread_ms * spot.distance / glow->reach) / lasts_ms;

  return CLAMP (age, 0, 1);
}

static void
snapshot_spot (SpGlow *glow, GtkSnapshot *snapshot, const SpViewport *viewport, Spot spot)
{
  SpPlace place = sp_viewport_get_place (viewport, spot.cell);
  SpRectangle places = { place.x, place.y, glow->spot_side, glow->spot_side };
  double age = get_age (glow, spot, glow->style->fade_ms);
  GdkRGBA colour = glow->style->colour;
  g_autoptr (GskRenderNode) tint = NULL;

  colour.alpha *= glow->style->swells ? 4 * age * (1 - age) : 1 - age;
  if (colour.alpha <= 0)
    return;

  tint = sp_highlight_tint_new (
    viewport, sp_rectangle_intersect (places, sp_viewport_get_window (viewport)), colour);
  gtk_snapshot_append_node (snapshot, tint);
}

/* It swells and shrinks at the smiley's temple. */
static void
snapshot_star (SpGlow *glow, GtkSnapshot *snapshot, const SpViewport *viewport, Spot spot)
{
  SpRectangle box = sp_viewport_get_cell_face (viewport, spot.cell);
  float side = sin (G_PI * get_age (glow, spot, STAR_MS)) *
               CLAMP (box.width * 0.9, MIN_STAR_PX * viewport->scale, STAR_PX * viewport->scale);

  if (side >= 1)
    gtk_snapshot_append_texture (snapshot, glow->star,
                                 &GRAPHENE_RECT_INIT (box.x + box.width * 0.8F - side / 2,
                                                      box.y + box.height * 0.2F - side / 2, side,
                                                      side));
}

void
sp_glow_snapshot (SpGlow *glow, GtkSnapshot *snapshot, const SpViewport *viewport)
{
  if (!sp_animation_is_running (&glow->animation))
    return;

  for (guint i = 0; i < glow->spots->len; i++)
    snapshot_spot (glow, snapshot, viewport, g_array_index (glow->spots, Spot, i));
  for (guint i = 0; i < glow->stars->len; i++)
    snapshot_star (glow, snapshot, viewport, g_array_index (glow->stars, Spot, i));
}
