/* The board as render nodes. */

#include "app/board/sp-chunks.h"

/* Smaller chunks make a click cheaper and a scroll dearer. */
#define CHUNK_PX 128

struct _SpChunks
{
  GHashTable *nodes; /* a chunk's top left cell → GskRenderNode */
  int tile_px;
  int side; /* of a chunk, in cells */
};

static GHashTable *
node_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gsk_render_node_unref);
}

SpChunks *
sp_chunks_new (void)
{
  SpChunks *chunks = g_new0 (SpChunks, 1);

  chunks->nodes = node_table_new ();
  chunks->side = 1;
  return chunks;
}

void
sp_chunks_free (SpChunks *chunks)
{
  g_hash_table_unref (chunks->nodes);
  g_free (chunks);
}

static int
round_down (const SpChunks *chunks, int index)
{
  return index - index % chunks->side;
}

void
sp_chunks_damage (SpChunks *chunks, SpSize size, int cell)
{
  int corner = sp_size_get_cell (size, round_down (chunks, cell % size.width),
                                 round_down (chunks, cell / size.width));

  if (cell == SP_NO_CELL)
    g_hash_table_remove_all (chunks->nodes);
  else
    g_hash_table_remove (chunks->nodes, GINT_TO_POINTER (corner));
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
  g_autoptr (GHashTable) previous = g_steal_pointer (&chunks->nodes);
  SpRectangle visible = sp_viewport_get_visible (viewport);
  SpSize size = viewport->size;
  int px = viewport->tile_px;

  if (px != chunks->tile_px)
    g_hash_table_remove_all (previous);
  *chunks = (SpChunks){ node_table_new (), px, MAX ((CHUNK_PX + px / 2) / px, 1) };

  for (int y = round_down (chunks, visible.y); y < visible.y + visible.height; y += chunks->side)
    for (int x = round_down (chunks, visible.x); x < visible.x + visible.width; x += chunks->side)
      {
        SpRectangle cells = { x, y, MIN (chunks->side, size.width - x),
                              MIN (chunks->side, size.height - y) };
        gpointer corner = GINT_TO_POINTER (sp_size_get_cell (size, x, y));
        gpointer node;

        if (!g_hash_table_steal_extended (previous, corner, NULL, &node))
          node = sp_image_node_new_take (sp_atlas_paint (atlas, scene, cells, px), x * px, y * px,
                                         renderer);

        g_hash_table_insert (chunks->nodes, corner, node);
        gtk_snapshot_append_node (snapshot, node);
      }
}
