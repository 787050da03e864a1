/* The tiles of a set at one size, each rasterised when first needed, and pictures of a scene made
 * by copying them. */

#pragma once

#include "picture/sp-scene.h"
#include "picture/sp-tile-set.h"

typedef struct _SpAtlas SpAtlas;

SpAtlas *sp_atlas_new (SpTileSet *set);
void sp_atlas_free (SpAtlas *atlas);

/* A new ARGB image of the columns and rows in @cells, at @tile_px pixels to a cell. Asking for
 * another size than the last drops the tiles of that one. */
cairo_surface_t *sp_atlas_paint (SpAtlas *atlas, SpScene *scene, SpRectangle cells, int tile_px);

/* A new ARGB image of the whole board, with the colour of one cell in each pixel. */
cairo_surface_t *sp_atlas_paint_overview (SpAtlas *atlas, SpScene *scene, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpAtlas, sp_atlas_free)
