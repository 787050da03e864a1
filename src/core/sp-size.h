/* A board's size, its limits and its geometry. A cell is the index y * width + x. */

#pragma once

#include <glib.h>

#define SP_NO_CELL (-1)
#define SP_SIDE_MIN 4
#define SP_SIDE_MAX 1000
#define SP_BLOCK_CELLS 9 /* a cell and its neighbours */

typedef struct
{
  int width;
  int height;
  int mines;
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

SpSize sp_size_for_preset (SpPreset preset);
SpPreset sp_size_get_preset (SpSize size);

/* Reads "beginner", "intermediate", "expert" or "WxHxM", within the limits of a new game. */
gboolean sp_size_parse (const char *text, SpSize *size, GError **error);

/* The same within the limits of sp_size_check(). */
gboolean sp_size_parse_any (const char *text, SpSize *size, GError **error);

/* The form that sp_size_parse() reads: a preset's name, or "WxHxM". */
char *sp_size_to_string (SpSize size);

/* For people: "Expert" or "20 × 20, 50 mines", translated. */
char *sp_size_describe (SpSize size);

/* The figures even of a preset: "9 × 9, 10 mines". */
char *sp_size_describe_figures (SpSize size);

/* Checks the wider limits of a board from a file: 1×1 and up, at any density. */
gboolean sp_size_check (SpSize size, GError **error);

/* The number typed in a size field, held to the range. Text that is no number gives @min. */
int sp_size_read_field (const char *text, int min, int max);

static inline gboolean
sp_size_equal (SpSize a, SpSize b)
{
  return a.width == b.width && a.height == b.height && a.mines == b.mines;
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

/* Returns SP_NO_CELL off the board. */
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

/* Lists the neighbours of @cell in reading order and returns how many there are. */
static inline int
sp_size_get_neighbours (SpSize size, int cell, int neighbours[8])
{
  int x = cell % size.width;
  int y = cell / size.width;
  int n = 0;

  for (int j = MAX (y - 1, 0); j <= MIN (y + 1, size.height - 1); j++)
    for (int i = MAX (x - 1, 0); i <= MIN (x + 1, size.width - 1); i++)
      if (i != x || j != y)
        neighbours[n++] = j * size.width + i;

  return n;
}
