/* A hexagon's pixels are told by its roof alone: each column of them goes down to the roof of the
 * hexagon below. So they fit together at every size, whatever the rounding. */

#include "picture/sp-tiling.h"

#include <math.h>
#include <string.h>

/* Of a hexagon's width. A symbol's corners are empty, so they may stick out. */
#define FACE_SHARE 0.92

/* The height of a tile's roof, by which its box overlaps those of the row above. */
static int
get_roof (SpTiling tiling)
{
  return tiling.height - tiling.pitch;
}

static int
get_shift (SpTiling tiling, int row)
{
  return sp_grid_is_shifted (tiling.grid, row) ? tiling.width / 2 : 0;
}

/* How many pixels lie above the roof in column @x of a tile's box. */
static int
get_depth (SpTiling tiling, int x)
{
  return (2 * get_roof (tiling) * ABS (2 * x + 1 - tiling.width) + tiling.width) /
         (2 * tiling.width);
}

SpTiling
sp_tiling_init (SpGrid grid, int width)
{
  SpTiling tiling = { grid, sp_grid_is_hex (grid) && width > 1 ? width - width % 2 : width };

  tiling.pitch = tiling.height = lround (tiling.width * sp_grid_get_row_pitch (grid));
  if (tiling.width >= SP_LEAST_DRAWN_PX)
    tiling.height =
      lround (tiling.pitch * sp_grid_get_cell_height (grid) / sp_grid_get_row_pitch (grid));

  return tiling;
}

SpRectangle
sp_tiling_get_box (SpTiling tiling, SpPlace place)
{
  return (SpRectangle){ place.x * tiling.width + get_shift (tiling, place.y),
                        place.y * tiling.pitch, tiling.width, tiling.height };
}

SpRectangle
sp_tiling_get_bounds (SpTiling tiling, SpRectangle places)
{
  return (SpRectangle){ places.x * tiling.width, places.y * tiling.pitch,
                        places.width * tiling.width + get_shift (tiling, 1),
                        places.height * tiling.pitch + get_roof (tiling) };
}

SpRectangle
sp_tiling_get_face (SpTiling tiling, SpRectangle box)
{
  int inset = sp_grid_is_hex (tiling.grid) ? (int) (box.width * (1 - FACE_SHARE) / 2 + 0.25) : 0;
  int side = box.width - 2 * inset;

  return (SpRectangle){ box.x + inset, box.y + (box.height - side) / 2, side, side };
}

int
sp_tiling_get_inset (SpTiling tiling, int y)
{
  int depth = y < tiling.pitch ? y : y - tiling.pitch;
  int inset = 0;

  while (inset < tiling.width / 2 && get_depth (tiling, inset) > depth)
    inset++;

  return y < tiling.pitch ? inset : tiling.width / 2 - inset;
}

SpPlace
sp_tiling_find (SpTiling tiling, int x, int y)
{
  int row = sp_divide_down (y, tiling.pitch);

  if (y - row * tiling.pitch <
      get_depth (tiling, sp_modulo (x - get_shift (tiling, row), tiling.width)))
    row--;

  return (SpPlace){ sp_divide_down (x - get_shift (tiling, row), tiling.width), row };
}

SpRectangle
sp_tiling_cover (SpTiling tiling, SpRectangle pixels)
{
  int x = sp_divide_down (pixels.x - get_shift (tiling, 1), tiling.width);
  int y = sp_divide_down (pixels.y - get_roof (tiling), tiling.pitch);

  return (SpRectangle){ x, y, sp_divide_down (pixels.x + pixels.width - 1, tiling.width) + 1 - x,
                        sp_divide_down (pixels.y + pixels.height - 1, tiling.pitch) + 1 - y };
}

int
sp_tiling_list_sides (SpGrid grid, SpDirection directions[SP_MAX_SIDES])
{
  static const SpDirection sides[2][SP_MAX_SIDES] = {
    { SP_UP, SP_RIGHT, SP_DOWN, SP_LEFT },
    { SP_UP_RIGHT, SP_RIGHT, SP_DOWN_RIGHT, SP_DOWN_LEFT, SP_LEFT, SP_UP_LEFT },
  };

  memcpy (directions, sides[sp_grid_is_hex (grid)], sizeof sides[0]);
  return sp_grid_is_hex (grid) ? 6 : 4;
}

/* Lists the corner at which each side begins, and returns how many there are. */
static int
list_corners (SpTiling tiling, SpRectangle box, double outset, SpPoint corners[SP_MAX_SIDES])
{
  double rise = outset * sp_grid_get_cell_height (tiling.grid);
  double left = box.x - outset, right = box.x + box.width + outset;
  double top = box.y - rise, bottom = box.y + box.height + rise;
  double middle = (left + right) / 2, roof = get_roof (tiling) + rise / 2;
  SpPoint shapes[2][SP_MAX_SIDES] = {
    { { left, top }, { right, top }, { right, bottom }, { left, bottom } },
    { { middle, top },
      { right, top + roof },
      { right, bottom - roof },
      { middle, bottom },
      { left, bottom - roof },
      { left, top + roof } },
  };

  memcpy (corners, shapes[sp_grid_is_hex (tiling.grid)], sizeof shapes[0]);
  return sp_tiling_list_sides (tiling.grid, (SpDirection[SP_MAX_SIDES]){ 0 });
}

void
sp_tiling_trace (SpTiling tiling, cairo_t *cr, SpRectangle box, double outset)
{
  SpPoint corners[SP_MAX_SIDES];
  int n = list_corners (tiling, box, outset, corners);

  cairo_new_sub_path (cr);
  for (int i = 0; i < n; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

void
sp_tiling_trace_sides (SpTiling tiling, cairo_t *cr, SpRectangle box, guint sides, double outset)
{
  SpPoint corners[SP_MAX_SIDES];
  int n = list_corners (tiling, box, outset, corners);

  for (int i = 0; i < n; i++)
    if (sides & 1 << i)
      {
        SpPoint from = corners[i], to = corners[(i + 1) % n], next = corners[(i + 2) % n];

        if (sides & 1 << (i + n - 1) % n)
          cairo_move_to (cr, from.x, from.y);
        else
          cairo_move_to (cr, 2 * from.x - to.x, 2 * from.y - to.y);

        cairo_line_to (cr, to.x, to.y);
        if (sides & 1 << (i + 1) % n)
          cairo_line_to (cr, (to.x + next.x) / 2, (to.y + next.y) / 2);
        else
          cairo_line_to (cr, 2 * to.x - from.x, 2 * to.y - from.y);
      }
}
