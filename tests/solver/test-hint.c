/* Hints: that their proofs hold, that they win games, and what they say. */

#include "core/sp-error.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/proving/sp-hint.h"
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
    g_assert_cmpfloat_with_epsilon (risks->cells[hint->guess], hint->risk, 1e-8);
}

static void
test_proofs_hold (gconstpointer grid)
{
  for (int seed = 0; seed < (GPOINTER_TO_INT (grid) == SP_GRID_SQUARE ? 6000 : 1500); seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = sp_test_size_on ((SpSize){ 2 + seed % 7, 1 + sp_random_below (&random, 6) },
                                     GPOINTER_TO_INT (grid));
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
test_hints_win (gconstpointer grid)
{
  static const SpSize sizes[] = { { 30, 16, 99 }, { 9, 9, 22 }, { 16, 16, 60 }, { 70, 40, 500 } };

  for (int seed = 0; seed < (GPOINTER_TO_INT (grid) == SP_GRID_SQUARE ? 27 : 7); seed++)
    {
      SpSize size = sp_test_size_on (sizes[seed % G_N_ELEMENTS (sizes)], GPOINTER_TO_INT (grid));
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

/* In a drawing, 'o' is a ringed number, '+' a safe cell, 'x' a mine and '.' a dot. */
static const struct
{
  const char *picture;
  int mines;
  SpHintStyle style;
  SpHintKind kind;
  const char *title, *drawing;
} cases[] = {
  { "H1HH/11HH", 2, SP_HINT_ONE_STEP, SP_HINT_MINES, "No room to spare", "x1HH/o1HH" },
  { "H1HH/11HH", 2, SP_HINT_WHOLE_PROOF, SP_HINT_SAFE, "A finished number", "xo+H/11+H" },
  { "F1HH/11HH", 2, SP_HINT_ONE_STEP, SP_HINT_SAFE, "A finished number", "Fo+H/11+H" },
  { "HHHHH/1122H", 3, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The 1-1 pattern", "..+HH/oo22H" },
  { "HHHHHH/1221HH", 3, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The 1-2-2-1 pattern", "+xx++H/oooo+H" },
  { "HHHHH/H123H", 4, SP_HINT_WHOLE_PROOF, SP_HINT_SAFE, "The 1-2 pattern", "+..xH/+oo3H" },
  { "HHH/121", 2, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The 1-2-1 pattern", "x+x/ooo" },
  { "1H/2H/2H/1H", 2, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The 1-2-2-1 pattern", "o+/ox/ox/o+" },
  { "HHHHH/H14HH/HHHHH", 6, SP_HINT_ONE_STEP, SP_HINT_MINES, "A 1-2 with larger numbers",
    "H..xH/HooxH/H..xH" },
  { "HHHHH/H14HH/HHHHH", 6, SP_HINT_WHOLE_PROOF, SP_HINT_SAFE, "A 1-2 with larger numbers",
    "+..xH/+ooxH/+..xH" },

  /* Only the mine count tells. */
  { "1HHH/HHHH", 1, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The last mines", "o.++/..++" },
  { "1HHH", 1, SP_HINT_ONE_STEP, SP_HINT_MINES, "No room to spare", "oxHH" },
  { "1FHH", 1, SP_HINT_ONE_STEP, SP_HINT_SAFE, "The last mines", "1F++" },
  { "1HH2HH2HH2HH", 7, SP_HINT_ONE_STEP, SP_HINT_MINES, "Flag the known mines", "oxxoxxoxxoxH" },

  /* A wrong flag makes the second 1 look satisfied. */
  { "HHFH/11HH", 2, SP_HINT_ONE_STEP, SP_HINT_WRONG_FLAG, "A wrong flag", "..+H/ooHH" },
  { "0F/HH", 0, SP_HINT_ONE_STEP, SP_HINT_WRONG_FLAG, "A wrong flag", "o+/HH" },
  { "FH/11/00", 1, SP_HINT_ONE_STEP, SP_HINT_GUESS, "Time to guess", ".H/11/00" },

  { "HHH/HHH/HHH", 1, SP_HINT_ONE_STEP, SP_HINT_GUESS, "The first move", ".HH/HHH/HHH" },
  { "H1/11", 1, SP_HINT_ONE_STEP, SP_HINT_DONE, "Nothing left to open", "H1/11" },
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

static void
test_namings (void)
{
  g_autoptr (SpPosition) position = sp_test_position_new ("HHHHH/1122H", 3);
  g_autoptr (SpHint) hint = get_hint (position, SP_NO_CELL, SP_HINT_ONE_STEP);
  char **text = hint->explanation.text;

  g_assert_cmpstr (
    text[SP_NAMING_PICTURE], ==,
    "The left 1 still needs 1 mine in the dotted cells, which also finishes the right 1, so the "
    "cell with the green ring is safe.");
  g_assert_true (g_str_has_prefix (text[SP_NAMING_XY], "The 1 at 0,1 still needs"));
  g_assert_true (g_str_has_suffix (text[SP_NAMING_XY], "so the cell at 2,0 is safe."));
  g_assert_true (
    g_str_has_suffix (text[SP_NAMING_SPEECH], "so the cell at row 1 column 3 is safe."));
}

static void
test_nearest (void)
{
  g_autoptr (SpPosition) position = sp_test_position_new ("1F1HHHHHH1F1", 3);
  g_autoptr (SpHint) left = get_hint (position, 1, SP_HINT_ONE_STEP);
  g_autoptr (SpHint) right = get_hint (position, 10, SP_HINT_ONE_STEP);

  g_assert_cmpint (left->near, ==, 2);
  g_assert_cmpint (right->near, ==, 9);
}

/* The 8 in the far corner is impossible, so only a hint that never reads it can succeed. */
static void
test_reads_outward (void)
{
  SpSize size = { 1000, 1000, 200000 };
  g_autoptr (SpPosition) position = sp_position_new (size);
  int blank = sp_size_get_cell (size, 100, 60);
  g_autoptr (GError) error = NULL;

  position->cells[blank] = 0;
  position->cells[sp_size_get_cells (size) - 1] = 8;
  for (int x = 0; x <= 100; x += 25)
    {
      g_autoptr (SpHint) hint =
        get_hint (position, sp_size_get_cell (size, x, 60), SP_HINT_ONE_STEP);

      g_assert_cmpint (hint->near, ==, blank);
      g_assert_cmpuint (hint->explanation.safe->len, ==, 8);
    }

  g_assert_null (sp_hint_new (position, SP_NO_CELL, SP_HINT_ONE_STEP, NULL, &error));
  g_assert_error (error, SP_ERROR, SP_ERROR_IMPOSSIBLE);
}

static void
test_fair (void)
{
  static const struct
  {
    const char *layout, *moves;
    int last_move;
    SpHintKind kind;
    gboolean is_free;
    const char *text;
  } games[] = {
    { "*./../..", "", SP_NO_CELL, SP_HINT_GUESS, FALSE, "No number is open yet*" },
    { "*./../..", "o0,2", 4, SP_HINT_GUESS, TRUE,
      "No cell can be proven safe*at ?,0 will be safe*" },
    { SP_TEST_POCKET, "o0,1 o1,1 f0,3 f1,3 o0,2 f0,3 f1,3", 3, SP_HINT_GUESS, TRUE,
      "No move elsewhere*at ?,0 will be safe*" },
    { SP_TEST_POCKET, "o0,1 o1,1 f0,3 f1,3 o0,2 f0,3 f1,3", 5, SP_HINT_SAFE, FALSE, "*" },
    { "..*...*", "o0,0 f2,0 o3,0 u", 3, SP_HINT_SAFE, FALSE,
      "The cell at 3,0 is safe, as it was*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SpGame) game =
        sp_test_game_new (games[i].layout, (SpRules){ .mode = SP_MODE_FAIR });
      g_autoptr (SpHint) hint = NULL;

      sp_test_game_play (game, games[i].moves);
      hint = sp_hint_new_fair (sp_game_get_position (game), games[i].last_move,
                               sp_game_find_undone (game), SP_HINT_ONE_STEP, NULL, NULL);
      g_test_message ("%s", hint->explanation.text[SP_NAMING_XY]);
      g_assert_cmpint (hint->kind, ==, games[i].kind);
      g_assert_cmpint (hint->is_free, ==, games[i].is_free);
      g_assert_true (g_pattern_match_simple (games[i].text, hint->explanation.text[SP_NAMING_XY]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_add_grids ("/hint/proofs-hold/", test_proofs_hold);
  sp_test_add_grids ("/hint/hints-win/", test_hints_win);
  g_test_add_func ("/hint/cases", test_cases);
  g_test_add_func ("/hint/namings", test_namings);
  g_test_add_func ("/hint/nearest", test_nearest);
  g_test_add_func ("/hint/reads-outward", test_reads_outward);
  g_test_add_func ("/hint/fair", test_fair);
  return g_test_run ();
}
