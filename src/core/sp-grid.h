/* The shape of the cells, and what lies beyond a board's edge. Hexagons stand on a corner and lie
 * in rows, with odd rows half a cell to the right. sp-size.h applies a grid to a board. */

#pragma once

#include <glib.h>

/* Stored games hold these values. */
typedef enum
{
  SP_GRID_SQUARE,
  SP_GRID_HEX,
  SP_GRID_SQUARE_WRAP,
  SP_GRID_HEX_WRAP,
  SP_N_GRIDS,
} SpGrid;

/* The items of an array of their names, in files and on the command line. */
#define SP_GRID_IDS "square", "hex", "square-wrap", "hex-wrap"

/* In reading order, so that two which add up to 7 are opposite. */
typedef enum
{
  SP_UP_LEFT,
  SP_UP,
  SP_UP_RIGHT,
  SP_LEFT,
  SP_RIGHT,
  SP_DOWN_LEFT,
  SP_DOWN,
  SP_DOWN_RIGHT,
  SP_N_DIRECTIONS,
} SpDirection;

/* A column and a row of the endless grid, which goes on past every edge of a board. */
typedef struct
{
  int x, y;
} SpPlace;

/* A point on the plane, in cell widths from the top left corner of the board. */
typedef struct
{
  double x, y;
} SpPoint;

const char *sp_grid_get_id (SpGrid grid);

/* SP_N_GRIDS if none has that @id, in any letter case. */
SpGrid sp_grid_find (const char *id);

/* Translated: "Wrapping Hexagons". */
const char *sp_grid_get_title (SpGrid grid);

/* From one row to the next, and from the top of a cell to its bottom, in cell widths. */
double sp_grid_get_row_pitch (SpGrid grid);
double sp_grid_get_cell_height (SpGrid grid);

/* Where the pointer is, from a @column and a @row as records have them: the whole parts name its
 * cell, and the fractions are its place in the box around that cell. */
SpPoint sp_grid_get_point (SpGrid grid, double column, double row);

static inline gboolean
sp_grid_is_hex (SpGrid grid)
{
  return grid == SP_GRID_HEX || grid == SP_GRID_HEX_WRAP;
}

static inline gboolean
sp_grid_wraps (SpGrid grid)
{
  return grid == SP_GRID_SQUARE_WRAP || grid == SP_GRID_HEX_WRAP;
}

/* Whether the cells of @row lie half a cell to the right. */
static inline gboolean
sp_grid_is_shifted (SpGrid grid, int row)
{
  return sp_grid_is_hex (grid) && row % 2 != 0;
}

/* The directions in which a cell has neighbours, with a bit for each. */
static inline guint8
sp_grid_get_directions (SpGrid grid)
{
  return sp_grid_is_hex (grid) ? 0xff & ~(1 << SP_UP | 1 << SP_DOWN) : 0xff;
}

static inline int
sp_grid_count_directions (SpGrid grid)
{
  return __builtin_popcount (sp_grid_get_directions (grid));
}

/* The place next to @from in @direction, which must be one of the grid's. */
static inline SpPlace
sp_grid_step (SpGrid grid, SpPlace from, SpDirection direction)
{
  static const SpPlace steps[SP_N_DIRECTIONS] = {
    { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 },
  };
  SpPlace step = steps[direction];

  if (sp_grid_is_hex (grid) && step.y != 0)
    step.x = sp_grid_is_shifted (grid, from.y) - (step.x < 0);

  return (SpPlace){ from.x + step.x, from.y + step.y };
}

/* Division that rounds down, and its remainder, which is never negative. */
static inline int
sp_modulo (int value, int divisor)
{
  int rest = value % divisor;

  return rest < 0 ? rest + divisor : rest;
}

static inline int
sp_divide_down (int value, int divisor)
{
  return (value - sp_modulo (value, divisor)) / divisor;
}
