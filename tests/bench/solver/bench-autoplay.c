/* The automatic player's win rate and speed on Expert. Arguments: the games, and the seed. */

#include <math.h>
#include <stdlib.h>

#include "../bench.h"
#include "solver/playing/sp-autoplay.h"

#define TARGET_GAMES_PER_SECOND 500

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    int x, y;
    SpSafety safety;
    double target_percent;
  } rows[] = {
    { "corner, cell safe", 0, 0, SP_SAFETY_CELL, 41.2 },
    { "3,3, area safe", 3, 3, SP_SAFETY_AREA, 54.4 },
  };
  SpSize size = sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE);
  guint n_games = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 50000;
  guint64 seed = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      SpAutoplay autoplay = {
        size, sp_size_get_cell (size, rows[i].x, rows[i].y), rows[i].safety, seed, n_games, 2,
      };
      double start_ms = bench_get_cpu_ms ();
      double percent, games_per_second;
      guint n_wins;

      sp_autoplay_run (&autoplay, &n_wins, NULL, NULL, NULL, NULL);
      games_per_second = 2 * 1000.0 * n_games / (bench_get_cpu_ms () - start_ms);
      percent = 100.0 * n_wins / n_games;
      g_print ("%-18s %u games: %.2f%% +/- %.2f won (target %.1f, %s), %.0f a second on two cores "
               "(target %d, %s)\n",
               rows[i].name, n_games, percent, 1.96 * sqrt (percent * (100 - percent) / n_games),
               rows[i].target_percent, bench_judge (percent >= rows[i].target_percent),
               games_per_second, TARGET_GAMES_PER_SECOND,
               bench_judge (games_per_second >= TARGET_GAMES_PER_SECOND));
    }

  return EXIT_SUCCESS;
}
