/* Each grid against squares, at its Expert: counting, no-guess boards and whole games. Then the
 * solver's win rate at each level, which the numbers of mines are chosen to keep alike. */

#include "../bench.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/playing/sp-autoplay.h"
#include "solver/playing/sp-logic-player.h"

#define N_BOARDS 2000
#define N_GAMES 10000

typedef struct
{
  double counting_ms, generating_ms, playing_ms;
  double won_percent[SP_PRESET_CUSTOM];
} Figures;

/* The positions are those at which single numbers and pairs prove nothing more. */
static double
time_counting (SpSize size)
{
  g_autoptr (SpLogicPlayer) player = sp_logic_player_new (size, SP_BUDGET_FULL, NULL);
  SpRandom random = sp_random_init (1, 0);
  double ms = 0;

  for (int i = 0; i < N_BOARDS; i++)
    {
      g_autoptr (SpLayout) layout =
        sp_layout_new_random (size, sp_size_get_centre (size), SP_SAFETY_AREA, &random);
      g_autoptr (SpPosition) position = NULL;

      sp_logic_player_lay (player, layout);
      sp_logic_player_advance (player, SP_NO_GUESS_MEDIUM);
      position = sp_logic_player_dup_position (player);

      ms -= bench_get_cpu_ms ();
      sp_probabilities_free (sp_probabilities_new (position, NULL, NULL));
      ms += bench_get_cpu_ms ();
    }

  return ms / N_BOARDS;
}

static double
time_generating (SpSize size)
{
  double start_ms = bench_get_cpu_ms ();

  for (int seed = 0; seed < N_BOARDS; seed++)
    sp_layout_unref (sp_no_guess_generate (size, sp_size_get_centre (size), SP_SAFETY_AREA,
                                           SP_NO_GUESS_ANY, seed, NULL, NULL, NULL, NULL));

  return (bench_get_cpu_ms () - start_ms) / N_BOARDS;
}

static Figures
measure (SpGrid grid)
{
  SpSize expert = sp_size_for_preset (SP_PRESET_EXPERT, grid);
  Figures figures = { time_counting (expert), time_generating (expert) };

  for (SpPreset preset = 0; preset < SP_PRESET_CUSTOM; preset++)
    {
      SpSize size = sp_size_for_preset (preset, grid);
      SpAutoplay autoplay = { size, sp_size_get_centre (size), SP_SAFETY_AREA, 2, N_GAMES, 2 };
      double start_ms = bench_get_cpu_ms ();
      guint n_wins;

      sp_autoplay_run (&autoplay, &n_wins, NULL, NULL, NULL, NULL);
      figures.playing_ms = (bench_get_cpu_ms () - start_ms) / N_GAMES;
      figures.won_percent[preset] = 100.0 * n_wins / N_GAMES;
    }

  return figures;
}

int
main (void)
{
  Figures square = { 0 };

  for (SpGrid grid = 0; grid < SP_N_GRIDS; grid++)
    {
      Figures figures = measure (grid);

      printf ("%s: %.1f%%, %.1f%% and %.1f%% won of %d games at each level\n",
              sp_grid_get_id (grid), figures.won_percent[0], figures.won_percent[1],
              figures.won_percent[2], N_GAMES);
      if (grid == SP_GRID_SQUARE)
        {
          square = figures;
          continue;
        }

      bench_report ("  Counting", square.counting_ms, figures.counting_ms, "ms",
                    sp_grid_wraps (grid) ? 4 : 2);
      bench_report ("  A no-guess board", square.generating_ms, figures.generating_ms, "ms", 2);
      bench_report ("  A game", square.playing_ms, figures.playing_ms, "ms", 2);
    }

  return EXIT_SUCCESS;
}
