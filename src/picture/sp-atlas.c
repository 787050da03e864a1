/* Pictures of a scene. Tiles never overlap, so a picture is made by copying rows of pixels, with
 * no blending and no scaling. */

#include "picture/sp-atlas.h"

#include <string.h>

/* Pixels that are written in one go. */
#define FILL_PX 8
#define COPY_PX 4

/* The flat colour is the mean of the middle of a tile of this size, where its symbol is. */
#define SAMPLE_PX 16
#define SAMPLE_INSET 4

#define COPY_OPACITY 100 /* of the copies around a wrapping board, out of 256 */

struct _SpAtlas
{
  SpTileSet *set;
  SpTiling tiling;
  int *insets;                 /* of each row of a tile */
  GHashTable *tiles;           /* SpLook, plus SP_N_LOOKS for a copy → cairo_surface_t */
  guint32 colours[SP_N_LOOKS]; /* 0 until known */
};

SpAtlas *
sp_atlas_new (SpTileSet *set)
{
  SpAtlas *atlas = g_new0 (SpAtlas, 1);

  atlas->set = sp_tile_set_ref (set);
  atlas->tiles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return atlas;
}

void
sp_atlas_free (SpAtlas *atlas)
{
  sp_tile_set_unref (atlas->set);
  g_hash_table_unref (atlas->tiles);
  g_free (atlas->insets);
  g_free (atlas);
}

/* The rows of an ARGB image follow one another with no padding. Each image here is new or has been
 * flushed. */
static guint32 *
get_pixels (cairo_surface_t *image)
{
  return (guint32 *) cairo_image_surface_get_data (image);
}

static inline guint32
fade (guint32 pixel)
{
  return ((pixel & 0x00ff00ff) * COPY_OPACITY >> 8 & 0x00ff00ff) |
         ((pixel >> 8 & 0x00ff00ff) * COPY_OPACITY & 0xff00ff00);
}

static const guint32 *
get_tile (SpAtlas *atlas, SpLook look, gboolean is_copy)
{
  gpointer key = GINT_TO_POINTER (look + is_copy * SP_N_LOOKS);
  cairo_surface_t *tile = g_hash_table_lookup (atlas->tiles, key);

  if (tile == NULL)
    {
      tile = sp_tile_set_render (atlas->set, look, atlas->tiling);
      for (int i = 0; is_copy && i < atlas->tiling.width * atlas->tiling.height; i++)
        get_pixels (tile)[i] = fade (get_pixels (tile)[i]);
      g_hash_table_insert (atlas->tiles, key, tile);
    }

  return get_pixels (tile);
}

static void
set_tiling (SpAtlas *atlas, SpTiling tiling)
{
  if (tiling.width == atlas->tiling.width && tiling.grid == atlas->tiling.grid)
    return;

  g_hash_table_remove_all (atlas->tiles);
  atlas->tiling = tiling;
  atlas->insets = g_renew (int, atlas->insets, tiling.height);
  for (int y = 0; y < tiling.height; y++)
    atlas->insets[y] = sp_tiling_get_inset (tiling, y);
}

static guint32
sample_colour (SpTileSet *set, SpLook look)
{
  const int side = SAMPLE_PX - 2 * SAMPLE_INSET;
  cairo_surface_t *tile =
    sp_tile_set_render (set, look, sp_tiling_init (SP_GRID_SQUARE, SAMPLE_PX));
  const guint32 *middle = get_pixels (tile) + SAMPLE_INSET * (SAMPLE_PX + 1);
  guint32 colour = 0;

  for (int shift = 0; shift < 32; shift += 8)
    {
      guint32 sum = 0;

      for (int i = 0; i < side * side; i++)
        sum += middle[i / side * SAMPLE_PX + i % side] >> shift & 0xff;
      colour |= sum / (side * side) << shift;
    }

  cairo_surface_destroy (tile);
  return colour | 1 << 24; /* never quite clear, so never 0 */
}

static inline guint32
get_colour (SpAtlas *atlas, SpLook look)
{
  if (G_UNLIKELY (atlas->colours[look] == 0))
    atlas->colours[look] = sample_colour (atlas->set, look);

  return atlas->colours[look];
}

/* Cells side by side, and the image that they go into. */
typedef struct
{
  SpLook looks[SP_SIDE_MAX];
  int n_cells;
  gboolean is_copy;
  int x, y; /* of the first one's box, in the image */

  guint32 *pixels;
  int width, height;
} Run;

