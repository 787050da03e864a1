/* Hints: that their proofs hold, that they win games, and what they say. */

#include "core/sp-error.h"
#include "solver/sp-hint.h"
#include "solver/sp-no-guess.h"
#include "solver/sp-probabilities.h"
#include "sp-test-positions.h"

static SpHint *
get_hint (const SpPosition *position, int last_move, SpHintStyle style)
{
  g_autoptr (GError) error = NULL;
  SpHint *hint = sp_hint_new (position, last_move, style, NULL, &error);

  g_assert_no_error (error);
  return hint;
}

static void
check_against_probabilities (const SpPosition *position, const SpHint *hint)
{
  g_autoptr (SpProbabilities) risks = sp_probabilities_new (position, NULL, NULL);
  gboolean has_wrong_flag = FALSE;
  double lowest = 1;

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    if (!sp_cell_is_number (position->cells[cell]))
      {
        lowest = MIN (lowest, risks->cells[cell]);
        has_wrong_flag |= risks->cells[cell] == 0 && position->cells[cell] == SP_CELL_FLAG;
      }

  g_assert_cmpint (hint->kind == SP_HINT_WRONG_FLAG, ==, has_wrong_flag);
  g_assert_cmpint (hint->explanation.safe->len > 0, ==, lowest == 0);
  g_assert_cmpint (hint->kind == SP_HINT_DONE, ==, lowest == 1);
  if (hint->kind == SP_HINT_GUESS)
    {
      g_assert_cmpfloat_with_epsilon (hint->risk, lowest, 1e-8);
      g_assert_cmpfloat_with_epsilon (risks->cells[hint->guess], lowest, 1e-8);
    }
}

static void
test_proofs_hold (void)
{
  for (int seed = 0; seed < 6000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = { 2 + sp_random_below (&random, 7), 1 + sp_random_below (&random, 6) };
      int n_cells = sp_size_get_cells (size);
      int last_move = (int) sp_random_below (&random, n_cells + 1) - 1;
      g_autoptr (SpPosition) position = NULL;
      g_autoptr (SpHint) whole = NULL;
      g_autoptr (SpHint) step = NULL;

      size.mines = n_cells * (20 + seed % 30) / 100;
      position = sp_test_position_new_scattered (size, 20 + seed % 47, seed % 3 * 10, &random);
      whole = get_hint (position, last_move, SP_HINT_WHOLE_PROOF);
      step = get_hint (position, last_move, SP_HINT_ONE_STEP);
      check_against_probabilities (position, whole);
      sp_test_assert_explanation (position, &whole->explanation);
      sp_test_assert_explanation (position, &step->explanation);
    }
}

/* Some games begin with flags at random. Each hint opens or flags a cell, so there is no loop. */
static void
test_hints_win (void)
{
  static const SpSize sizes[] = { { 30, 16, 99 }, { 9, 9, 22 }, { 16, 16, 60 }, { 70, 40, 500 } };

  for (int seed = 0; seed < 27; seed++)
    {
      SpSize size = sizes[seed % G_N_ELEMENTS (sizes)];
      int n_cells = sp_size_get_cells (size), last_move = sp_size_get_centre (size);
      g_autoptr (SpLayout) layout = sp_no_guess_generate (
        size, last_move, SP_SAFETY_AREA, SP_NO_GUESS_HARD, seed, NULL, NULL, NULL, NULL);
      g_autoptr (SpGame) game = sp_test_game_new_on (layout);
      SpRandom random = sp_random_init (seed, 0);

      sp_test_game_click (game, SP_EVENT_OPEN, last_move);
      for (int i = 0; i < n_cells / 20 && seed % 5 > 2; i++)
        sp_test_game_click (game, SP_EVENT_FLAG, sp_random_below (&random, n_cells));

      for (int n_hints = 0; sp_game_get_state (game) == SP_STATE_PLAYING; n_hints++)
        {
          const SpPosition *position = sp_game_get_position (game);
          g_autoptr (SpHint) hint =
            get_hint (position, last_move, seed % 3 ? SP_HINT_ONE_STEP : SP_HINT_WHOLE_PROOF);

          g_assert_cmpint (n_hints, <, n_cells);
          sp_test_assert_explanation (position, &hint->explanation);
          last_move = sp_test_game_follow_hint (game, hint);
        }
      g_assert_cmpint (sp_game_get_state (game), ==, SP_STATE_WON);
    }
}

/* In a drawing, 'o' is a ring, '+' a check mark, 'x' a cross and '.' a dot. */
static const struct
{
  const char *picture;
  int mines;
  SpHintStyle style;
  SpHintKind kind;
  const char *title, *drawing;
} cases[] = {
  { "HHH/121", 2, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The 1-2-1 pattern", "x+x/ooo" },
};

static void
test_cases (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpPosition) position = sp_test_position_new (cases[i].picture, cases[i].mines);
      g_autoptr (SpHint) hint = get_hint (position, SP_NO_CELL, cases[i].style);
      g_autofree char *drawing = sp_test_explanation_draw (position, &hint->explanation);

      g_assert_cmpstr (drawing, ==, cases[i].drawing);
      g_assert_cmpstr (hint->explanation.title, ==, cases[i].title);
      g_assert_cmpint (hint->kind, ==, cases[i].kind);
      sp_test_assert_explanation (position, &hint->explanation);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/proofs-hold", test_proofs_hold);
  g_test_add_func ("/hint/hints-win", test_hints_win);
  g_test_add_func ("/hint/cases", test_cases);
  return g_test_run ();
}
