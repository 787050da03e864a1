/* A board's size, its limits and its geometry. A cell is the index y * width + x. */

#pragma once

#include "core/sp-grid.h"

#define SP_NO_CELL (-1)
#define SP_SIDE_MIN 4
#define SP_SIDE_MAX 1000
#define SP_BLOCK_CELLS 9 /* a cell and the most neighbours that it can have */

typedef struct
{
  int width;
  int height;
  int mines;
  SpGrid grid;
} SpSize;

typedef struct
{
  int x, y, width, height;
} SpRectangle;

typedef enum
{
  SP_PRESET_BEGINNER,
  SP_PRESET_INTERMEDIATE,
  SP_PRESET_EXPERT,
  SP_PRESET_CUSTOM,
} SpPreset;

#define SP_TOURNAMENT_BEGINNER ((SpSize){ 8, 8, 10 })

/* The levels of tournaments are the square presets, but with that Beginner. Any other size is
 * SP_PRESET_CUSTOM. */
SpSize sp_size_for_level (SpPreset level);
SpPreset sp_size_get_level (SpSize size);

SpSize sp_size_for_preset (SpPreset preset, SpGrid grid);
SpPreset sp_size_get_preset (SpSize size);

/* Translated: "Expert". */
const char *sp_preset_get_title (SpPreset preset);

/* Reads "beginner", "intermediate", "expert" or "WxHxM", within the limits of a new game. The id
 * of a grid may follow; without one, it is on @grid. */
gboolean sp_size_parse (const char *text, SpGrid grid, SpSize *size, GError **error);

/* The same within the limits of sp_size_check(). */
gboolean sp_size_parse_any (const char *text, SpGrid grid, SpSize *size, GError **error);

/* The form that sp_size_parse() reads: "expert", "20x20x50" or "expert hex". */
char *sp_size_to_string (SpSize size);

/* The same with the figures even of a preset, as files have it: "16x16x40 hex". */
char *sp_size_to_header (SpSize size);

/* For people: "Expert", "20 × 20, 50 mines" or "Expert · Hexagons", translated. */
char *sp_size_describe (SpSize size);

/* The figures even of a preset: "9 × 9, 10 mines". */
char *sp_size_describe_figures (SpSize size);

/* Checks the wider limits of a board from a file: at any density, and from 1×1 unless it wraps. */
gboolean sp_size_check (SpSize size, GError **error);

/* The nearest size that a new game may have. An odd height that must be even grows. */
SpSize sp_size_limit (SpSize size);

/* 2 where the height must be even, so that the last row of hexagons fits the first; otherwise 1. */
int sp_size_get_height_step (SpSize size);

/* The number typed in a size field, held to the range. Text that is no number gives @min. */
int sp_size_read_field (const char *text, int min, int max);

static inline gboolean
sp_size_equal (SpSize a, SpSize b)
{
  return a.width == b.width && a.height == b.height && a.mines == b.mines && a.grid == b.grid;
}

static inline int
sp_size_get_cells (SpSize size)
{
  return size.width * size.height;
}

/* The most mines a new game may have: they leave room for a safe first opening. */
static inline int
sp_size_get_max_mines (SpSize size)
{
  return sp_size_get_cells (size) - SP_BLOCK_CELLS;
}

/* Returns SP_NO_CELL off the board, even on one that wraps. */
static inline int
sp_size_get_cell (SpSize size, int x, int y)
{
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? y * size.width + x : SP_NO_CELL;
}

static inline int
sp_size_get_centre (SpSize size)
{
  return sp_size_get_cell (size, size.width / 2, size.height / 2);
}

static inline SpPlace
sp_size_get_place (SpSize size, int cell)
{
  return (SpPlace){ cell % size.width, cell / size.width };
}

/* The cell at @place. Past an edge, that is SP_NO_CELL unless the board wraps. */
static inline int
sp_size_find_cell (SpSize size, SpPlace place)
{
  int cell = sp_size_get_cell (size, place.x, place.y);

  if (cell != SP_NO_CELL || !sp_grid_wraps (size.grid))
    return cell;

  return sp_modulo (place.y, size.height) * size.width + sp_modulo (place.x, size.width);
}

/* Returns SP_NO_CELL if @cell has no neighbour in @direction. */
static inline int
sp_size_get_neighbour (SpSize size, int cell, SpDirection direction)
{
  if (!(sp_grid_get_directions (size.grid) & 1 << direction))
    return SP_NO_CELL;

  return sp_size_find_cell (size,
                            sp_grid_step (size.grid, sp_size_get_place (size, cell), direction));
}

/* Lists the neighbours of @cell in the order of their directions, and returns how many there are.
 */
int sp_size_get_neighbours (SpSize size, int cell, int neighbours[SP_N_DIRECTIONS]);

/* The shortest of the ways along a side of @length that come to the same as @way. */
static inline int
sp_size_shorten_way (SpSize size, int way, int length)
{
  if (!sp_grid_wraps (size.grid) || 2 * ABS (way) <= length)
    return way;

  return way < 0 ? way + length : way - length;
}

/* The shortest way between two places on the board: across in half cells, and down in rows. */
static inline SpPlace
sp_size_get_way (SpSize size, SpPlace from, SpPlace to)
{
  int halves = 2 * (to.x - from.x) + sp_grid_is_shifted (size.grid, to.y) -
               sp_grid_is_shifted (size.grid, from.y);

  return (SpPlace){ sp_size_shorten_way (size, halves, 2 * size.width),
                    sp_size_shorten_way (size, to.y - from.y, size.height) };
}

/* The square of its length, in cell widths. It is 1 or 2 for neighbours, and for no others. */
static inline int
sp_size_get_square_distance (SpSize size, SpPlace from, SpPlace to)
{
  SpPlace way = sp_size_get_way (size, from, to);

  return (way.x * way.x + (sp_grid_is_hex (size.grid) ? 3 : 4) * way.y * way.y) / 4;
}

/* The length of the shortest way between two points on the board. */
double sp_size_get_distance (SpSize size, SpPoint from, SpPoint to);

/* Where the keyboard's cursor gets from @cell by so many @columns and @rows. It keeps its column on
 * the way up or down, and stops at an edge unless the board wraps. */
int sp_size_move_cursor (SpSize size, int cell, int columns, int rows);
