/* How long the proofs of hints are on hard no-guess boards, and how long the slow ones take. With
 * --read it also prints the proofs that are harder than two numbers. */

#include "../bench.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/proving/sp-hint.h"
#include "sp-test-positions.h"

#define N_BOARDS 1000
#define SHORT_PROOF 8 /* steps */
#define TARGET_SHORT_SHARE 0.9
#define TARGET_MS 5
#define TARGET_RATIO 10

typedef struct
{
  GArray *times_ms;
  int n_what_ifs, n_short, longest;
  int n_unshown; /* proofs that were too long to be put in steps */
} Tally;

static gboolean prints_proofs;

static void
print_proof (const SpPosition *position, const SpExplanation *proof)
{
  g_autofree char *drawing = sp_test_explanation_draw (position, proof);

  g_print ("\n%s\n%s\n", g_strdelimit (drawing, "/", '\n'), proof->title);
  for (guint i = 0; i < proof->steps->len; i++)
    g_print ("%3u. %s\n", i + 1, ((SpStep *) proof->steps->pdata[i])->text[SP_NAMING_PICTURE]);
}

static void
count_steps (Tally *tally, const GPtrArray *steps)
{
  gboolean supposes = FALSE;

  for (guint i = 0; i < steps->len; i++)
    {
      const SpStep *step = steps->pdata[i];

      supposes |= step->kind == SP_STEP_SUPPOSE;
      tally->n_unshown += strstr (step->text[SP_NAMING_XY], "too long to show") != NULL;
    }

  tally->n_what_ifs += supposes;
  tally->n_short += supposes && steps->len <= SHORT_PROOF;
  tally->longest = MAX (tally->longest, supposes ? (int) steps->len : 0);
}

/* Follows at most @n_hints hints, as a player does who flags each mine that a hint shows. */
static void
play (Tally *tally, SpSize size, int n_hints, guint64 seed)
{
  int last_move = sp_size_get_centre (size);
  g_autoptr (SpLayout) layout = sp_no_guess_generate (
    size, last_move, SP_SAFETY_AREA, SP_NO_GUESS_HARD, seed, NULL, NULL, NULL, NULL);
  g_autoptr (SpGame) game = sp_test_game_new_on (layout);
  const SpPosition *position = sp_game_get_position (game);

  sp_test_game_click (game, SP_EVENT_OPEN, last_move);
  for (int i = 0; i < n_hints && sp_game_get_state (game) == SP_STATE_PLAYING; i++)
    {
      double start_ms = bench_get_cpu_ms ();
      g_autoptr (SpHint) hint = sp_hint_new (position, last_move, SP_HINT_ONE_STEP, NULL, NULL);
      double ms = bench_get_cpu_ms () - start_ms;

      g_array_append_val (tally->times_ms, ms);
      count_steps (tally, hint->explanation.steps);
      if (prints_proofs && sp_pattern_get_reasoning (hint->explanation.pattern) > SP_REASONING_TWO)
        print_proof (position, &hint->explanation);
      last_move = sp_test_game_follow_hint (game, hint);
    }
}

/* Prints the times of @tally, and returns the 99th percentile. */
static double
report_times (const char *name, const Tally *tally)
{
  double *ms = (double *) tally->times_ms->data;
  guint n = tally->times_ms->len;
  double median = bench_take_median (ms, n);

  g_print ("%s, %u hints: median %.3f ms, 99th percentile %.3f ms, slowest %.1f ms\n", name, n,
           median, ms[n * 99 / 100], ms[n - 1]);
  return ms[n * 99 / 100];
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) expert_ms = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) million_ms = g_array_new (FALSE, FALSE, sizeof (double));
  Tally expert = { expert_ms }, million = { million_ms };
  double share, slow_ms, ratio;

  prints_proofs = argc > 1 && g_str_equal (argv[1], "--read");
  for (int seed = 0; seed < N_BOARDS; seed++)
    play (&expert, sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE), G_MAXINT, seed);
  prints_proofs = FALSE;
  play (&million, (SpSize){ 1000, 1000, 200000 }, 20000, 0);

  share = (double) expert.n_short / expert.n_what_ifs;
  g_print ("%d what-ifs on Expert, %.1f%% within %d steps (target %.0f%%, %s)\n", expert.n_what_ifs,
           100 * share, SHORT_PROOF, 100 * TARGET_SHORT_SHARE,
           bench_judge (share >= TARGET_SHORT_SHARE));
  g_print ("The longest has %d steps; %d proofs were too long to show\n", expert.longest,
           expert.n_unshown);

  slow_ms = report_times ("Expert", &expert);
  ratio = report_times ("A million cells", &million) / slow_ms;
  g_print ("The 99th percentile on Expert: target %d ms, %s; ratio %.1f (target %d, %s)\n",
           TARGET_MS, bench_judge (slow_ms < TARGET_MS), ratio, TARGET_RATIO,
           bench_judge (ratio <= TARGET_RATIO));
  return EXIT_SUCCESS;
}
