/* The coach's findings. */

#include "solver/counting/sp-probabilities.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/refereeing/sp-pockets.h"
#include "solver/reviewing/sp-coach.h"
#include "sp-test-games.h"
#include "sp-test-positions.h"

/* Each finding as its event and title. */
static char *
list_findings (SpRecord *record)
{
  g_autoptr (SpReview) review = sp_review_new (record, NULL, NULL, NULL, NULL);
  GString *list = g_string_new (NULL);

  g_assert_true (review->complete);
  for (guint i = 0; i < review->findings->len; i++)
    {
      const SpFinding *finding = review->findings->pdata[i];

      g_string_append_printf (list, "%s%u %s", i > 0 ? ", " : "", finding->event,
                              finding->explanation.title);
    }

  return g_string_free (list, FALSE);
}

static void
test_cases (void)
{
  static const struct
  {
    const char *layout, *moves, *findings;
    SpMode mode;
  } cases[] = {
    { "..*...*", "o0,0 f2,0 o3,0 c3,0", "2 A forced guess" },
    { "..*...*", "o0,0 o3,0 o5,0", "1 A forced guess, 2 A needless guess, but lucky" },
    { "..*...*", "o0,0 o3,0 o6,0 o5,0", "1 A forced guess, 2 A needless guess" },
    { "..*...*", "o0,0 o2,0", "1 A provable mine" },
    { "*./../..", "o0,2 f1,0 c0,1", "1 A flag on a safe cell, 2 A forced guess" },
    { "*./../..", "o0,2 o0,2 c0,1 f0,0 o0,0",
      "1 A wasted click, 2 A wasted click, 4 A wasted click" },

    /* Guesses seek an opening until there is a blank, a flag or a proven move. */
    { ".*.*.*...*..", "o0,0 o2,0 o4,0", "" },
    { ".*.*.*...*..", "o0,0 o2,0 o9,0", "" },
    { ".*.*.*...*..", "o0,0 o2,0 o3,0", "2 A provable mine" },
    { ".*.*.*...*..", "o0,0 o7,0 o2,0", "2 A forced guess" },
    { ".*.*.*...*..", "o0,0 f1,0 o2,0", "2 A forced guess" },
    { ".*..*...*..", "o0,0 o2,0 o3,0 o5,0", "3 A forced guess" },

    /* What an undone move showed is no evidence. */
    { "..*...*", "o0,0 o3,0 u o4,0", "1 A forced guess, 3 A forced guess" },

    /* Neither cell of the chord is certain, but one of them is the mine. */
    { "*./../..", "f0,1 o0,2 c1,1", "2 A provable mine" },

    /* A sealed pocket may be guessed while a cell is safe. */
    { SP_TEST_POCKET, SP_TEST_POCKET_MOVES " o1,0", "2 A forced guess" },

    /* Fair marks every guess, forgets no number, and cannot know what a flag stood on. */
    { ".*.*.*...*..", "o0,0 o2,0", "1 A forced guess", SP_MODE_FAIR },
    { "..*...*", "o0,0 o3,0 u o4,0", "1 A forced guess", SP_MODE_FAIR },
    { "*./../..", "o0,2 f1,0", "", SP_MODE_FAIR },
    { "..*...*", "o0,0 o3,0 f4,0", "1 A forced guess, 2 A flag on a safe cell", SP_MODE_FAIR },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game =
        sp_test_game_new (cases[i].layout, (SpRules){ .mode = cases[i].mode });
      g_autofree char *findings = NULL;

      sp_test_game_play (game, cases[i].moves);
      findings = list_findings (sp_game_get_record (game));
      g_assert_cmpstr (findings, ==, cases[i].findings);
    }
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *moves;
    guint n_replayed, n_mistakes;
    SpPatterns missed;
  } cases[] = {
    { "o0,0 o0,2 c0,2", 0, 0, 0 },
    { "o0,0 o0,4", 0, 1, SP_PATTERN_BIT (SP_PATTERN_1_2_1) },
    { "o0,0 f4,4 o0,4", 0, 2,
      SP_PATTERN_BIT (SP_PATTERN_1_2_1) | SP_PATTERN_BIT (SP_PATTERN_FLAGS) },

    /* What came before Play from Here is somebody else's. */
    { "o0,0 f4,4 o0,4", 2, 1, SP_PATTERN_BIT (SP_PATTERN_1_2_1) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new ("...../...../.*.*./...../*....", (SpRules){ 0 });
      g_autoptr (SpReview) review = NULL;

      sp_test_game_play (game, cases[i].moves);
      sp_record_edit_info (sp_game_get_record (game))->n_replayed = cases[i].n_replayed;
      review = sp_review_new (sp_game_get_record (game), NULL, NULL, NULL, NULL);
      g_assert_cmpuint (review->n_mistakes, ==, cases[i].n_mistakes);
      g_assert_cmpuint (review->missed, ==, cases[i].missed);
    }
}