/* Each cell fills a fixed span, which takes no loop, and the next cell overwrites the excess. */
static void
paint_flat_run (SpAtlas *atlas, const Run *run)
{
  int px = atlas->tiling.width;
  SpRectangle part = sp_rectangle_intersect (
    (SpRectangle){ run->x, run->y, run->n_cells * px, atlas->tiling.height },
    (SpRectangle){ 0, 0, run->width, run->height });
  guint32 row[(SP_SIDE_MAX + 1) * FILL_PX];

  G_STATIC_ASSERT (FILL_PX >= SP_LEAST_DRAWN_PX);

  for (int i = 0; i < run->n_cells; i++)
    {
      guint32 colour = get_colour (atlas, run->looks[i]);

      colour = run->is_copy ? fade (colour) : colour;
      for (int x = 0; x < FILL_PX; x++)
        row[i * px + x] = colour;
    }

  for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
    memcpy (run->pixels + y * run->width + part.x, row + (part.x - run->x),
            part.width * sizeof *row);
}

/* Copies of a fixed size need no call, which would cost more than a small tile's row itself. */
static inline void
copy_pixels (guint32 *to, const guint32 *from, int count)
{
  if (G_UNLIKELY (count < COPY_PX))
    {
      for (int x = 0; x < count; x++)
        to[x] = from[x];
      return;
    }

  for (int x = 0; x + COPY_PX < count; x += COPY_PX)
    memcpy (to + x, from + x, COPY_PX * sizeof *to);
  memcpy (to + count - COPY_PX, from + count - COPY_PX, COPY_PX * sizeof *to);
}

static void
paint_drawn_run (SpAtlas *atlas, const Run *run)
{
  int px = atlas->tiling.width, stride = run->width;
  int top = MAX (-run->y, 0), bottom = MIN (atlas->tiling.height, run->height - run->y);
  const int *insets = atlas->insets;
  const guint32 *tile = NULL;

  for (int i = 0, x = run->x; i < run->n_cells; i++, x += px)
    {
      guint32 *row = run->pixels + (run->y + top) * stride;

      if (i == 0 || run->looks[i] != run->looks[i - 1])
        tile = get_tile (atlas, run->looks[i], run->is_copy);

      for (int y = top; y < bottom; y++, row += stride)
        {
          int left = MAX (insets[y], -x), right = MIN (px - insets[y], stride - x);

          if (left < right)
            copy_pixels (row + x + left, tile + y * px + left, right - left);
        }
    }
}

/* A run ends with the board's last column, and where copies begin or end. */
static int
find_end_of_run (SpSize size, SpRectangle window, SpPlace place, int end)
{
  end = MIN (end, place.x + size.width - sp_modulo (place.x, size.width));
  if (place.x < window.x + window.width)
    end = MIN (end, place.x < window.x ? window.x : window.x + window.width);

  return end;
}

cairo_surface_t *
sp_atlas_paint (SpAtlas *atlas, SpScene *scene, const SpViewport *viewport, SpRectangle pixels)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  SpTiling tiling = sp_viewport_get_tiling (viewport);
  SpRectangle window = sp_viewport_get_window (viewport);
  SpRectangle places =
    sp_rectangle_intersect (sp_tiling_cover (tiling, pixels), sp_viewport_get_drawn (viewport));
  Run run = { .pixels = get_pixels (image), .width = pixels.width, .height = pixels.height };

  set_tiling (atlas, tiling);
  for (int y = places.y; y < places.y + places.height; y++)
    for (int x = places.x; x < places.x + places.width; x += run.n_cells)
      {
        SpPlace place = { x, y };
        SpRectangle box = sp_tiling_get_box (tiling, place);

        run.n_cells = find_end_of_run (viewport->size, window, place, places.x + places.width) - x;
        run.is_copy = !sp_rectangle_contains (window, x, y);
        run.x = box.x - pixels.x;
        run.y = box.y - pixels.y;
        sp_scene_read (scene, sp_size_find_cell (viewport->size, place), run.n_cells, run.looks);
        (tiling.width < SP_LEAST_DRAWN_PX ? paint_flat_run : paint_drawn_run) (atlas, &run);
      }

  cairo_surface_mark_dirty (image);
  return image;
}

cairo_surface_t *
sp_atlas_paint_whole (SpAtlas *atlas, SpScene *scene, int tile_px)
{
  SpViewport viewport = SP_VIEWPORT_INIT;

  sp_viewport_set_board (&viewport, sp_scene_get_position (scene)->size);
  sp_viewport_zoom (&viewport, tile_px, 0, 0);
  return sp_atlas_paint (atlas, scene, &viewport, sp_viewport_get_bounds (&viewport));
}

cairo_surface_t *
sp_atlas_paint_overview (SpAtlas *atlas, SpScene *scene, int width, int height)
{
  SpSize size = sp_scene_get_position (scene)->size;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = get_pixels (image);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int cell = sp_size_get_cell (size, x * size.width / width, y * size.height / height);

        *pixels++ = get_colour (atlas, sp_scene_get_look (scene, cell));
      }

  cairo_surface_mark_dirty (image);
  return image;
}
