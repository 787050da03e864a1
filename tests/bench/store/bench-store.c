/* Measures saving and importing against their targets. Times are CPU time unless they say
 * otherwise.
 *
 *   bench-store SAPPER-CLI */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "../bench.h"
#include "formats/sp-formats.h"
#include "sp-sham-player.h"
#include "sp-test-support.h"
#include "store/sp-packing.h"
#include "store/sp-store.h"

#define N_ROUNDS 201
#define N_SIZED_GAMES 200
#define EXPERT sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE)

/* A game of @n_events, which it saves in @store. */
static SpRecord *
start_game (SpStore *store, SpSize size, guint n_events)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_AREA, &random);
  SpRecord *record = sp_record_new (size, (SpRules){ 0 });

  sp_record_set_layout (record, layout);
  sp_record_append (record, (SpEvent){ 0, SP_EVENT_OPEN });
  for (guint i = 0; i < n_events; i++)
    sp_record_append (record, (SpEvent){ i * 16, SP_EVENT_MOTION, sp_random_below (&random, 9) });
  sp_store_save (store, record, (SpBookmark){ 0 });
  sp_store_flush (store);
  return record;
}

/* Each move is written alone. Both games start halfway through a chunk. */
static void
bench_saves (void)
{
  SpStore *stores[] = { sp_store_new ("small.db"), sp_store_new ("large.db") };
  SpRecord *records[] = {
    start_game (stores[0], EXPERT, SP_CHUNK_EVENTS * 3 / 2),
    start_game (stores[1], (SpSize){ 1000, 1000, 200000 }, SP_CHUNK_EVENTS * 2001 / 2),
  };
  double all_ms[2][N_ROUNDS], main_ms[2][N_ROUNDS];

  for (int i = 0; i < 2 * N_ROUNDS; i++)
    {
      double all_from_ms = bench_get_cpu_ms ();
      double main_from_ms = bench_get_thread_cpu_ms ();

      sp_record_append (records[i % 2], (SpEvent){ 0, SP_EVENT_FLAG, 20, 10 });
      sp_store_save (stores[i % 2], records[i % 2], (SpBookmark){ 0 });
      main_ms[i % 2][i / 2] = bench_get_thread_cpu_ms () - main_from_ms;
      g_assert_true (sp_store_flush (stores[i % 2]));
      all_ms[i % 2][i / 2] = bench_get_cpu_ms () - all_from_ms;
    }

  bench_report ("Saving a move: Expert, a million cells and events",
                bench_take_median (all_ms[0], N_ROUNDS), bench_take_median (all_ms[1], N_ROUNDS),
                "ms", 1.5);
  bench_report ("  of which in the main thread", bench_take_median (main_ms[0], N_ROUNDS),
                bench_take_median (main_ms[1], N_ROUNDS), "ms", 1.5);
  for (int i = 0; i < 2; i++)
    {
      g_object_unref (stores[i]);
      sp_record_unref (records[i]);
    }
}

/* Wall time until another connection sees a save. */
static void
bench_delay (void)
{
  g_autoptr (SpStore) store = sp_store_new ("delay.db");
  g_autoptr (SpDb) db = sp_db_new ("delay.db");
  g_autoptr (SpRecord) record = sp_record_new (EXPERT, (SpRules){ 0 });
  gint64 longest_us = 0;

  for (guint32 clock_ms = 1; clock_ms <= 30; clock_ms++)
    {
      gint64 start_us = g_get_monotonic_time ();
      gint64 seen_ms;

      sp_store_save (store, record, (SpBookmark){ .clock_ms = clock_ms });
      do
        {
          g_usleep (2000);
          sp_db_begin (db, SP_DB_READ);
          seen_ms = sp_db_get (db, "SELECT clock_ms FROM games", SP_NO_ARGS);
          sp_db_commit (db, NULL);
        }
      while (seen_ms != clock_ms);
      longest_us = MAX (longest_us, g_get_monotonic_time () - start_us);
    }

  printf ("Longest wait until a save is in the database: %.0f ms (target 200) %s\n",
          longest_us / 1e3, bench_judge (longest_us <= 200000));
}