static void
test_luck (void)
{
  static const struct
  {
    const char *layout, *moves;
    SpLuck luck;
  } cases[] = {
    { "..*...*", "o0,0", { { 0, 1 }, { 0, 1 } } },
    { "..*...*", "o0,0 o2,0", { { 0, 1 }, { 0, 1 } } }, /* a provable mine is no guess */
    { "..*...*", "o0,0 o3,0 o5,0", { { 1, 0.75 }, { 1, 0.5 } } },
    { "..*...*", "o0,0 o3,0 o6,0 u o5,0", { { 1, 0.75 }, { 1, 0.5 } } }, /* up to the first end */
    { ".*.*.*...*..", "o0,0 o2,0", { { 1, 0.7 }, { 0, 1 } } },
    { "*../...", "o1,0 f0,0 c1,0", { { 1, 0.2 }, { 0, 1 } } }, /* four cells at once */
    { "*./../..", "f0,1 o0,2 c1,1", { { 0, 1 }, { 0, 1 } } },  /* which cannot all be safe */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (cases[i].layout, (SpRules){ 0 });
      g_autoptr (SpReview) review = NULL;

      sp_test_game_play (game, cases[i].moves);
      review = sp_review_new (sp_game_get_record (game), NULL, NULL, NULL, NULL);
      g_assert_cmpuint (review->luck.forced.n_guesses, ==, cases[i].luck.forced.n_guesses);
      g_assert_cmpuint (review->luck.needless.n_guesses, ==, cases[i].luck.needless.n_guesses);
      g_assert_cmpfloat_with_epsilon (review->luck.forced.chance, cases[i].luck.forced.chance,
                                      1e-9);
      g_assert_cmpfloat_with_epsilon (review->luck.needless.chance, cases[i].luck.needless.chance,
                                      1e-9);
    }
}

/* The guess has a risk of 50%, and the cells further off have 14%. */
static void
test_free_guess_is_no_mistake (void)
{
  for (SpMode mode = SP_MODE_CLASSIC; mode <= SP_MODE_STRICT; mode++)
    {
      g_autoptr (SpGame) game = sp_test_game_new ("*.......*.", (SpRules){ .mode = mode });
      g_autoptr (SpReview) review = NULL;

      sp_test_game_play (game, "o1,0 f0,0 o2,0");
      review = sp_review_new (sp_game_get_record (game), NULL, NULL, NULL, NULL);
      g_assert_cmpuint (review->n_mistakes, ==, mode == SP_MODE_CLASSIC);
    }
}

static void
test_chord_begun_by_right_press (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*../.../..*", (SpRules){ 0 });
  g_autofree char *findings = NULL;

  sp_test_game_play (game, "o2,0 f0,0 f1,0");
  sp_game_play (game, (SpEvent){ .kind = SP_EVENT_UNCOUNT });
  findings = list_findings (sp_game_get_record (game));
  g_assert_cmpstr (findings, ==, "");
}

static void
note_progress (double fraction, gpointer last)
{
  g_assert_cmpfloat (fraction, >, *(double *) last);
  *(double *) last = fraction;
}

