/* The table of patterns, and that each is recognised however the board is turned or mirrored. */

#include "solver/proving/sp-hint.h"
#include "sp-test-games.h"
#include "sp-test-positions.h"

/* A '*' is a mine that was hit, and so is known without a proof. */
static const struct
{
  const char *id, *picture;
  int mines;
} cases[] = {
  { "numbers", "HH/HH", 1 },
  { "full-number", "1HH", 1 },
  { "finished-number", "H1*", 1 },
  { "1-1", "HHHH/111H", 2 },
  { "1-1-plus", "HHHH/11HH", 2 },
  { "1-2", "HHHHH/H123H", 4 },
  { "1-2-plus", "HHHHH/H14HH/HHHHH", 6 },
  { "1-2-1", "HHHHH/H121H", 2 },
  { "1-2-2-1", "HHHH/1221", 2 },
  { "two-numbers", "HHH/22H/HHH", 2 },
  { "hidden-1-1", "HHHH/33HH/**HH", 4 },
  { "hidden-1-2", "HHHHH/H355H/H***H", 7 },
  { "hidden-1-2-1", "HHH/353/***", 5 },
  { "hole", "HHHHH/HH1HH/H111H", 2 },
  { "triangle", "HHH/11H/H1H", 1 },
  { "1-3-1", "HHHH/H31H/H1HH/HHHH", 4 },
  { "2-2-2", "HHHH/H35*/H5**/H***", 10 },
  { "2-between-1s", "HHH*HHH/H1H3H1H", 3 },
  { "three-numbers", "HHH*HHH/H2H6H2H/HHH*HHH", 6 },
  { "chain", "1H1HH/H23HH/HHHHH", 5 },
  { "what-if", "HHHHH/23HHH/H2HHH", 5 },
  { "last-mines", "1HHH/HHHH", 1 },
  { "groups", "1HHHH1/HHHHHH", 2 },
  { "forced-guess", "1H/HH", 1 },
  { "safest-cell", "H1HHHHH", 2 },
  { "fifty-fifty", "HH/11/00", 1 },
};

/* The three bits of @symmetry mirror left to right, mirror top to bottom, and swap the two. */
static SpPosition *
transform (const SpPosition *position, int symmetry)
{
  SpSize from = position->size;
  SpSize to = symmetry & 4 ? (SpSize){ from.height, from.width, from.mines } : from;
  SpPosition *image = sp_position_new (to);

  for (int cell = 0; cell < sp_size_get_cells (from); cell++)
    {
      int x = symmetry & 1 ? from.width - 1 - cell % from.width : cell % from.width;
      int y = symmetry & 2 ? from.height - 1 - cell / from.width : cell / from.width;

      image->cells[symmetry & 4 ? sp_size_get_cell (to, y, x) : sp_size_get_cell (to, x, y)] =
        position->cells[cell];
    }

  return image;
}

static void
test_recognised (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int symmetry = 0; symmetry < 8; symmetry++)
      {
        g_autoptr (SpPosition) position = sp_test_position_new (cases[i].picture, cases[i].mines);
        g_autoptr (SpPosition) image = transform (position, symmetry);
        g_autoptr (SpHint) hint = sp_hint_new (image, SP_NO_CELL, SP_HINT_ONE_STEP, NULL, NULL);

        g_assert_nonnull (hint);
        g_assert_cmpstr (sp_pattern_get_id (hint->explanation.pattern), ==, cases[i].id);
      }
}

static void
test_table (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      g_assert_true (g_hash_table_add (names, (gpointer) sp_pattern_get_id (pattern)));
      g_assert_true (g_hash_table_add (names, (gpointer) sp_pattern_get_title (pattern)));
      if (pattern > 0)
        g_assert_cmpint (sp_pattern_get_chapter (pattern), >=,
                         sp_pattern_get_chapter (pattern - 1));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/patterns/recognised", test_recognised);
  g_test_add_func ("/patterns/table", test_table);
  return g_test_run ();
}
