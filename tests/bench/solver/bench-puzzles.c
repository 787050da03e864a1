/* How long the next puzzle takes, for each pattern, and how near it comes to the level ordered. */

#include <stdlib.h>

#include "../bench.h"
#include "solver/teaching/sp-puzzle-search.h"

#define N_PUZZLES 100
#define TARGET_MS 100

static double
get_95th_percentile (double values[N_PUZZLES])
{
  qsort (values, N_PUZZLES, sizeof *values, bench_compare_doubles);
  return values[N_PUZZLES * 95 / 100 - 1];
}

int
main (void)
{
  double slowest_ms = 0;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      double ms[N_PUZZLES], misses[N_PUZZLES], p95_ms;

      if (sp_pattern_get_chapter (pattern) == SP_CHAPTER_GRIDS)
        continue;

      for (int i = 0; i < N_PUZZLES; i++)
        {
          SpPuzzleOrder order = { pattern, i * SP_RATING_SPREAD / (N_PUZZLES - 1), i };
          double start_ms = bench_get_cpu_ms ();
          g_autoptr (SpPuzzle) puzzle = sp_puzzle_search (order, NULL, NULL);
          int level = puzzle->rating - sp_pattern_get_rating (pattern);

          ms[i] = bench_get_cpu_ms () - start_ms;
          misses[i] = puzzle->rating > 0 ? ABS (level - order.level) : 0;
        }

      p95_ms = get_95th_percentile (ms);
      slowest_ms = MAX (slowest_ms, p95_ms);
      g_print ("%-16s 95%% within %6.1f ms and %3.0f points\n", sp_pattern_get_id (pattern), p95_ms,
               get_95th_percentile (misses));
    }

  g_print ("The slowest pattern: %.1f ms (target %d, %s)\n", slowest_ms, TARGET_MS,
           bench_judge (slowest_ms < TARGET_MS));
  return EXIT_SUCCESS;
}
