/* The board as render nodes, one for each chunk of the tiling in view. GTK repaints only where
 * a node differs from the last frame's, so a move costs a chunk and not the window. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-atlas.h"
#include "picture/sp-viewport.h"

typedef struct _SpChunks SpChunks;

SpChunks *sp_chunks_new (void);
void sp_chunks_free (SpChunks *chunks);

/* Drops the chunks that show @cell, or every chunk for SP_NO_CELL. */
void sp_chunks_damage (SpChunks *chunks, int cell);

/* Appends the chunks in view, in device pixels from the tiling's origin, and drops the
 * others. */
void sp_chunks_snapshot (SpChunks *chunks, GtkSnapshot *snapshot, GskRenderer *renderer,
                         SpAtlas *atlas, SpScene *scene, const SpViewport *viewport);

/* Takes the ARGB @image. */
GdkTexture *sp_texture_new_take (cairo_surface_t *image);

/* Likewise, as a node at (@x, @y) that @renderer can draw without converting it in every frame. */
GskRenderNode *sp_image_node_new_take (cairo_surface_t *image, int x, int y, GskRenderer *renderer);