/* A game by hints alone is faultless, but for the waits that are put into it. */
static void
test_hesitations (void)
{
  SpSize size = { 60, 40, 500 };
  g_autoptr (SpLayout) layout =
    sp_no_guess_generate (size, 0, SP_SAFETY_AREA, SP_NO_GUESS_HARD, 1, NULL, NULL, NULL, NULL);
  g_autoptr (SpGame) game = sp_test_game_new_on (layout);
  SpRecord *record = sp_game_get_record (game);
  g_autoptr (SpReview) review = NULL;
  double fraction = 0;

  sp_test_game_click (game, SP_EVENT_OPEN, 0);
  for (int i = 1, last_move = 0; sp_game_get_state (game) == SP_STATE_PLAYING; i++)
    {
      g_autoptr (SpHint) hint =
        sp_hint_new (sp_game_get_position (game), last_move, SP_HINT_ONE_STEP, NULL, NULL);
      guint32 wait_ms = i <= 50 && i % 10 == 0 ? 100 * i : 100;

      sp_game_play (game,
                    (SpEvent){ sp_record_get_duration_ms (record) + wait_ms, SP_EVENT_MOTION });
      last_move = sp_test_game_follow_hint (game, hint);
    }

  review = sp_review_new (record, NULL, note_progress, &fraction, NULL);
  g_assert_cmpfloat (fraction, >, 0.8);
  g_assert_cmpuint (review->findings->len, ==, 3);
  for (guint i = 0; i < review->findings->len; i++)
    {
      const SpFinding *finding = review->findings->pdata[i];

      g_assert_cmpint (finding->kind, ==, SP_FINDING_HESITATION);
      g_assert_cmpuint (finding->wait_ms, ==, 3000 + 1000 * i);
      g_assert_cmpuint (finding->explanation.safe->len, >, 0);
    }
}

/* A wait is long only if it is so both for the player and in itself. */
static void
test_pace (void)
{
  static const struct
  {
    guint32 pace_ms, wait_ms;
    guint n_findings;
  } cases[] = { { 100, 2000, 0 }, { 100, 2001, 1 }, { 2000, 5000, 0 }, { 2000, 9000, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new ("..*..*", (SpRules){ 0 });
      g_autoptr (SpReview) review = NULL;
      guint32 time_ms = 0;

      sp_test_game_click (game, SP_EVENT_OPEN, 0);
      for (int j = 0; j < 20; j++)
        {
          time_ms += j == 10 ? cases[i].wait_ms : cases[i].pace_ms;
          sp_game_play (
            game, sp_event_click (time_ms, SP_EVENT_FLAG, sp_game_get_position (game)->size, 2));
        }

      review = sp_review_new (sp_game_get_record (game), NULL, NULL, NULL, NULL);
      g_assert_cmpuint (review->findings->len, ==, cases[i].n_findings);
    }
}

static const SpFinding *
find_guess (const SpReview *review, guint event)
{
  for (guint i = 0; i < review->findings->len; i++)
    {
      const SpFinding *finding = review->findings->pdata[i];

      if (finding->event == event && finding->kind <= SP_FINDING_FORCED_GUESS)
        return finding;
    }

  return NULL;
}

static gboolean
is_forced (const SpPosition *position, int cell)
{
  g_autoptr (SpRisks) risks = sp_risks_new_near (position, SP_NO_CELL, SP_NO_CELL, NULL, NULL);

  return sp_pockets_judge (risks, &cell, 1, NULL) == SP_OPEN_FORCED;
}

/* Solves the position before each open afresh, where the coach keeps what it knows. */
static void
check_opens (SpRecord *record, const SpReview *review)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  gboolean may_seek_opening = sp_game_get_mode (game) == SP_MODE_CLASSIC;

  for (guint i = 0; i < sp_record_get_n_events (record); i++, sp_game_step (game, NULL))
    {
      g_autoptr (SpPosition) position = sp_game_dup_position (game);
      SpEvent event = sp_record_get_event (record, i);
      int cell = sp_record_locate (record, event);
      const SpFinding *finding = find_guess (review, i);
      g_autoptr (SpProbabilities) risks = NULL;
      gboolean any_safe = FALSE;

      for (int other = 0; other < sp_size_get_cells (position->size); other++)
        may_seek_opening &= position->cells[other] != 0 && position->cells[other] != SP_CELL_FLAG;
      if (event.kind != SP_EVENT_OPEN || cell == SP_NO_CELL ||
          (sp_game_get_state (game) != SP_STATE_PLAYING && sp_game_get_n_seen (game) == 0) ||
          !sp_cell_is_covered (position->cells[cell]))
        continue;

      risks = sp_probabilities_new (position, NULL, NULL);
      for (int other = 0; other < sp_size_get_cells (position->size); other++)
        any_safe |= risks->cells[other] == 0 && !sp_cell_is_number (position->cells[other]);

      may_seek_opening &= risks->cells[cell] > 0 && risks->cells[cell] < 1;
      g_assert_cmpint (finding != NULL, ==, risks->cells[cell] > 0 && !may_seek_opening);
      if (finding != NULL)
        {
          g_assert_cmpint (finding->kind == SP_FINDING_NEEDLESS_GUESS, ==,
                           any_safe && !is_forced (position, cell));
          g_assert_cmpfloat_with_epsilon (finding->risk, risks->cells[cell], 1e-9);
        }
    }
}

