/* Probabilities on the reference positions, against JSMinesweeper's recorded times.
 *
 * Those times come with that of a fixed Python loop on the same machine. The loop is run again
 * here, and they are scaled by the ratio. */

#include <stdlib.h>
#include <string.h>

#include "../bench.h"
#include "solver/counting/sp-probabilities.h"
#include "sp-test-positions.h"

#define EXIT_SKIP 77
#define N_RUNS 21
#define PEER_LIMIT_MS 30000 /* it was stopped after this long */

typedef struct
{
  char name[16];
  int n_positions;
  double first_ms, median_ms, peer_ms;
} Kind;

static double
calibrate_ms (void)
{
  g_autofree char *output = NULL;

  g_spawn_command_line_sync ("python3 -c 'import time, timeit; print(1000 * min(timeit.repeat("
                             "\"sum(i*i for i in range(3_000_000))\", timer=time.process_time, "
                             "number=1, repeat=5)))'",
                             &output, NULL, NULL, NULL);
  g_assert_nonnull (output);
  return g_ascii_strtod (output, NULL);
}

static void
time_position (Kind *kind, const char *path)
{
  g_autoptr (SpPosition) position = sp_test_position_load (path);
  double times[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      double start_ms = bench_get_cpu_ms ();

      sp_probabilities_free (sp_probabilities_new (position, NULL, NULL));
      times[i] = bench_get_cpu_ms () - start_ms;
    }

  kind->n_positions++;
  kind->first_ms += times[0];
  kind->median_ms += bench_take_median (times, N_RUNS);
}

static void
report (const Kind *kind)
{
  if (kind->n_positions > 0)
    g_print ("%-13s %9d %10.3f %10.3f %11.2f %9.1f %9.1f\n", kind->name, kind->n_positions,
             kind->median_ms, kind->first_ms, kind->peer_ms, kind->peer_ms / kind->median_ms,
             kind->peer_ms / kind->first_ms);
}

int
main (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("SAPPER_SHARED_DIR"), "positions", NULL);
  g_autofree char *table_path = g_build_filename (folder, "peer-times.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;
  Kind kind = { 0 };
  double scale;

  if (!g_file_get_contents (table_path, &table, NULL, NULL))
    return EXIT_SKIP;

  scale = calibrate_ms () / g_ascii_strtod (table + strlen ("# calibration_ms "), NULL);
  g_print ("The peer's times are scaled by %.2f. Target: 10 times as fast, but for beginner and "
           "endgame.\n%-13s %9s %10s %10s %11s %9s %9s\n",
           scale, "kind", "positions", "median ms", "first ms", "peer ms", "ratio", "first");

  lines = g_strsplit (table, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_ascii_isdigit (**line))
      {
        g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
        g_auto (GStrv) words = g_strsplit_set (fields[0], "-.", -1);
        g_autofree char *path = g_build_filename (folder, fields[0], NULL);

        if (strcmp (words[1], kind.name) != 0)
          {
            report (&kind);
            kind = (Kind){ 0 };
            g_strlcpy (kind.name, words[1], sizeof kind.name);
          }
        kind.peer_ms += scale * (*fields[1] ? g_ascii_strtod (fields[1], NULL) : PEER_LIMIT_MS);
        time_position (&kind, path);
      }

  report (&kind);
  return EXIT_SUCCESS;
}
