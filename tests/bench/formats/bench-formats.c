/* How seeking and the figures of a layout scale, in CPU time. Fails if a ratio misses its target.
 */

#include <stdio.h>

#include "../bench.h"
#include "core/sp-board-metrics.h"
#include "core/sp-playback.h"

#define N_SEEKS 2000
#define N_ROUNDS 5
#define SEEK_TARGET 3
#define LAYOUT_TARGET 15

/* Each move follows a motion. A third of them open safe cells and the rest flag mines, or take
 * those flags away, so that even a small board keeps changing. */
static SpRecord *
make_record (SpSize size, int n_moves)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_AREA, &random);
  SpRecord *record = sp_record_new (size, (SpRules){ 0 });
  g_autoptr (SpGame) game = sp_game_new (record);

  sp_record_set_layout (record, layout);
  for (int i = 0; i < n_moves; i++)
    {
      gboolean opens = i % 3 == 0 && sp_game_get_n_open (game) < sp_size_get_cells (size) / 2;
      SpEvent move;
      int cell;

      do
        cell = sp_random_below (&random, sp_size_get_cells (size));
      while (sp_layout_is_mine (layout, cell) == opens);

      move = sp_event_click (i * 100, opens ? SP_EVENT_OPEN : SP_EVENT_FLAG, size, cell);
      sp_game_play (game, (SpEvent){ move.time_ms, SP_EVENT_MOTION, move.x * SP_DEFAULT_CELL_PX,
                                     move.y * SP_DEFAULT_CELL_PX });
      sp_game_play (game, move);
    }

  return record;
}

static double
time_seek_us (SpSize size, int n_moves)
{
  g_autoptr (SpRecord) record = make_record (size, n_moves);
  g_autoptr (SpPlayback) playback = sp_playback_new (record);
  SpRandom random = sp_random_init (2, 0);
  guint32 duration_ms = sp_record_get_duration_ms (record);
  double best_us = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start_ms = bench_get_cpu_ms ();

      for (int i = 0; i < N_SEEKS; i++)
        sp_playback_seek (playback,
                          sp_playback_find_time (playback, sp_random_below (&random, duration_ms)));
      best_us = MIN (best_us, 1000 * (bench_get_cpu_ms () - start_ms));
    }

  return best_us / N_SEEKS;
}

static double
time_layout_us (SpSize size)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_AREA, &random);
  double best_us = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start_ms = bench_get_cpu_ms ();

      sp_board_metrics_measure (layout);
      sp_zini_measure (layout, SP_ZINI_GREEDY);
      sp_zini_measure (layout, SP_ZINI_HUMAN);
      best_us = MIN (best_us, 1000 * (bench_get_cpu_ms () - start_ms));
    }

  return best_us;
}

static gboolean
report (const char *what, double small_us, double large_us, double target)
{
  gboolean met = large_us <= target * small_us;

  printf ("%s: %.1f and %.1f µs, %.2f× (target %g×, %s)\n", what, small_us, large_us,
          large_us / small_us, target, bench_judge (met));
  return met;
}

int
main (void)
{
  SpSize expert = sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE);
  SpSize tenth = { 400, 250, 20000 };
  SpSize million = { 1000, 1000, 200000 };
  gboolean met = TRUE;

  met &= report ("Seek in 10,000 and 100,000 moves, Expert", time_seek_us (expert, 10000),
                 time_seek_us (expert, 100000), SEEK_TARGET);
  met &= report ("Seek in 10,000 and 100,000 moves, 1000×1000", time_seek_us (million, 10000),
                 time_seek_us (million, 100000), SEEK_TARGET);
  met &= report ("3BV and both ZiNi of 100,000 and 1,000,000 cells", time_layout_us (tenth),
                 time_layout_us (million), LAYOUT_TARGET);
  return !met;
}
