/* A hint in mid-game on a million cells, against one on Expert. */

#include <stdlib.h>

#include "../bench.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/proving/sp-hint.h"
#include "sp-test-positions.h"

#define TARGET_RATIO 10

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
  return EXIT_SUCCESS;
}
