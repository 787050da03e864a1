/* The names and measures of the grids. */

#include "core/sp-grid.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const ids[SP_N_GRIDS] = { SP_GRID_IDS };

const char *
sp_grid_get_id (SpGrid grid)
{
  return ids[grid];
}

SpGrid
sp_grid_find (const char *id)
{
  SpGrid grid = SP_GRID_SQUARE;

  while (grid < SP_N_GRIDS && g_ascii_strcasecmp (id, ids[grid]) != 0)
    grid++;

  return grid;
}

const char *
sp_grid_get_title (SpGrid grid)
{
  static const char *const titles[SP_N_GRIDS] = {
    [SP_GRID_SQUARE] = N_ ("Squares"),
    [SP_GRID_HEX] = N_ ("Hexagons"),
    /* Translators: on a board that wraps, each edge is joined to the opposite one. */
    [SP_GRID_SQUARE_WRAP] = N_ ("Wrapping Squares"),
    [SP_GRID_HEX_WRAP] = N_ ("Wrapping Hexagons"),
  };

  return _ (titles[grid]);
}

double
sp_grid_get_row_pitch (SpGrid grid)
{
  return sp_grid_is_hex (grid) ? sqrt (3) / 2 : 1;
}

double
sp_grid_get_cell_height (SpGrid grid)
{
  return 1 / sp_grid_get_row_pitch (grid);
}

SpPoint
sp_grid_get_point (SpGrid grid, double column, double row)
{
  double whole = floor (row);

  return (SpPoint){ column + (sp_grid_is_shifted (grid, (int) whole) ? 0.5 : 0),
                    whole * sp_grid_get_row_pitch (grid) +
                      (row - whole) * sp_grid_get_cell_height (grid) };
}
