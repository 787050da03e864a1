/* What the tests of the store share. */

#include "sp-store-test.h"

#include <stdio.h>

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks in GLib 2.74. */
static char *test_folder;
static char *db_path;

static void
note_fault (SpStore *store, const char *message, Fixture *f)
{
  g_ptr_array_add (f->faults, g_strdup (message));
}

static void
note_recorded (SpStore *store, SpRecord *record, const SpStanding *standing, Fixture *f)
{
  f->n_recorded++;
  f->recorded = record;
  f->standing = *standing;
}

void
fixture_open (Fixture *f)
{
  *f = (Fixture){ sp_store_new (get_db_path ()), g_ptr_array_new_with_free_func (g_free) };
  g_signal_connect (f->store, "fault", G_CALLBACK (note_fault), f);
  g_signal_connect (f->store, "recorded", G_CALLBACK (note_recorded), f);
}

void
fixture_close (Fixture *f)
{
  g_assert_finalize_object (f->store);
  g_ptr_array_unref (f->faults);
}

void
fixture_reopen (Fixture *f)
{
  fixture_close (f);
  fixture_open (f);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  test_folder = g_dir_make_tmp ("sapper-test-XXXXXX", NULL);
  db_path = g_build_filename (test_folder, "sapper", "sapper.db", NULL);
  fixture_open (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  fixture_close (f);
  sp_test_remove_folder (test_folder);
  g_clear_pointer (&test_folder, g_free);
  g_clear_pointer (&db_path, g_free);
}

void
add_test (const char *path, void (*test) (Fixture *f, gconstpointer data), gconstpointer data)
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return g_steal_pointer (result);
}

void
fixture_settle (Fixture *f)
{
  GAsyncResult *result = NULL;

  sp_store_read_daily_async (f->store, NULL, keep_result, &result);
  g_object_unref (wait_for (&result));
}

void
save (SpStore *store, SpRecord *record, guint32 clock_ms)
{
  sp_store_save (store, record,
                 (SpBookmark){ g_get_monotonic_time (), clock_ms,
                               .is_try = sp_record_get_info (record)->daily != 0 });
}

void
fixture_play (Fixture *f, SpGame *game, const char *moves)
{
  SpRecord *record = sp_game_get_record (game);

  save (f->store, record, sp_record_get_duration_ms (record));
  sp_test_game_play (game, moves);
  save (f->store, record, sp_record_get_duration_ms (record));
}

SpGame *
fixture_start (Fixture *f, const char *moves)
{
  SpGame *game = sp_test_game_new (BOARD, (SpRules){ 0 });

  fixture_play (f, game, moves);
  return game;
}

const char *
get_test_folder (void)
{
  return test_folder;
}

const char *
get_db_path (void)
{
  return db_path;
}

static int
keep_first (void *first, int n_columns, char **values, char **names)
{
  if (*(gint64 *) first == G_MININT64 && values[0] != NULL)
    *(gint64 *) first = g_ascii_strtoll (values[0], NULL, 10);

  return 0;
}

gint64
run_sql (const char *sql)
{
  const char *path = get_db_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  gint64 first = G_MININT64;
  char *message = NULL;
  sqlite3 *handle;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  sqlite3_busy_timeout (handle, 10000);
  sqlite3_exec (handle, sql, keep_first, &first, &message);
  g_assert_cmpstr (message, ==, NULL);
  sqlite3_close (handle);
  return first;
}

void
run_fixture (const char *name)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("SAPPER_SOURCE_DIR"), "tests", "store", name, NULL);
  g_autofree char *dump = NULL;

  g_assert_true (g_file_get_contents (path, &dump, NULL, NULL));
  run_sql (dump);
}

static gboolean
keep_row (const SpHistoryRow *row, gpointer rows)
{
  g_ptr_array_add (rows, sp_history_row_ref ((SpHistoryRow *) row));
  return TRUE;
}

GPtrArray *
list_history (void)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GError) error = NULL;
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_history_row_unref);

  sp_db_begin (db, SP_DB_READ);
  sp_statistics_foreach (db, (SpScope){ 0 }, keep_row, rows);
  sp_db_commit (db, &error);
  g_assert_no_error (error);
  return rows;
}

SpTotals
get_totals (SpCategory category)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  SpTotals totals;

  sp_db_begin (db, SP_DB_READ);
  totals = sp_totals_get (db, category);
  g_assert_true (sp_db_commit (db, NULL));
  return totals;
}

void
assert_same_record (const SpRecord *actual, const SpRecord *expected)
{
  const SpRecordInfo *info = sp_record_get_info (expected);
  const SpLayout *layout = sp_record_get_layout (expected);
  SpRules rules[] = { sp_record_get_rules (actual), sp_record_get_rules (expected) };

  g_assert_true (sp_size_equal (sp_record_get_size (actual), sp_record_get_size (expected)));
  g_assert_cmpmem (&rules[0], sizeof (SpRules), &rules[1], sizeof (SpRules));
  g_assert_cmpint (sp_record_get_info (actual)->date_us, ==, info->date_us);
  g_assert_cmpint (sp_record_get_info (actual)->daily, ==, info->daily);
  g_assert_cmpint (sp_record_get_info (actual)->was_paused, ==, info->was_paused);
  g_assert_cmpint (sp_record_get_info (actual)->cell_px, ==, info->cell_px);
  g_assert_cmpstr (sp_record_get_info (actual)->player, ==, info->player);
  g_assert_cmpstr (sp_record_get_info (actual)->program, ==, info->program);

  g_assert_cmpint (sp_record_get_layout (actual) != NULL, ==, layout != NULL);
  if (layout != NULL)
    {
      gsize n_bytes = sizeof (SpLayout) + sp_size_get_cells (layout->size);

      g_assert_cmpmem (sp_record_get_layout (actual), n_bytes, layout, n_bytes);
    }

  g_assert_cmpuint (sp_record_get_n_events (actual), ==, sp_record_get_n_events (expected));
  for (guint i = 0; i < sp_record_get_n_events (expected); i++)
    {
      SpEvent events[] = { sp_record_get_event (actual, i), sp_record_get_event (expected, i) };

      g_assert_cmpmem (&events[0], sizeof (SpEvent), &events[1], sizeof (SpEvent));
    }
}

SpRecord *
load_last (SpStore *store, guint32 *clock_ms)
{
  g_autoptr (GArray) games = sp_store_load (store);
  const SpKeptGame *last =
    games->len > 0 ? &g_array_index (games, SpKeptGame, games->len - 1) : NULL;

  if (clock_ms != NULL)
    *clock_ms = last != NULL ? last->bookmark.clock_ms : 0;
  return last != NULL ? sp_record_ref (last->record) : NULL;
}

void
assert_saved (guint n_later, const SpGame *game)
{
  g_autoptr (SpStore) store = sp_store_new (get_db_path ());
  g_autoptr (GArray) games = sp_store_load (store);

  g_assert_cmpuint (games->len, >, n_later);
  assert_same_record (g_array_index (games, SpKeptGame, games->len - 1 - n_later).record,
                      sp_game_get_record (game));
}
