/* Hexagons in whole pixels, and the rolling of a board that wraps. */

#include <math.h>

#include "picture/sp-viewport.h"
#include "sp-test-support.h"

static gboolean
has_pixel (SpTiling tiling, SpPlace place, int x, int y)
{
  SpRectangle box = sp_tiling_get_box (tiling, place);
  int inset;

  if (!sp_rectangle_contains (box, x, y))
    return FALSE;

  inset = sp_tiling_get_inset (tiling, y - box.y);
  return x >= box.x + inset && x < box.x + box.width - inset;
}

static double
get_distance (SpTiling tiling, SpPlace place, int x, int y)
{
  SpRectangle box = sp_tiling_get_box (tiling, place);

  return hypot (x + 0.5 - box.x - box.width / 2.0, y + 0.5 - box.y - box.height / 2.0);
}

/* The tile that paints a pixel is the one that a click there finds, and has the nearest middle. */
static void
check_pixel (SpTiling tiling, int x, int y)
{
  SpPlace found = sp_tiling_find (tiling, x, y);

  g_assert_true (has_pixel (tiling, found, x, y));
  g_assert_true (sp_rectangle_contains (sp_tiling_cover (tiling, (SpRectangle){ x, y, 1, 1 }),
                                        found.x, found.y));
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    if (sp_grid_get_directions (tiling.grid) & 1 << direction)
      {
        SpPlace other = sp_grid_step (tiling.grid, found, direction);

        g_assert_false (has_pixel (tiling, other, x, y));
        g_assert_cmpfloat (get_distance (tiling, found, x, y), <,
                           get_distance (tiling, other, x, y) + 1.5);
      }
}

static void
test_every_pixel_is_in_one_hexagon (void)
{
  for (int width = 1; width <= 2 * SP_MOST_TILE_SIZE; width += 1 + width / 40 * 7)
    {
      SpTiling tiling = sp_tiling_init (SP_GRID_HEX, width);

      for (int y = -tiling.pitch; y < tiling.pitch; y++)
        for (int x = -1; x <= tiling.width; x++)
          check_pixel (tiling, x, y);
    }
}

static int
find_cell (const SpViewport *viewport, SpRectangle box)
{
  int column, row;

  sp_viewport_locate (viewport, box.x + box.width / 2.0, box.y + box.height / 2.0, 1, &column,
                      &row);
  return sp_size_get_cell (viewport->size, column, row);
}

/* However far it has rolled, each cell's neighbours lie around it, as themselves or as copies. */
static void
test_rolling (gconstpointer data)
{
  SpSize size = { 7, 6, 1, GPOINTER_TO_INT (data) };
  SpViewport viewport = SP_VIEWPORT_INIT;
  SpRandom random = sp_random_init (1, 0);
  int n_rolled = 0;

  sp_viewport_set_board (&viewport, size);
  sp_viewport_set_view (&viewport, 500, 400, 1);
  for (int turn = 0; turn < 100; turn++)
    {
      sp_viewport_scroll_to (&viewport, (int) sp_random_below (&random, 2000) - 1000,
                             (int) sp_random_below (&random, 2000) - 1000);
      n_rolled += viewport.across.first != 0;
      for (int cell = 0; cell < sp_size_get_cells (size); cell++)
        {
          SpPlace place = sp_viewport_get_place (&viewport, cell);

          g_assert_cmpint (find_cell (&viewport, sp_viewport_get_cell_box (&viewport, cell)), ==,
                           cell);
          for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
            if (sp_grid_get_directions (size.grid) & 1 << direction)
              g_assert_cmpint (
                find_cell (&viewport, sp_viewport_get_box (
                                        &viewport, sp_grid_step (size.grid, place, direction))),
                ==, sp_size_get_neighbour (size, cell, direction));
        }
    }

  g_assert_cmpint (n_rolled > 0, ==, sp_grid_wraps (size.grid));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiling/every-pixel-is-in-one-hexagon", test_every_pixel_is_in_one_hexagon);
  sp_test_add_grids ("/tiling/rolling/", test_rolling);
  return g_test_run ();
}
