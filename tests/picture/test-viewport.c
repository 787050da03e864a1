/* Fitting, zooming and scrolling. */

#include "picture/sp-viewport.h"

static SpViewport
viewport_init (SpSize size, int width, int height, double scale)
{
  SpViewport viewport = SP_VIEWPORT_INIT;

  sp_viewport_set_board (&viewport, size);
  sp_viewport_set_view (&viewport, width * scale, height * scale, scale);
  return viewport;
}

static int
locate (const SpViewport *viewport, double x, double y)
{
  int column, row;

  sp_viewport_locate (viewport, x, y, 1, &column, &row);
  return sp_size_get_cell (viewport->size, column, row);
}

static void
test_fit (void)
{
  SpViewport expert = viewport_init ((SpSize){ 30, 16 }, 1000, 500, 1);
  SpViewport huge = viewport_init ((SpSize){ 1000, 1000 }, 1000, 500, 2);

  g_assert_cmpint (expert.tile_px, ==, 30);
  g_assert_cmpint (expert.across.offset, ==, 50);
  g_assert_false (sp_viewport_overflows (&expert));

  g_assert_cmpint (huge.tile_px, ==, 32);
  g_assert_cmpint (locate (&huge, 20, 20), ==, 0);
  g_assert_true (sp_viewport_overflows (&huge));

  sp_viewport_fit (&huge);
  g_assert_cmpint (huge.tile_px, ==, 1);
  sp_viewport_fit (&huge);
  g_assert_cmpint (huge.tile_px, ==, 32);
}

/* At every scale the tiles are all of one size, and every pixel of the board is in exactly one. */
static void
test_no_seams_or_gaps (void)
{
  for (int percent = 100; percent <= 200; percent += 25)
    {
      SpViewport viewport = viewport_init ((SpSize){ 9, 9 }, 333, 287, percent / 100.0);
      SpRectangle first = sp_viewport_get_cell_box (&viewport, 0);

      for (int i = 0; i < 9 * first.width; i++)
        g_assert_cmpint (locate (&viewport, first.x + i, first.y + i), ==, i / first.width * 10);

      g_assert_cmpint (locate (&viewport, first.x - 0.01, first.y), ==, SP_NO_CELL);
      g_assert_cmpint (locate (&viewport, first.x + 9 * first.width, first.y), ==, SP_NO_CELL);
    }
}

static void
test_zoom_about_a_point (void)
{
  SpViewport viewport = viewport_init ((SpSize){ 1000, 1000 }, 800, 600, 1);
  int cell;

  sp_viewport_centre (&viewport, 500.5, 500.5);
  cell = locate (&viewport, 400, 300);
  g_assert_cmpint (cell, ==, 500500);
  for (int i = 0; i < 20; i++)
    {
      sp_viewport_zoom (&viewport, sp_viewport_step_zoom (&viewport, 1), 400, 300);
      g_assert_cmpint (locate (&viewport, 400, 300), ==, cell);
    }

  g_assert_cmpint (viewport.tile_px, ==, 128);
  for (int i = 0; i < 40; i++)
    sp_viewport_zoom (&viewport, sp_viewport_step_zoom (&viewport, -1), 400, 300);
  g_assert_cmpint (viewport.tile_px, ==, 1);
  g_assert_cmpint (sp_viewport_get_visible (&viewport).width, ==, 800);
}

static void
test_zoom_steps (void)
{
  static const int wanted[] = { 16, 24, 32, 48 };
  SpViewport viewport = viewport_init ((SpSize){ 30, 16 }, 1600, 1200, 2);
  guint n_met = 0;

  sp_viewport_zoom (&viewport, 27, 0, 0);
  for (int n_steps = 1; n_steps < 20 && n_met < G_N_ELEMENTS (wanted); n_steps++)
    n_met += sp_viewport_step_zoom (&viewport, n_steps) == 2 * wanted[n_met];

  g_assert_cmpuint (n_met, ==, G_N_ELEMENTS (wanted));
  g_assert_cmpint (sp_viewport_step_zoom (&viewport, -1), ==, 24);
  g_assert_cmpint (sp_viewport_step_zoom (&viewport, -99), ==, 1);
}

static void
test_a_fixed_size_outlasts_boards_and_views (void)
{
  SpViewport viewport = viewport_init ((SpSize){ 8, 8 }, 800, 600, 1);
  int width, height;

  sp_viewport_fix (&viewport, 24);
  sp_viewport_set_board (&viewport, (SpSize){ 30, 16 });
  sp_viewport_set_view (&viewport, 300, 300, 1.5);
  g_assert_cmpint (viewport.tile_px, ==, 36);

  sp_viewport_get_fixed_view (&viewport, &width, &height);
  sp_viewport_set_view (&viewport, width * 1.5, height * 1.5, 1.5);
  g_assert_false (sp_viewport_overflows (&viewport));
  sp_viewport_set_view (&viewport, (width - 1) * 1.5, height * 1.5, 1.5);
  g_assert_true (sp_viewport_overflows (&viewport));

  sp_viewport_fix (&viewport, 0);
  g_assert_false (sp_viewport_overflows (&viewport));
}

static void
test_outside_the_view_is_off_the_board (void)
{
  SpViewport viewport = viewport_init ((SpSize){ 1000, 1000 }, 800, 600, 1);

  sp_viewport_centre (&viewport, 500, 500);
  g_assert_cmpint (locate (&viewport, -1, 300), ==, SP_NO_CELL);
  g_assert_cmpint (locate (&viewport, 400, 600), ==, SP_NO_CELL);
}

static void
test_reveal (void)
{
  static const int cells[] = { 0, 45, 999, 999999, 500000, 123456 };
  SpViewport viewport = viewport_init ((SpSize){ 1000, 1000 }, 800, 600, 1.5);

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      SpRectangle box;

      sp_viewport_reveal (&viewport, cells[i]);
      box = sp_viewport_get_cell_box (&viewport, cells[i]);
      g_assert_cmpint (locate (&viewport, box.x, box.y), ==, cells[i]);
      g_assert_cmpint (locate (&viewport, box.x + box.width - 1, box.y + box.height - 1), ==,
                       cells[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/fit", test_fit);
  g_test_add_func ("/viewport/no-seams-or-gaps", test_no_seams_or_gaps);
  g_test_add_func ("/viewport/zoom-about-a-point", test_zoom_about_a_point);
  g_test_add_func ("/viewport/outside-the-view-is-off-the-board",
                   test_outside_the_view_is_off_the_board);
  g_test_add_func ("/viewport/zoom-steps", test_zoom_steps);
  g_test_add_func ("/viewport/a-fixed-size-outlasts-boards-and-views",
                   test_a_fixed_size_outlasts_boards_and_views);
  g_test_add_func ("/viewport/reveal", test_reveal);
  return g_test_run ();
}
