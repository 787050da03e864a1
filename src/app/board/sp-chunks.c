/* The board as render nodes. */

#include "app/board/sp-chunks.h"

#include <string.h>

/* Smaller chunks make a click cheaper and a scroll dearer. */
#define CHUNK_PX 128

typedef struct
{
  gint64 key;
  GskRenderNode *node;
  SpRectangle window; /* the part of the viewport's that it was painted for */
} Chunk;

struct _SpChunks
{
  GHashTable *chunks;  /* by key */
  SpViewport viewport; /* of the last frame */
};

static void
chunk_free (gpointer data)
{
  gsk_render_node_unref (((Chunk *) data)->node);
  g_free (data);
}

static GHashTable *
chunk_table_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, chunk_free);
}

SpChunks *
sp_chunks_new (void)
{
  SpChunks *chunks = g_new (SpChunks, 1);

  *chunks = (SpChunks){ chunk_table_new (), SP_VIEWPORT_INIT };
  return chunks;
}

void
sp_chunks_free (SpChunks *chunks)
{
  g_hash_table_unref (chunks->chunks);
  g_free (chunks);
}

/* The chunks are a tiling of their own, of boxes that are a whole number of columns and rows. */
static SpTiling
get_chunking (SpTiling tiling)
{
  int side = MAX ((CHUNK_PX + tiling.width / 2) / tiling.width, 1);

  return (SpTiling){ SP_GRID_SQUARE, side * tiling.width, side * tiling.pitch,
                     side * tiling.pitch };
}

/* Its low half differs between any two chunks of one view, which is what GLib hashes. */
static gint64
get_key (int x, int y)
{
  return y * (((gint64) 1 << 32) + 1021) + x;
}

void
sp_chunks_damage (SpChunks *chunks, int cell)
{
  SpTiling tiling = sp_viewport_get_tiling (&chunks->viewport);
  SpPlace places[SP_MAX_COPIES];

  if (cell == SP_NO_CELL)
    g_hash_table_remove_all (chunks->chunks);
  if (g_hash_table_size (chunks->chunks) == 0)
    return;

  for (int i = sp_viewport_list_places (&chunks->viewport, cell, places); i-- > 0;)
    {
      SpRectangle hit =
        sp_tiling_cover (get_chunking (tiling), sp_tiling_get_box (tiling, places[i]));

      for (int y = hit.y; y < hit.y + hit.height; y++)
        for (int x = hit.x; x < hit.x + hit.width; x++)
          g_hash_table_remove (chunks->chunks, &(gint64){ get_key (x, y) });
    }
}

GdkTexture *
sp_texture_new_take (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  int stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes =
    g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) height * stride,
                                (GDestroyNotify) cairo_surface_destroy, image);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

GskRenderNode *
sp_image_node_new_take (cairo_surface_t *image, int x, int y, GskRenderer *renderer)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (x, y, cairo_image_surface_get_width (image),
                                               cairo_image_surface_get_height (image));
  GskRenderNode *node;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (renderer))
    {
      g_autoptr (GdkTexture) texture = sp_texture_new_take (image);

      return gsk_texture_node_new (texture, &bounds);
    }

  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, image, x, y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return node;
}

void
sp_chunks_snapshot (SpChunks *chunks, GtkSnapshot *snapshot, GskRenderer *renderer, SpAtlas *atlas,
                    SpScene *scene, const SpViewport *viewport)
{
  g_autoptr (GHashTable) previous = g_steal_pointer (&chunks->chunks);
  SpTiling tiling = sp_viewport_get_tiling (viewport);
  SpTiling chunking = get_chunking (tiling);
  SpRectangle bounds = sp_viewport_get_bounds (viewport);
  SpRectangle seen = sp_rectangle_intersect (sp_viewport_get_view (viewport), bounds);
  SpRectangle wanted = sp_tiling_cover (chunking, seen);

  if (viewport->tile_px != chunks->viewport.tile_px)
    g_hash_table_remove_all (previous);
  *chunks = (SpChunks){ chunk_table_new (), *viewport };

  for (int y = wanted.y; seen.width > 0 && seen.height > 0 && y < wanted.y + wanted.height; y++)
    for (int x = wanted.x; x < wanted.x + wanted.width; x++)
      {
        SpRectangle box = sp_tiling_get_box (chunking, (SpPlace){ x, y });
        SpRectangle pixels = sp_rectangle_intersect (box, bounds);
        Chunk fresh = { get_key (x, y), NULL,
                        sp_rectangle_intersect (
                          sp_rectangle_grow (sp_tiling_cover (tiling, box), 1),
                          sp_viewport_get_window (viewport)) };
        Chunk *chunk = g_hash_table_lookup (previous, &fresh.key);

        if (chunk != NULL && memcmp (&chunk->window, &fresh.window, sizeof fresh.window) == 0)
          g_hash_table_steal (previous, &fresh.key);
        else
          {
            fresh.node = sp_image_node_new_take (sp_atlas_paint (atlas, scene, viewport, pixels),
                                                 pixels.x, pixels.y, renderer);
            chunk = g_memdup2 (&fresh, sizeof fresh);
          }

        g_hash_table_insert (chunks->chunks, &chunk->key, chunk);
        gtk_snapshot_append_node (snapshot, chunk->node);
      }
}
