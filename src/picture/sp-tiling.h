/* The endless grid in whole pixels, each of which lies in exactly one tile. The box of the place
 * 0, 0 has its top left corner at the origin. */

#pragma once

#include <cairo.h>

#include "core/sp-size.h"

/* Below this width no drawing can be made out. A tile is then one flat colour, and a hexagon is a
 * plain brick. */
#define SP_LEAST_DRAWN_PX 7

#define SP_MAX_SIDES 6

/* A plain value. */
typedef struct
{
  SpGrid grid;
  int width;  /* of a tile, and from one column to the next */
  int height; /* of a tile */
  int pitch;  /* from one row to the next */
} SpTiling;

/* Hexagons have an even width, so that both kinds of row can share their tiles: an odd @width but 1
 * is rounded down. */
SpTiling sp_tiling_init (SpGrid grid, int width);

/* The pixels around one tile, and around the columns and rows in @places. */
SpRectangle sp_tiling_get_box (SpTiling tiling, SpPlace place);
SpRectangle sp_tiling_get_bounds (SpTiling tiling, SpRectangle places);

/* The square for a symbol, in the middle of a tile's @box. */
SpRectangle sp_tiling_get_face (SpTiling tiling, SpRectangle box);

/* How many pixels at either end of row @y of a tile's box belong to other tiles. */
int sp_tiling_get_inset (SpTiling tiling, int y);

/* The tile that has the pixel (@x, @y). */
SpPlace sp_tiling_find (SpTiling tiling, int x, int y);

/* The columns and rows of all the tiles that may have any of @pixels. */
SpRectangle sp_tiling_cover (SpTiling tiling, SpRectangle pixels);

/* Lists the direction in which each side of a cell faces, clockwise, and returns how many there
 * are. A set of sides has a bit for each, in this order. */
int sp_tiling_list_sides (SpGrid grid, SpDirection directions[SP_MAX_SIDES]);

/* Adds to the path of @cr the outline of the tile in @box, moved outwards by @outset. */
void sp_tiling_trace (SpTiling tiling, cairo_t *cr, SpRectangle box, double outset);

/* The same for some of its @sides. Where a run of them ends, it goes straight on out of the tile.
 */
void sp_tiling_trace_sides (SpTiling tiling, cairo_t *cr, SpRectangle box, guint sides,
                            double outset);

/* Their common part. If there is none, a side of it is 0. */
static inline SpRectangle
sp_rectangle_intersect (SpRectangle a, SpRectangle b)
{
  int x = MAX (a.x, b.x), y = MAX (a.y, b.y);

  return (SpRectangle){ x, y, MAX (MIN (a.x + a.width, b.x + b.width) - x, 0),
                        MAX (MIN (a.y + a.height, b.y + b.height) - y, 0) };
}

static inline SpRectangle
sp_rectangle_grow (SpRectangle rectangle, int by)
{
  return (SpRectangle){ rectangle.x - by, rectangle.y - by, rectangle.width + 2 * by,
                        rectangle.height + 2 * by };
}

static inline gboolean
sp_rectangle_contains (SpRectangle rectangle, int x, int y)
{
  return x >= rectangle.x && y >= rectangle.y && x < rectangle.x + rectangle.width &&
         y < rectangle.y + rectangle.height;
}
