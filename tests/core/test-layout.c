/* Laying mines: safe where promised, uniform elsewhere, and prompt at any density. */

#include <math.h>

#include "sp-test-support.h"

static void
test_numbers (void)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new ("***./*.*./***o");
  const guint8 expected[] = { 9, 9, 9, 2, 9, 8, 9, 3, 9, 9, 9, 2 };

  g_assert_cmpmem (layout->cells, sizeof expected, expected, sizeof expected);
  g_assert_cmpint (layout->size.mines, ==, 8);
  g_assert_cmpint (layout->start, ==, 11);
}

static void
test_fullest_boards (void)
{
  SpRandom random = sp_random_init (1, 0);
  SpSize size = { 5, 4, 11 };
  g_autoptr (SpLayout) huge =
    sp_layout_new_random ((SpSize){ 1000, 1000, 999991 }, 500500, SP_SAFETY_AREA, &random);

  g_assert_cmpint (huge->size.mines, ==, 999991);
  g_assert_cmpint (huge->cells[500500], ==, 0);

  for (int start = 0; start < sp_size_get_cells (size); start++)
    {
      g_autoptr (SpLayout) area = sp_layout_new_random (size, start, SP_SAFETY_AREA, &random);
      g_autoptr (SpLayout) full =
        sp_layout_new_random ((SpSize){ 5, 4, 19 }, start, SP_SAFETY_AREA, &random);

      g_assert_cmpint (area->size.mines, ==, size.mines);
      g_assert_cmpint (area->cells[start], ==, 0);
      g_assert_cmpint (full->size.mines, ==, 19);
      g_assert_false (sp_layout_is_mine (full, start));
    }
}

/* Pearson's test over whole layouts, which sees a bias among pairs of cells too. On 4×4 with three
 * mines, each of the possible layouts is expected DRAWS times. */
#define DRAWS 200

static void
test_uniform (gconstpointer data)
{
  SpSafety safety = GPOINTER_TO_INT (data);
  int n_layouts = safety == SP_SAFETY_AREA ? 120 : 455; /* 3 of 10 cells, or of 15 */
  g_autofree int *counts = g_new0 (int, 1 << 16);
  SpRandom random = sp_random_init (2, 0);
  double chi_square = 0;
  int n_seen = 0;

  for (int i = 0; i < n_layouts * DRAWS; i++)
    {
      g_autoptr (SpLayout) layout = sp_layout_new_random ((SpSize){ 4, 4, 3 }, 1, safety, &random);
      int bits = 0;

      for (int cell = 0; cell < 16; cell++)
        bits |= sp_layout_is_mine (layout, cell) << cell;
      g_assert_cmpint (bits & (safety == SP_SAFETY_AREA ? 0x77 : 0x02), ==, 0);
      counts[bits]++;
    }

  for (int bits = 0; bits < 1 << 16; bits++)
    if (counts[bits] > 0)
      {
        n_seen++;
        chi_square += pow (counts[bits] - DRAWS, 2) / DRAWS;
      }

  /* Within four standard deviations of its mean. */
  g_assert_cmpint (n_seen, ==, n_layouts);
  g_assert_cmpfloat_with_epsilon (chi_square, n_layouts - 1, 4 * sqrt (2 * (n_layouts - 1)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/numbers", test_numbers);
  g_test_add_func ("/layout/fullest-boards", test_fullest_boards);
  g_test_add_data_func ("/layout/uniform/area", GINT_TO_POINTER (SP_SAFETY_AREA), test_uniform);
  g_test_add_data_func ("/layout/uniform/cell", GINT_TO_POINTER (SP_SAFETY_CELL), test_uniform);
  return g_test_run ();
}
