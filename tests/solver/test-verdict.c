/* The four verdicts. */

#include "core/sp-error.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/reviewing/sp-verdict.h"
#include "sp-test-games.h"
#include "sp-test-positions.h"

static const struct
{
  const char *layout, *moves;
  SpVerdictKind kind;
  int cell, wrong_flag;
  double risk, best_risk;
  const char *drawing, *text;
  SpRules rules;
} cases[] = {
  { "..*..*", "o0,0 o2,0", SP_VERDICT_KNOWN_MINE, 2, SP_NO_CELL, 1, 1 / 3.0, "0oxHHH",
    "The cell you opened could be proven to be a mine. The 1 at 1,0 touches only 1 unopened*" },
  { "..*...*", "o0,0 o3,0 o6,0", SP_VERDICT_SAFE_MOVE, 6, SP_NO_CELL, 0.5, 0, "01xo+HH",
    "The cell you opened had a risk of 50%, but there was a safe move.*so the cell at 4,0 is "
    "safe." },
  { "*.....*", "o1,0 o0,0", SP_VERDICT_SAFER_GUESS, 0, SP_NO_CELL, 0.5, 0.25, "H1HHHH.",
    "*a risk of 50%. The cell at 6,0 had a risk of only 25%." },
  { "*./../..", "o0,2 o0,0", SP_VERDICT_BAD_LUCK, 0, SP_NO_CELL, 0.5, 0.5, "HH/11/00",
    "*no cell was safer*50%." },

  /* A fatal chord. */
  { "*./../..", "o0,2 f1,0 c0,1", SP_VERDICT_BAD_LUCK, 0, 1, 0.5, 0.5, "HF/11/00",
    "The flag at 1,0 was wrong, so the chord opened a mine.*" },

  { "*./../..", "f0,1 o0,2 c1,1", SP_VERDICT_KNOWN_MINE, 0, 2, 0.5, 0, "HH/F1/00",
    "*could not all be safe." },

  /* A sealed pocket is no needless guess, though a cell is safe. */
  { SP_TEST_POCKET, SP_TEST_POCKET_MOVES " o0,0", SP_VERDICT_BAD_LUCK, 0, SP_NO_CELL, 0.5, 0.5,
    "HH/11/00/00/0F", "No move elsewhere could help*50%." },

  /* Strict remembers what an undo covered. */
  { "..*...*", "o0,0 o3,0 u o6,0", SP_VERDICT_SAFE_MOVE, 6, SP_NO_CELL, 0.5, 0, "01xo+HH",
    "*in Strict a needless guess always loses.*the cell at 4,0 is safe.",
    .rules.mode = SP_MODE_STRICT },

  /* The last loss counts. */
  { "*.....*", "o1,0 o0,0 u o6,0 o0,0", SP_VERDICT_BAD_LUCK, 6, SP_NO_CELL, 0.25, 0.25, "H1HHHHH",
    "*25%." },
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
      g_assert_cmpfloat_with_epsilon (verdict->best_risk, cases[i].best_risk, 1e-12);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/cases", test_cases);
  g_test_add_func ("/verdict/random-games", test_random_games);
  return g_test_run ();
}
