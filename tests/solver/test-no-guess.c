/* No-guess layouts and the daily board. test_oracle.py has them judged by an outside solver too. */

#include <string.h>

#include "core/sp-error.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/generating/sp-no-guess.h"
#include "sp-test-positions.h"

static SpLayout *
generate (SpSize size, int start, SpNoGuess level, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  SpLayout *layout =
    sp_no_guess_generate (size, start, SP_SAFETY_AREA, level, seed, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (sp_size_equal (layout->size, size));
  g_assert_cmpint (layout->start, ==, start);
  g_assert_cmpint (layout->cells[start], ==, 0);
  return layout;
}

/* Plays by the real rules, opening only cells of probability 0. */
static void
assert_needs_no_guess (SpLayout *layout)
{
  g_autoptr (SpGame) game = sp_test_game_new_on (layout);

  sp_test_game_click (game, SP_EVENT_OPEN, layout->start);
  while (sp_game_get_state (game) == SP_STATE_PLAYING)
    {
      g_autoptr (SpProbabilities) risks =
        sp_probabilities_new (sp_game_get_position (game), NULL, NULL);
      int n_open = sp_game_get_n_open (game);

      for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
        if (risks->cells[cell] == 0 && sp_game_get_position (game)->cells[cell] == SP_CELL_COVERED)
          sp_test_game_click (game, SP_EVENT_OPEN, cell);
      g_assert_cmpint (sp_game_get_n_open (game), >, n_open);
    }

  g_assert_cmpint (sp_game_get_state (game), ==, SP_STATE_WON);
}

static void
test_solvable (gconstpointer grid)
{
  static const SpSize sizes[] = {
    { 9, 9, 10 }, { 9, 18, 58 }, { 30, 16, 99 }, { 30, 16, 172 }, { 4, 200, 160 }, { 60, 50, 600 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int seed = 0; seed < (GPOINTER_TO_INT (grid) == SP_GRID_SQUARE ? 16 : 8); seed++)
      {
        SpRandom random = sp_random_init (seed, i);
        SpSize size = sp_test_size_on (sizes[i], GPOINTER_TO_INT (grid));
        int start = seed < 4 ? 0 : sp_random_below (&random, sp_size_get_cells (size));
        SpNoGuess level = SP_NO_GUESS_ANY + seed % 4;
        g_autoptr (SpLayout) layout = NULL;

        /* On a strip of four hexagons, two numbers all but never prove more than one does. */
        if (size.grid == SP_GRID_HEX && size.width == 4 && level == SP_NO_GUESS_MEDIUM)
          continue;

        layout = generate (size, start, level, seed);
        assert_needs_no_guess (layout);
      }
}

static void
test_extremes (void)
{
  static const SpSize sizes[] = { { 4, 4, 1 }, { 4, 4, 7 }, { 9, 9, 72 }, { 30, 16, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SpLayout) layout =
        generate (sizes[i], sp_size_get_centre (sizes[i]), SP_NO_GUESS_ANY, 1);

      assert_needs_no_guess (layout);
    }
}

static void
test_repeats (void)
{
  SpSize size = { 30, 16, 170 };
  g_autoptr (SpLayout) first = generate (size, 40, SP_NO_GUESS_ANY, 7);
  g_autoptr (SpLayout) again = generate (size, 40, SP_NO_GUESS_ANY, 7);
  g_autoptr (SpLayout) other = generate (size, 40, SP_NO_GUESS_ANY, 8);

  g_assert_cmpmem (first->cells, 480, again->cells, 480);
  g_assert_cmpint (memcmp (first->cells, other->cells, 480), !=, 0);
}

typedef struct
{
  double clumping;
  int rows[16], columns[30];
} Spread;

static void
add_to_spread (Spread *spread, const SpLayout *layout)
{
  spread->clumping += sp_test_layout_get_clumping (layout);
  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    {
      spread->rows[cell / 30] += sp_layout_is_mine (layout, cell);
      spread->columns[cell % 30] += sp_layout_is_mine (layout, cell);
    }
}

/* A dense board is still a puzzle: no blocks of mines, and no row, column or edge short of them. */
static void
test_even (void)
{
  static const struct
  {
    int mines;
    double most_clumping;
  } cases[] = { { 99, 1.02 }, { 130, 1.06 }, { 170, 1.10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SpSize size = { 30, 16, cases[i].mines };
      SpRandom random = sp_random_init (i, 0);
      Spread spread = { 0 }, usual = { 0 };

      for (int seed = 0; seed < 600; seed++)
        {
          int start = sp_size_get_centre (size);
          g_autoptr (SpLayout) layout = generate (size, start, SP_NO_GUESS_ANY, seed);
          g_autoptr (SpLayout) uniform =
            sp_layout_new_random (size, start, SP_SAFETY_AREA, &random);

          add_to_spread (&spread, layout);
          add_to_spread (&usual, uniform);
        }

      g_assert_cmpfloat (spread.clumping / usual.clumping, <=, cases[i].most_clumping);
      for (int y = 0; y < size.height; y++)
        g_assert_cmpfloat_with_epsilon ((double) spread.rows[y] / usual.rows[y], 1, 0.15);
      for (int x = 0; x < size.width; x++)
        g_assert_cmpfloat_with_epsilon ((double) spread.columns[x] / usual.columns[x], 1, 0.15);
    }
}

typedef struct
{
  GCancellable *cancellable; /* for the first report to cancel */
  double fraction;
  int n_reports;
} Watcher;

static void
watch (double fraction, gpointer data)
{
  Watcher *watcher = data;

  g_assert_cmpfloat (fraction, >, watcher->fraction);
  g_assert_cmpfloat (fraction, <=, 1);
  watcher->fraction = fraction;
  watcher->n_reports++;
  g_cancellable_cancel (watcher->cancellable);
}

static void
test_gives_up (void)
{
  SpSize size = { 30, 16, 420 };
  Watcher watcher = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (SpLayout) fewer = NULL;

  g_assert_null (sp_no_guess_generate (size, 100, SP_SAFETY_AREA, SP_NO_GUESS_EASY, 1, NULL, watch,
                                       &watcher, &error));
  g_assert_error (error, SP_ERROR, SP_ERROR_GAVE_UP);
  g_assert_cmpfloat (watcher.fraction, >, 0.95);

  size.mines = sp_no_guess_suggest_mines (size);
  fewer = generate (size, 100, SP_NO_GUESS_EASY, 1);
  assert_needs_no_guess (fewer);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watcher watcher = { cancellable };
  g_autoptr (GError) error = NULL;

  g_assert_null (sp_no_guess_generate ((SpSize){ 100, 100, 7000 }, 0, SP_SAFETY_AREA,
                                       SP_NO_GUESS_HARD, 1, cancellable, watch, &watcher, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (watcher.n_reports, ==, 1);
}

/* Players compare these boards across releases: never change a digest. */
static void
test_daily (void)
{
  static const struct
  {
    int day;
    const char *digest;
  } days[] = {
    { 20250101, "98e666f8e0bdb00eed908ae08b552f84" },
    { 20261225, "cf2d783b0c4779dd0b9021fa1c153172" },
    { 20280229, "01d8b2629302aeb6f0f627fa65272b5c" },
    { 20991231, "a55281ab60c3e2c35fd5933a72273695" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autoptr (SpLayout) layout = sp_no_guess_daily (days[i].day);
      g_autofree char *digest = g_compute_checksum_for_data (G_CHECKSUM_MD5, layout->cells, 256);

      g_assert_cmpint (sp_size_get_preset (layout->size), ==, SP_PRESET_INTERMEDIATE);
      g_assert_cmpint (layout->start, ==, sp_size_get_cell (layout->size, 8, 8));
      g_assert_cmpstr (digest, ==, days[i].digest);
      assert_needs_no_guess (layout);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_add_grids ("/no-guess/solvable/", test_solvable);
  g_test_add_func ("/no-guess/extremes", test_extremes);
  g_test_add_func ("/no-guess/repeats", test_repeats);
  g_test_add_func ("/no-guess/even", test_even);
  g_test_add_func ("/no-guess/gives-up", test_gives_up);
  g_test_add_func ("/no-guess/cancel", test_cancel);
  g_test_add_func ("/no-guess/daily", test_daily);
  return g_test_run ();
}
