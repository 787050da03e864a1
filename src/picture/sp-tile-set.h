/* A set of SVG pictures, and how they are layered into the tile for a look. */

#pragma once

#include <gio/gio.h>

#include "picture/sp-look.h"
#include "picture/sp-tiling.h"

typedef struct _SpTileSet SpTileSet;

/* The built-in set that fills in for whatever another lacks. */
#define SP_TILES_DEFAULT "modern"

typedef enum
{
  SP_PALETTE_DARK = 1 << 0,
  SP_PALETTE_CONTRAST = 1 << 1,
} SpPalette;

/* @name is a folder of data/tiles. Pictures are parsed when first drawn. */
SpTileSet *sp_tile_set_new (const char *name, SpPalette palette);
SpTileSet *sp_tile_set_ref (SpTileSet *set);
void sp_tile_set_unref (SpTileSet *set);

/* Replaces pictures by the player's own from @folder, before any is drawn. Those that are missing
 * or broken stay as they were, and @error then names them. A folder without hexagons is for
 * squares alone. */
gboolean sp_tile_set_load_folder (SpTileSet *set, const char *folder, GError **error);

/* A new ARGB image of a tile's whole box, drawn at that very size. */
cairo_surface_t *sp_tile_set_render (SpTileSet *set, SpLook look, SpTiling tiling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpTileSet, sp_tile_set_unref)
