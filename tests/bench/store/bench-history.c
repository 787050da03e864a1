/* Measures a long history against a short one, and its upgrade from earlier releases. Times are CPU
 * time unless they say otherwise.
 *
 *   bench-history SAPPER-CLI    runs the benchmark
 *   bench-history --fill N      adds N made-up games to the history under $XDG_DATA_HOME */

#include "../bench.h"
#include "core/sp-day.h"
#include "sp-sham-player.h"
#include "sp-test-support.h"
#include "store/sp-schema.h"
#include "store/sp-statistics.h"
#include "store/sp-store.h"

#define N_ROUNDS 201
#define N_LAUNCHES 5
#define LAST_UNMEASURED_VERSION 4
#define N_KILLS 10
#define EXPERT sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE)

/* Where sapper-cli looks when XDG_DATA_HOME is the working folder. */
#define UPGRADED "sapper/sapper.db"

static void
fill (const char *path, guint n_games)
{
  g_autoptr (SpDb) db = sp_db_new (path);

  sp_sham_fill_history (db, n_games);
}

/* Fills a database, and leaves an Expert game current in it. */
static void
prepare (const char *path, guint n_games)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpRecord) record = sp_sham_play (EXPERT, (SpRules){ 0 }, 400, TRUE, TRUE, &random);
  g_autoptr (SpRecord) half = sp_record_copy (record, sp_record_get_n_events (record) / 2);
  g_autoptr (SpStore) store = sp_store_new (path);

  fill (path, n_games);
  sp_store_save (store, half, (SpBookmark){ 0 });
}

static void
launch (const char *path)
{
  g_autoptr (SpStore) store = sp_store_new (path);

  g_array_unref (sp_store_load (store));
}

static void
list_games (const char *path)
{
  g_autoptr (SpDb) db = sp_db_new (path);
  SpListing listing = { { EXPERT }, .descending = TRUE };

  sp_db_begin (db, SP_DB_READ);
  g_ptr_array_unref (sp_statistics_list (db, listing, 0, 100));
  g_assert_cmpuint (sp_statistics_count (db, listing), >, 0);
  g_assert_true (sp_db_commit (db, NULL));
}

static void
read_records (const char *path, SpScope scope)
{
  g_autoptr (SpDb) db = sp_db_new (path);

  g_assert_true (sp_statistics_prepare (db, (SpCategory){ EXPERT }, scope, NULL));
  sp_db_begin (db, SP_DB_READ);
  sp_statistics_free (sp_statistics_new (db, (SpCategory){ EXPERT }, scope));
  g_assert_true (sp_db_commit (db, NULL));
}

static void
read_all_time (const char *path)
{
  read_records (path, (SpScope){ 0 });
}

static void
read_tournament (const char *path)
{
  read_records (path, (SpScope){ .tournament_only = TRUE });
}

static void
read_last_month (const char *path)
{
  read_records (path, (SpScope){ .first_day = sp_day_add (sp_day_at (SP_SHAM_LAST_DATE_US), -30) });
}

/* The two take turns, so that a busy machine slows both. */
static void
compare (const char *what, void (*func) (const char *), const char *small, const char *large,
         double target)
{
  double ms[2][N_ROUNDS];

  for (int i = 0; i < 2 * N_ROUNDS; i++)
    {
      double start_ms = bench_get_cpu_ms ();

      func (i % 2 ? large : small);
      ms[i % 2][i / 2] = bench_get_cpu_ms () - start_ms;
    }

  bench_report (what, bench_take_median (ms[0], N_ROUNDS), bench_take_median (ms[1], N_ROUNDS),
                "ms", target);
}

/* A delete, a claim or an upgrade makes the next reading count every row. */
static void
time_recount (const char *path)
{
  double start_ms = bench_get_cpu_ms ();

  read_all_time (path);
  printf ("Counting the records of 100,000 games afresh: %.0f ms\n",
          bench_get_cpu_ms () - start_ms);
}

static int
keep_first (void *first, int n_columns, char **values, char **names)
{
  g_string_append (first, values[0]);
  return 0;
}

/* Runs @sql on @path without upgrading it, with @other attached as "other". Returns the first
 * column of all that it selects. */
static char *
run_sql (const char *path, const char *other, const char *sql)
{
  g_autofree char *script = g_strdup_printf ("ATTACH '%s' AS other; %s", other, sql);
  GString *first = g_string_new (NULL);
  char *message = NULL;
  sqlite3 *handle;

  sqlite3_open (path, &handle);
  sqlite3_exec (handle, script, keep_first, first, &message);
  g_assert_cmpstr (message, ==, NULL);
  sqlite3_close (handle);
  return g_string_free (first, FALSE);
}

/* Writes the games of @source to @path, in the schema of @version. */
static void
write_released (const char *source, int version, const char *path)
{
  g_autoptr (GString) sql = g_string_new ("PRAGMA main.journal_mode = WAL;");
  g_autofree char *copies = NULL;

  g_unlink (path);
  for (int step = 0; step < version; step++)
    g_string_append (sql, sp_schema_steps[step]);
  g_string_append_printf (sql, "PRAGMA user_version = %d", version);
  g_free (run_sql (path, ":memory:", sql->str));

  copies = run_sql (
    path, source,
    "SELECT format('INSERT INTO main.%s (%s) SELECT %s FROM other.%s;', t.name,"
    "  group_concat(c.name), group_concat(iif(t.name = 'categories' AND c.name = 'no_guess',"
    "    'mode', c.name)), t.name) "
    "FROM main.sqlite_schema t, pragma_table_info(t.name, 'main') c "
    "WHERE t.name IN ('games', 'layouts', 'chunks', 'categories', 'history') GROUP BY t.name");
  g_free (run_sql (path, source, copies));
  if (version == 1)
    g_free (run_sql (path, source, "INSERT INTO slots SELECT 0, max(id) FROM games"));
}

