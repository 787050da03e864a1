/* The four verdicts. */

#include "core/sp-error.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/playing/sp-plan.h"
#include "solver/reviewing/sp-coach.h"
#include "solver/reviewing/sp-verdict.h"
#include "sp-test-games.h"
#include "sp-test-positions.h"

static const struct
{
  const char *layout, *moves;
  SpVerdictKind kind;
  int cell, wrong_flag;
  double risk;
  const char *drawing, *text;
  SpRules rules;
} cases[] = {
  { "..*..*", "o0,0 o2,0", SP_VERDICT_KNOWN_MINE, 2, SP_NO_CELL, 1, "0oxHHH",
    "The cell you opened could be proven to be a mine. The 1 at 1,0 touches only 1 unopened*" },
  { "..*...*", "o0,0 o3,0 o6,0", SP_VERDICT_SAFE_MOVE, 6, SP_NO_CELL, 0.5, "01xo+HH",
    "The cell you opened had a risk of 50%, but there was a safe move.*so the cell at 4,0 is "
    "safe." },
  { "*.....*", "o1,0 o0,0", SP_VERDICT_SAFER_GUESS, 0, SP_NO_CELL, 0.5, "H1H.HHH",
    "*a risk of 50%.*it wins 37.5% of the time. The cell at 3,0 had a risk of 25%, and wins "
    "62.5%." },

  /* No cell is safer, but a riskier one wins more often. */
  { "..***/.*.../.....", "o1,0 o2,1 o0,2 o4,0", SP_VERDICT_SAFER_GUESS, 4, SP_NO_CELL, 1 / 7.0,
    "H2HHH/.H3HH/1HHHH", "*a risk of 21.4%, and wins 75%." },
  { "*./../..", "o0,2 o0,0", SP_VERDICT_BAD_LUCK, 0, SP_NO_CELL, 0.5, "HH/11/00",
    "*50%, in a 50/50 that no number could ever resolve.*" },

  /* A fatal chord. */
  { "*./../..", "o0,2 f1,0 c0,1", SP_VERDICT_BAD_LUCK, 0, 1, 0.5, "HF/11/00",
    "The flag at 1,0 was wrong, so the chord opened a mine.*" },

  { "*./../..", "f0,1 o0,2 c1,1", SP_VERDICT_KNOWN_MINE, 0, 2, 0.5, "HH/F1/00",
    "*could not all be safe." },

  /* A sealed pocket is no needless guess, though a cell is safe. */
  { SP_TEST_POCKET, SP_TEST_POCKET_MOVES " o0,0", SP_VERDICT_BAD_LUCK, 0, SP_NO_CELL, 0.5,
    "HH/11/00/00/0F", "*50%, in a 50/50 that no number could ever resolve." },

  /* Strict remembers what an undo covered. */
  { "..*...*", "o0,0 o3,0 u o6,0", SP_VERDICT_SAFE_MOVE, 6, SP_NO_CELL, 0.5, "01xo+HH",
    "*in Strict a needless guess always loses.*the cell at 4,0 is safe.",
    .rules.mode = SP_MODE_STRICT },

  /* The last loss counts. */
  { "*..*...", "o1,0 o0,0 u o3,0 o0,0", SP_VERDICT_BAD_LUCK, 3, SP_NO_CELL, 0.25, "H1HHHHH",
    "*no cell was clearly better*25%.*" },
};

static void
test_cases (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (cases[i].layout, cases[i].rules);
      g_autoptr (SpVerdict) verdict = NULL;
      g_autoptr (SpPosition) before = NULL;
      g_autofree char *drawing = NULL;

      sp_test_game_play (game, cases[i].moves);
      verdict = sp_verdict_new (sp_game_get_record (game), NULL, NULL);
      before = sp_game_dup_position_before (sp_game_get_record (game), verdict->event);
      drawing = sp_test_explanation_draw (before, &verdict->explanation);

      g_assert_cmpint (verdict->kind, ==, cases[i].kind);
      g_assert_cmpint (verdict->cell, ==, cases[i].cell);
      g_assert_cmpint (verdict->wrong_flag, ==, cases[i].wrong_flag);
      g_assert_cmpfloat_with_epsilon (verdict->risk, cases[i].risk, 1e-12);
      g_assert_cmpstr (drawing, ==, cases[i].drawing);
      g_assert_cmpstr (verdict->explanation.title, ==, sp_verdict_kind_get_title (cases[i].kind));
      g_assert_true (
        g_pattern_match_simple (cases[i].text, verdict->explanation.text[SP_NAMING_XY]));
    }
}

