/* A hint in mid-game on a million cells, against one on Expert; and a hint that is a guess. */

#include <stdlib.h>

#include "../bench.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/proving/sp-hint.h"
#include "sp-test-positions.h"

#define TARGET_RATIO 10
#define TARGET_GUESS_MS 200

typedef struct
{
  double ms;
  int n_hints;
} Timing;

/* Opens the left @n_columns of a no-guess board, then follows at most @n_hints hints from the
 * middle of that edge. */
static void
time_hints (Timing *timing, SpSize size, int n_columns, int n_hints, guint64 seed)
{
  int last_move = sp_size_get_cell (size, n_columns, size.height / 2);
  g_autoptr (SpLayout) layout = sp_no_guess_generate (
    size, last_move, SP_SAFETY_AREA, SP_NO_GUESS_ANY, seed, NULL, NULL, NULL, NULL);
  g_autoptr (SpGame) game = sp_test_game_new_on (layout);

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    if (cell == last_move || (cell % size.width < n_columns && !sp_layout_is_mine (layout, cell)))
      sp_test_game_click (game, SP_EVENT_OPEN, cell);

  for (int i = 0; i < n_hints && sp_game_get_state (game) == SP_STATE_PLAYING; i++)
    {
      double start_ms = bench_get_cpu_ms ();
      g_autoptr (SpHint) hint =
        sp_hint_new (sp_game_get_position (game), last_move, SP_HINT_ONE_STEP, NULL, NULL);

      timing->ms += bench_get_cpu_ms () - start_ms;
      timing->n_hints++;
      last_move = sp_test_game_follow_hint (game, hint);
    }
}

/* In Expert games that the hints play from a corner. */
static void
time_guesses (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double median, slow;

  for (int seed = 0; seed < 1000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      g_autoptr (SpLayout) layout = sp_layout_new_random (
        sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE), 0, SP_SAFETY_CELL, &random);
      g_autoptr (SpGame) game = sp_test_game_new_on (layout);

      sp_test_game_click (game, SP_EVENT_OPEN, 0);
      while (sp_game_get_state (game) == SP_STATE_PLAYING)
        {
          double ms = -bench_get_cpu_ms ();
          g_autoptr (SpHint) hint =
            sp_hint_new (sp_game_get_position (game), SP_NO_CELL, SP_HINT_ONE_STEP, NULL, NULL);

          ms += bench_get_cpu_ms ();
          if (hint->kind != SP_HINT_GUESS)
            sp_test_game_follow_hint (game, hint);
          else
            {
              g_array_append_val (times, ms);
              sp_test_game_click (game, SP_EVENT_OPEN, hint->guess);
            }
        }
    }

  median = bench_take_median ((double *) times->data, times->len);
  slow = g_array_index (times, double, times->len * 99 / 100);
  g_print ("%u guesses: median %.2f ms, slowest %.0f ms, 99th percentile %.0f ms (target %d, %s)\n",
           times->len, median, g_array_index (times, double, times->len - 1), slow, TARGET_GUESS_MS,
           bench_judge (slow < TARGET_GUESS_MS));
}

int
main (void)
{
  Timing expert = { 0 }, million = { 0 };
  double ratio;

  for (int seed = 0; seed < 50; seed++)
    time_hints (&expert, sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE), 10, 100, seed);
  time_hints (&million, (SpSize){ 1000, 1000, 200000 }, 500, 5000, 0);

  ratio = (million.ms / million.n_hints) / (expert.ms / expert.n_hints);
  g_print ("Expert %.3f ms a hint, a million cells %.3f ms: ratio %.1f (target %d, %s)\n",
           expert.ms / expert.n_hints, million.ms / million.n_hints, ratio, TARGET_RATIO,
           bench_judge (ratio <= TARGET_RATIO));
  time_guesses ();
  return EXIT_SUCCESS;
}