static void
copy_to_upgrade (const char *path)
{
  g_autoptr (GFile) from = g_file_new_for_path (path);
  g_autoptr (GFile) to = g_file_new_for_path (UPGRADED);

  g_assert_true (g_file_copy (from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
}

/* Leaves the released database in "released.db". */
static double
time_first_launch (const char *source, int version)
{
  double ms[N_LAUNCHES];

  write_released (source, version, "released.db");
  for (int i = 0; i < N_LAUNCHES; i++)
    {
      g_autoptr (SpStore) store = sp_store_new (UPGRADED);
      g_autoptr (GArray) games = NULL;

      copy_to_upgrade ("released.db");
      ms[i] = -bench_get_cpu_ms ();
      games = sp_store_load (store);
      ms[i] += bench_get_cpu_ms ();
      g_assert_cmpuint (games->len, ==, 1);
    }

  return bench_take_median (ms, N_LAUNCHES);
}

/* Each run gets twice as long as the last, so the kills fall in the schema's steps and in the
 * measuring. The last run is left to finish. */
static void
bench_kills (const char *cli)
{
  g_autofree char *n_same = NULL;
  int n_killed = 0;

  copy_to_upgrade ("released.db");
  for (int i = 0; i <= N_KILLS; i++)
    {
      g_autoptr (GSubprocess) child =
        g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, cli, "records", NULL);

      if (i < N_KILLS)
        {
          g_usleep (10 * G_TIME_SPAN_MILLISECOND << i);
          g_subprocess_force_exit (child);
        }
      g_assert_true (g_subprocess_wait (child, NULL, NULL));
      n_killed += g_subprocess_get_if_signaled (child);
    }

  n_same = run_sql (
    UPGRADED, "many.db",
    "SELECT count(*) FROM (SELECT * FROM main.history JOIN main.chunks USING (game) INTERSECT"
    "  SELECT * FROM other.history JOIN other.chunks USING (game)) "
    "WHERE number = 0 AND (SELECT integrity_check = 'ok' FROM pragma_integrity_check)");
  printf ("  games whole and measured after %d kills: %s (target 100000) %s\n", n_killed, n_same,
          bench_judge (g_str_equal (n_same, "100000")));
}

static void
note_progress (SpStore *store, double progress, double *last)
{
  *last = progress;
}

/* Wall time, as a move is saved after each step of measuring. */
static void
bench_measuring (void)
{
  g_autoptr (SpStore) store = sp_store_new (UPGRADED);
  g_autoptr (GArray) games = NULL;
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (double));
  double progress = 0, start_ms, median_ms;

  copy_to_upgrade ("released.db");
  games = sp_store_load (store);
  start_ms = bench_get_cpu_ms ();
  g_signal_connect (store, "measured", G_CALLBACK (note_progress), &progress);
  sp_store_measure_older_games (store);
  while (progress < 1)
    {
      double wait_ms;

      g_main_context_iteration (NULL, TRUE);
      wait_ms = -bench_read_clock_ms (CLOCK_MONOTONIC);
      sp_store_save (store, g_array_index (games, SpKeptGame, 0).record,
                     (SpBookmark){ .clock_ms = waits->len });
      g_assert_true (sp_store_flush (store));
      wait_ms += bench_read_clock_ms (CLOCK_MONOTONIC);
      g_array_append_val (waits, wait_ms);
    }

  median_ms = bench_take_median ((double *) waits->data, waits->len);
  printf ("Measuring 100,000 games: %.1f s. Of %u saves meanwhile, the median waited %.1f ms and "
          "the longest %.0f ms\n",
          (bench_get_cpu_ms () - start_ms) / 1e3, waits->len, median_ms,
          g_array_index (waits, double, waits->len - 1));
}

static void
bench_upgrade (const char *cli, int version)
{
  g_autofree char *what = g_strdup_printf ("First launch on version %d: 1,000, 100,000", version);
  double few_ms = time_first_launch ("some.db", version);

  bench_report (what, few_ms, time_first_launch ("many.db", version), "ms", 3);
  bench_kills (cli);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autofree char *cli = NULL;

  if (argc == 3 && g_str_equal (argv[1], "--fill"))
    {
      fill (NULL, g_ascii_strtoull (argv[2], NULL, 10));
      return EXIT_SUCCESS;
    }

  g_assert_cmpint (argc, ==, 2);
  cli = g_canonicalize_filename (argv[1], NULL);
  folder = bench_enter_new_folder ();
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  g_assert_no_errno (g_mkdir ("sapper", 0700));

  prepare ("none.db", 0);
  prepare ("some.db", 1000);
  prepare ("many.db", 100000);
  compare ("Loading the current game: no history, 100,000 games", launch, "none.db", "many.db",
           1.1);
  time_recount ("many.db");
  compare ("Records and plots: 1,000 games, 100,000", read_all_time, "some.db", "many.db", 3);
  compare ("  of tournament games", read_tournament, "some.db", "many.db", 3);
  compare ("  of the last 30 days", read_last_month, "some.db", "many.db", 3);
  compare ("The first page of the list of games", list_games, "some.db", "many.db", 3);

  bench_upgrade (cli, 1);
  bench_upgrade (cli, LAST_UNMEASURED_VERSION);
  bench_measuring ();

  sp_test_remove_folder (folder);
  return EXIT_SUCCESS;
}