static void
test_random_games (void)
{
  for (int seed = 0; seed < 800; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpRules rules = sp_test_rules_random (&random);
      g_autoptr (SpRecord) record = NULL;
      g_autoptr (SpReview) review = NULL;

      rules.mode = seed < 400 ? SP_MODE_CLASSIC : SP_MODE_FAIR;
      record = sp_test_record_new_random (
        &random, rules, SP_TEST_POINTER | SP_TEST_KEYS | SP_TEST_UNDO | SP_TEST_ANY_GRID);
      review = sp_review_new (record, NULL, NULL, NULL, NULL);
      check_opens (record, review);
      for (guint i = 0; i < review->findings->len; i++)
        {
          const SpFinding *finding = review->findings->pdata[i];
          g_autoptr (SpPosition) position = sp_game_dup_position_before (record, finding->event);

          sp_test_assert_explanation (position, &finding->explanation);
        }
    }
}

static void
test_limits (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*./../..", (SpRules){ 0 });
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SpReview) review = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 100000; i++)
    sp_test_game_click (game, SP_EVENT_OPEN, 4);
  review = sp_review_new (sp_game_get_record (game), cancellable, NULL, NULL, NULL);
  g_assert_false (review->complete);
  g_assert_cmpuint (review->findings->len, <, 50000);

  g_cancellable_cancel (cancellable);
  g_assert_null (sp_review_new (sp_game_get_record (game), cancellable, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The cells of a setup are no guesses, but the first move after it is judged. */
static void
test_setup (void)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new ("..*...*");
  g_autoptr (SpPosition) setup = sp_test_position_new ("01H1HHH", 2);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  g_autofree char *findings = NULL;

  sp_record_set_setup (record, setup);
  sp_record_append (record, (SpEvent){ 0, SP_EVENT_OPEN, 5, 0 });
  findings = list_findings (record);
  g_assert_cmpstr (findings, ==, "1 A needless guess, but lucky");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/cases", test_cases);
  g_test_add_func ("/coach/mistakes", test_mistakes);
  g_test_add_func ("/coach/chord-begun-by-right-press", test_chord_begun_by_right_press);
  g_test_add_func ("/coach/hesitations", test_hesitations);
  g_test_add_func ("/coach/luck", test_luck);
  g_test_add_func ("/coach/free-guess-is-no-mistake", test_free_guess_is_no_mistake);
  g_test_add_func ("/coach/pace", test_pace);
  g_test_add_func ("/coach/random-games", test_random_games);
  g_test_add_func ("/coach/limits", test_limits);
  g_test_add_func ("/coach/setup", test_setup);
  return g_test_run ();
}