static void
bench_size (void)
{
  SpStore *store = sp_store_new ("size.db");
  double n_events = 0, seconds = 0, kib;
  GStatBuf info;

  for (int i = 0; i < N_SIZED_GAMES; i++)
    {
      SpRandom random = sp_random_init (2, i);
      g_autoptr (SpRecord) played = sp_sham_play (EXPERT, (SpRules){ 0 }, 400, TRUE, TRUE, &random);
      g_autoptr (SpRecord) record = sp_record_copy (played, 0);

      /* Saved as it grows, so that the space which rewriting wastes is counted. */
      for (guint j = 0; j < sp_record_get_n_events (played); j++)
        {
          sp_store_save (store, record, (SpBookmark){ 0 });
          sp_record_append (record, sp_record_get_event (played, j));
          if (j % 300 == 0)
            sp_store_flush (store);
        }

      sp_store_save (store, record, (SpBookmark){ 0 });
      sp_store_release (store, record);
      n_events += sp_record_get_n_events (record);
      seconds += sp_record_get_duration_ms (record) / 1000.0;
    }

  g_object_unref (store);
  g_assert_no_errno (g_stat ("size.db", &info));
  kib = info.st_size / 1024.0 / N_SIZED_GAMES;
  printf ("A won Expert game of %.0f s and %.0f events: %.1f KiB of the file (target 20) %s\n",
          seconds / N_SIZED_GAMES, n_events / N_SIZED_GAMES, kib, bench_judge (kib < 20));
}

/* Replays of all three levels, a third of them lost. */
static void
write_replays (const char *folder, guint n_files)
{
  g_assert_no_errno (g_mkdir (folder, 0700));
  for (guint i = 0; i < n_files; i++)
    {
      SpRandom random = sp_random_init (3, i);
      g_autoptr (SpRecord) record = sp_sham_play (sp_size_for_preset (i / 3 % 3, SP_GRID_SQUARE),
                                                  (SpRules){ 0 }, 100, i % 3 > 0, TRUE, &random);
      g_autoptr (SpDocument) document = sp_document_new_game (record);
      g_autofree char *path = g_strdup_printf ("%s/%u.evf", folder, i);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      g_assert_true (sp_formats_save (document, file, NULL, NULL, NULL));
    }
}

/* Imports @folder with sapper-cli into an empty history. Returns the seconds, and stores the peak
 * memory. */
static double
measure_import (const char *cli, const char *folder, double *mib)
{
  g_autofree char *data = g_canonicalize_filename ("data", NULL);
  g_auto (GStrv) env = g_environ_setenv (g_get_environ (), "XDG_DATA_HOME", data, TRUE);
  const char *argv[] = { cli, "import", folder, NULL };
  struct rusage usage;
  int status;
  GPid child;

  g_assert_true (g_spawn_async (NULL, (char **) argv, env,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                &child, NULL));
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  g_assert_cmpint (status, ==, 0);
  g_assert_no_errno (g_unlink ("data/sapper/sapper.db"));

  *mib = usage.ru_maxrss / 1024.0;
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* The small import is the mean of ten runs around the large one, as one alone is too noisy. */
static void
bench_import (const char *cli)
{
  double few_s = 0, many_s = 0, few_mib, many_mib;

  write_replays ("few", 1000);
  write_replays ("many", 10000);
  for (int i = 0; i < 10; i++)
    {
      if (i == 5)
        many_s = measure_import (cli, "many", &many_mib);
      few_s += measure_import (cli, "few", &few_mib) / 10;
    }

  bench_report ("Import: 1,000 replays, 10,000", few_s, many_s, "s", 12);
  bench_report ("  peak memory", few_mib, many_mib, "MiB", 1.25);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autofree char *cli = NULL;

  g_assert_cmpint (argc, ==, 2);
  cli = g_canonicalize_filename (argv[1], NULL);
  folder = bench_enter_new_folder ();

  /* First, while this process is small: a child's peak memory starts from its parent's. */
  bench_import (cli);
  bench_size ();
  bench_saves ();
  bench_delay ();

  sp_test_remove_folder (folder);
  return EXIT_SUCCESS;
}