static void
check_verdict (SpRecord *record, const SpVerdict *verdict)
{
  g_autoptr (SpPosition) before = sp_game_dup_position_before (record, verdict->event);
  g_autoptr (SpProbabilities) risks = sp_probabilities_new (before, NULL, NULL);
  gboolean chorded = sp_record_get_event (record, verdict->event).kind == SP_EVENT_CHORD;

  g_assert_true (sp_layout_is_mine (sp_record_get_layout (record), verdict->cell));
  g_assert_cmpfloat (verdict->risk, ==, risks->cells[verdict->cell]);
  g_assert_cmpint (verdict->wrong_flag != SP_NO_CELL, ==, chorded);
  g_assert_cmpint (verdict->explanation.safe->len > 0 || verdict->kind == SP_VERDICT_KNOWN_MINE, ==,
                   verdict->kind <= SP_VERDICT_SAFE_MOVE);
  g_assert_true (verdict->kind != SP_VERDICT_KNOWN_MINE || (chorded && verdict->risk < 1) ||
                 sp_test_cells_contain (verdict->explanation.mines, verdict->cell));
  sp_test_assert_explanation (before, &verdict->explanation);
}

static void
test_random_games (void)
{
  int n_of_kind[SP_N_VERDICTS] = { 0 };

  for (int seed = 0; seed < 2000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      g_autoptr (SpRecord) record = sp_test_record_new_random (
        &random, sp_test_rules_random (&random), SP_TEST_KEYS | SP_TEST_UNDO | SP_TEST_ANY_GRID);
      g_autoptr (GError) error = NULL;
      g_autoptr (SpVerdict) verdict = sp_verdict_new (record, NULL, &error);

      if (verdict != NULL)
        check_verdict (record, verdict);
      else
        g_assert_error (error, SP_ERROR, SP_ERROR_INVALID);
      n_of_kind[verdict != NULL ? verdict->kind : SP_VERDICT_NONE]++;
    }

  for (int kind = 0; kind < SP_N_VERDICTS; kind++)
    g_assert_cmpint (n_of_kind[kind], >, 0);
}

/* It takes many cells that are not the safest, and neither the verdict nor the coach may object. */
static void
test_the_solver_makes_no_mistake (gconstpointer grid)
{
  SpSize size = { 12, 10, 32, GPOINTER_TO_INT (grid) };
  int n_losses = 0;

  for (int seed = 0; seed < 60; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      g_autoptr (SpLayout) layout = sp_layout_new_random (size, 40, SP_SAFETY_AREA, &random);
      g_autoptr (SpGame) game = sp_test_game_new_on (layout);
      g_autoptr (SpVerdict) verdict = NULL;
      g_autoptr (SpReview) review = NULL;

      sp_test_game_click (game, SP_EVENT_OPEN, layout->start);
      while (sp_game_get_state (game) == SP_STATE_PLAYING)
        {
          g_autoptr (SpPlan) plan =
            sp_plan_new (sp_game_get_position (game), SP_NO_CELL, NULL, NULL);

          for (guint i = 0; i < plan->open->len; i++)
            sp_test_game_click (game, SP_EVENT_OPEN, sp_ints_get (plan->open, i));
        }

      verdict = sp_verdict_new (sp_game_get_record (game), NULL, NULL);
      review = sp_review_new (sp_game_get_record (game), NULL, NULL, NULL, NULL);
      g_assert_true (verdict == NULL || verdict->kind == SP_VERDICT_BAD_LUCK);
      g_assert_cmpint (review->n_mistakes, ==, 0);
      n_losses += verdict != NULL;
    }

  g_assert_cmpint (n_losses, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/cases", test_cases);
  g_test_add_func ("/verdict/random-games", test_random_games);
  sp_test_add_grids ("/verdict/the-solver-makes-no-mistake/", test_the_solver_makes_no_mistake);
  return g_test_run ();
}
