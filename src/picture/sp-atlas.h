/* The tiles of a set at one size, each rasterised when first needed, and pictures of a scene made
 * by copying them. */

#pragma once

#include "picture/sp-scene.h"
#include "picture/sp-tile-set.h"
#include "picture/sp-viewport.h"

typedef struct _SpAtlas SpAtlas;

SpAtlas *sp_atlas_new (SpTileSet *set);
void sp_atlas_free (SpAtlas *atlas);

/* A new ARGB image of some @pixels of the tiling of @viewport, which lie within
 * sp_viewport_get_bounds(). Asking for other tiles than the last drops those. */
cairo_surface_t *sp_atlas_paint (SpAtlas *atlas, SpScene *scene, const SpViewport *viewport,
                                 SpRectangle pixels);

/* The same for all of the board, with tiles @tile_px wide. */
cairo_surface_t *sp_atlas_paint_whole (SpAtlas *atlas, SpScene *scene, int tile_px);

/* A new ARGB image of the whole board, with the colour of one cell in each pixel. */
cairo_surface_t *sp_atlas_paint_overview (SpAtlas *atlas, SpScene *scene, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpAtlas, sp_atlas_free)
