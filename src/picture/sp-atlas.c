/* Pictures of a scene. Tiles never overlap, so a picture is made by copying rows of pixels, with
 * no blending and no scaling. */

#include "picture/sp-atlas.h"

#include <string.h>

/* Below this size no drawing can be made out, and each look is one flat colour. */
#define MIN_DRAWN_PX 7

/* Pixels that are written in one go. */
#define FILL_PX 8
#define COPY_PX 4

/* The flat colour is the mean of the middle of a tile of this size, where its symbol is. */
#define SAMPLE_PX 16
#define SAMPLE_INSET 4

struct _SpAtlas
{
  SpTileSet *set;
  int tile_px;
  GHashTable *tiles;           /* SpLook → cairo_surface_t */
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
  g_free (atlas);
}

/* The rows of an ARGB image follow one another with no padding. Each image here is new or has been
 * flushed. */
static guint32 *
get_pixels (cairo_surface_t *image)
{
  return (guint32 *) cairo_image_surface_get_data (image);
}

static const guint32 *
get_tile (SpAtlas *atlas, SpLook look)
{
  cairo_surface_t *tile = g_hash_table_lookup (atlas->tiles, GINT_TO_POINTER (look));

  if (tile == NULL)
    {
      tile = sp_tile_set_render (atlas->set, look, atlas->tile_px);
      g_hash_table_insert (atlas->tiles, GINT_TO_POINTER (look), tile);
    }

  return get_pixels (tile);
}

static guint32
sample_colour (SpTileSet *set, SpLook look)
{
  const int side = SAMPLE_PX - 2 * SAMPLE_INSET;
  cairo_surface_t *tile = sp_tile_set_render (set, look, SAMPLE_PX);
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

/* Each cell fills a fixed span, which takes no loop, and the next cell overwrites the excess. */
static void
paint_flat_row (SpAtlas *atlas, const SpLook *looks, int n_cells, guint32 *pixels)
{
  gsize px = atlas->tile_px;
  gsize width = n_cells * px;
  guint32 row[(SP_SIDE_MAX + 1) * FILL_PX];

  G_STATIC_ASSERT (FILL_PX >= MIN_DRAWN_PX);

  for (int i = 0; i < n_cells; i++)
    {
      guint32 colour = get_colour (atlas, looks[i]);

      for (gsize x = 0; x < FILL_PX; x++)
        row[i * px + x] = colour;
    }

  for (gsize y = 0; y < px; y++)
    memcpy (pixels + y * width, row, width * sizeof *pixels);
}

/* Copies of a fixed size need no call, which would cost more than a small tile's row itself. */
static inline void
copy_pixels (guint32 *to, const guint32 *from, gsize count)
{
  G_STATIC_ASSERT (COPY_PX <= MIN_DRAWN_PX);

  for (gsize x = 0; x + COPY_PX < count; x += COPY_PX)
    memcpy (to + x, from + x, COPY_PX * sizeof *to);
  memcpy (to + count - COPY_PX, from + count - COPY_PX, COPY_PX * sizeof *to);
}

static void
paint_drawn_row (SpAtlas *atlas, const SpLook *looks, int n_cells, guint32 *pixels)
{
  gsize px = atlas->tile_px;
  const guint32 *tile = NULL;

  for (int i = 0; i < n_cells; i++)
    {
      if (i == 0 || looks[i] != looks[i - 1])
        tile = get_tile (atlas, looks[i]);

      for (gsize y = 0; y < px; y++)
        copy_pixels (pixels + (y * n_cells + i) * px, tile + y * px, px);
    }
}

cairo_surface_t *
sp_atlas_paint (SpAtlas *atlas, SpScene *scene, SpRectangle cells, int tile_px)
{
  SpSize size = sp_scene_get_position (scene)->size;
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cells.width * tile_px, cells.height * tile_px);
  SpLook looks[SP_SIDE_MAX];

  if (tile_px != atlas->tile_px)
    g_hash_table_remove_all (atlas->tiles);
  atlas->tile_px = tile_px;

  for (int y = 0; y < cells.height; y++)
    {
      guint32 *pixels = get_pixels (image) + (gsize) y * cells.width * tile_px * tile_px;

      sp_scene_read (scene, sp_size_get_cell (size, cells.x, cells.y + y), cells.width, looks);
      if (tile_px < MIN_DRAWN_PX)
        paint_flat_row (atlas, looks, cells.width, pixels);
      else
        paint_drawn_row (atlas, looks, cells.width, pixels);
    }

  cairo_surface_mark_dirty (image);
  return image;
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
