/* Totals, lists and deleting, against a plain count of the same rows; and the stored format. */

#include "sp-store-test.h"
#include "store/sp-history.h"

#define N_ROWS 400

static void
commit (SpDb *db)
{
  g_autoptr (GError) error = NULL;

  sp_db_commit (db, &error);
  g_assert_no_error (error);
}

/* Rows in two categories, with many ties. */
static GPtrArray *
add_random_rows (SpDb *db)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_history_row_unref);
  SpRandom random = sp_random_init (4, 0);

  for (int i = 0; i < N_ROWS; i++)
    {
      SpHistoryRow *row = sp_history_row_new_score (CATEGORY.size, sp_random_below (&random, 300),
                                                    sp_random_below (&random, 50), NULL);

      row->category.mode =
        sp_random_below (&random, 4) == 0 ? SP_CATEGORY_NO_GUESS : SP_CATEGORY_CLASSIC;
      row->won = sp_random_below (&random, 3) != 0;
      row->assisted = sp_random_below (&random, 5) == 0;
      row->imported = sp_random_below (&random, 4) == 0;
      row->own = !row->imported || sp_random_below (&random, 2);
      row->verdict = row->won ? SP_VERDICT_NONE : 1 + sp_random_below (&random, SP_N_VERDICTS - 1);
      row->rate = sp_random_below (&random, 9);
      row->can_rank = row->won && !row->assisted;
      row->counts_as_win = row->won && !(row->assisted && sp_random_below (&random, 2));
      sp_history_add (db, row);
      if (row->category.mode != SP_CATEGORY_CLASSIC)
        sp_history_row_unref (row);
      else
        g_ptr_array_add (rows, row);
    }

  return rows;
}

static void
assert_totals (SpDb *db, GPtrArray *rows)
{
  SpTotals totals = sp_totals_get (db, CATEGORY);
  g_autoptr (GString) results = g_string_new (NULL);
  g_autofree char *best_run = g_strnfill (totals.best_streak + 1, 'w');
  g_autofree char *last_run = g_strnfill (totals.streak + 1, 'w');

  g_assert_cmpint (totals.n_games, ==, rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const SpHistoryRow *row = rows->pdata[i];

      if (!row->imported)
        g_string_append_c (results, row->counts_as_win ? 'w' : 'l');
      totals.n_won -= !row->imported && row->counts_as_win;
      totals.n_assisted -= !row->imported && row->assisted;
      totals.n_lost[row->verdict] -= !row->imported && !row->won;
      if (row->won && row->own && !row->assisted)
        {
          totals.n_ranked--;
          totals.sum_time_ms -= row->time_ms;
          totals.n_rated -= row->rate != 0;
          totals.sum_rate -= row->rate;
        }
    }

  g_assert_cmpint (totals.n_played, ==, results->len);
  g_assert_false (totals.n_won || totals.n_assisted || totals.n_ranked || totals.sum_time_ms ||
                  totals.n_rated || totals.sum_rate);
  for (int verdict = 0; verdict < SP_N_VERDICTS; verdict++)
    g_assert_cmpint (totals.n_lost[verdict], ==, 0);

  g_assert_true (strstr (results->str, best_run + 1) && !strstr (results->str, best_run));
  g_assert_true (g_str_has_suffix (results->str, last_run + 1) &&
                 !g_str_has_suffix (results->str, last_run));
}

static void
test_totals (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GArray) categories = NULL;

  sp_db_begin (db, SP_DB_WRITE);
  rows = add_random_rows (db);
  while (rows->len > 0)
    {
      guint index = 7919 % rows->len;

      assert_totals (db, rows);
      sp_history_delete (db, rows->pdata[index]);
      g_ptr_array_remove_index (rows, index);
    }

  categories = sp_totals_list (db);
  g_assert_cmpuint (categories->len, ==, 1);
  g_assert_cmpint (g_array_index (categories, SpTotals, 0).category.mode, ==, SP_CATEGORY_NO_GUESS);
  commit (db);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const SpListing *listing = user_data;
  const SpHistoryRow *x = *(SpHistoryRow *const *) a, *y = *(SpHistoryRow *const *) b;
  gint64 gaps[] = { x->date_us - y->date_us, (gint64) x->time_ms - y->time_ms, x->rate - y->rate };
  gint64 gap = gaps[listing->sort] != 0 ? gaps[listing->sort] : x->id - y->id;

  return listing->descending ? -gap : gap;
}

static void
assert_listing (SpDb *db, GPtrArray *rows, SpListing listing)
{
  g_autoptr (GPtrArray) page = NULL;
  guint n_listed = 0;

  g_ptr_array_sort_with_data (rows, compare_rows, &listing);
  for (guint i = 0; i < rows->len; i++)
    {
      const SpHistoryRow *row = rows->pdata[i];
      gboolean passes[] = {
        TRUE, row->won, !row->won, !row->assisted, row->assisted, row->imported
      };

      if (!passes[listing.filter])
        continue;
      if (n_listed % 50 == 0)
        {
          g_clear_pointer (&page, g_ptr_array_unref);
          page = sp_statistics_list (db, listing, n_listed, 50);
        }
      g_assert_cmpint (((SpHistoryRow *) page->pdata[n_listed++ % 50])->id, ==, row->id);
    }

  g_assert_cmpuint (sp_statistics_count (db, listing), ==, n_listed);
}

static void
test_listings (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GPtrArray) rows = NULL;

  sp_db_begin (db, SP_DB_WRITE);
  rows = add_random_rows (db);
  for (SpFilter filter = SP_FILTER_ALL; filter <= SP_FILTER_IMPORTED; filter++)
    for (SpSort sort = SP_SORT_DATE; sort <= SP_SORT_RATE; sort++)
      for (int descending = FALSE; descending <= TRUE; descending++)
        assert_listing (db, rows, (SpListing){ CATEGORY, filter, sort, descending });

  commit (db);
}

static void
test_ranked (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (SpStatistics) none = NULL;
  g_autoptr (SpStatistics) unplayed = NULL;
  g_autoptr (SpStatistics) latest = NULL;
  g_autoptr (SpStatistics) statistics = NULL;

  sp_db_begin (db, SP_DB_WRITE);
  none = sp_statistics_new (db, CATEGORY, (SpScope){ 0 });
  g_assert_cmpuint (none->categories->len + none->best->len + none->digest->by_time.list->len, ==,
                    0);
  rows = add_random_rows (db);
  unplayed = sp_statistics_new (db, (SpCategory){ { 9, 9, 10 } }, (SpScope){ 0 });
  g_assert_cmpint (
    g_array_index (unplayed->categories, SpTotals, unplayed->chosen).category.size.mines, ==, 10);
  g_assert_cmpuint (unplayed->digest->figures.totals.n_games + unplayed->best->len, ==, 0);
  latest = sp_statistics_new (db, (SpCategory){ 0 }, (SpScope){ 0 });
  g_assert_true (sp_size_equal (latest->digest->figures.totals.category.size, CATEGORY.size));
  statistics = sp_statistics_new (db, CATEGORY, (SpScope){ 0 });
  g_assert_null (sp_statistics_read_best (db, CATEGORY)); /* scores have no record */
  commit (db);

  for (guint i = rows->len; i-- > 0;)
    if (!sp_history_row_is_ranked (rows->pdata[i]))
      g_ptr_array_remove_index (rows, i);
  g_assert_cmpuint (statistics->digest->figures.totals.n_ranked, ==, rows->len);

  g_ptr_array_sort_with_data (rows, compare_rows, &(SpListing){ .sort = SP_SORT_TIME });
  for (guint i = 0; i < SP_N_FASTEST; i++)
    g_assert_cmpint (((SpHistoryRow *) statistics->best->pdata[i])->id, ==,
                     ((SpHistoryRow *) rows->pdata[i])->id);
}

static void
test_delete (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (SpGame) won = fixture_start (f, WIN);
  g_autoptr (SpGame) going_on = NULL;
  g_autoptr (GPtrArray) rows = NULL;

  sp_store_release (f->store, sp_game_get_record (won));
  going_on = fixture_start (f, LOSS " u");
  fixture_settle (f);
  rows = list_history ();
  sp_db_begin (db, SP_DB_WRITE);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (SpHistoryRow) row = sp_statistics_read_row (db, i + 1);

      sp_history_delete (db, row);
      g_assert_null (sp_statistics_read_row (db, i + 1));
    }
  commit (db);

  /* The game in play keeps its record, and does not come back into the history. */
  assert_saved (0, going_on);
  fixture_play (f, going_on, WIN);
  fixture_settle (f);
  g_assert_cmpint (get_totals (CATEGORY).n_games, ==, 0);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM chunks"), ==, 1);
}

/* Deleting a row must not mend the streak that games dropped before it broke. */
static void
test_drops_outlive_a_row (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (SpHistoryRow) row = sp_history_row_new_score (CATEGORY.size, 1, 1, NULL);

  sp_db_begin (db, SP_DB_WRITE);
  row->counts_as_win = TRUE;
  for (int i = 0; i < 3; i++)
    {
      row->dropped_before = i == 1 ? 4 : 0;
      sp_history_add (db, row);
    }

  for (row->id = 2; row->id <= 3; row->id++)
    {
      sp_history_delete (db, row);
      g_assert_cmpint (sp_totals_get (db, CATEGORY).n_dropped, ==, 4);
      g_assert_cmpint (sp_totals_get (db, CATEGORY).streak, ==, 3 - row->id);
      g_assert_cmpint (sp_totals_get (db, CATEGORY).best_streak, ==, 1);
    }
  commit (db);
}

/* The fixture is a dump of a database of version 1. It must never be edited. */
static void
test_version_1 (Fixture *f, gconstpointer data)
{
  SpCategory daily = { CATEGORY.size, SP_CATEGORY_DAILY };
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ .chord = SP_CHORD_AT_LEAST });
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GArray) days = NULL;
  g_autoptr (SpRecord) best = NULL;
  g_autoptr (SpHistoryRow) again = NULL;
  g_autoptr (SpGame) next = sp_test_game_new (BOARD, (SpRules){ 0 });
  SpMetrics metrics;

  run_fixture ("version-1.sql");
  sp_record_append (sp_game_get_record (game), (SpEvent){ 5, SP_EVENT_MOTION, 300, -2 });
  sp_game_catch_up (game);
  sp_test_game_play (game, "o0,3 f0,0 u");
  assert_saved (0, game);

  rows = list_history ();
  g_assert_cmpuint (rows->len, ==, 2);
  g_assert_cmpint (((SpHistoryRow *) rows->pdata[1])->verdict, ==, SP_VERDICT_KNOWN_MINE);
  fixture_settle (f);
  g_assert_cmpint (get_totals (daily).sum_time_ms, ==, 300);
  g_assert_cmpint (get_totals (CATEGORY).n_games, ==, 1);

  /* Its hashes still mean the same, and it can be added to. */
  sp_db_begin (db, SP_DB_WRITE);
  best = sp_statistics_read_best (db, daily);
  metrics = sp_metrics_measure (best, SP_UNTIL_FIRST_END);
  again = sp_history_row_new (best, &metrics);
  g_assert_true (sp_history_contains (db, again));
  g_assert_true (sp_games_is_known (db, sp_record_get_layout (best)));
  days = sp_daily_log_read (db);
  g_assert_cmpint (sp_daily_results_count_streak (days, 20261225), ==, 1);
  commit (db);

  sp_record_edit_info (sp_game_get_record (next))->daily = 20261226;
  fixture_play (f, next, WIN);
  fixture_settle (f);
  g_assert_cmpint (f->standing.previous_best_ms, ==, 300);
}

static void
assert_kept (GArray *games, guint index, int daily, guint32 clock_ms, int n_open)
{
  const SpKeptGame *kept = &g_array_index (games, SpKeptGame, index);
  g_autoptr (SpGame) game = sp_game_new (kept->record);

  sp_game_catch_up (game);
  g_assert_cmpint (sp_record_get_info (kept->record)->daily, ==, daily);
  g_assert_cmpuint (kept->bookmark.clock_ms, ==, clock_ms);
  g_assert_cmpint (sp_game_get_n_open (game), ==, n_open);
}

/* Neither fixture may ever be edited. The second is the first as version 2 left it, after one more
 * game was begun from a position and paused. */
static void
test_played (Fixture *f, gconstpointer name)
{
  gboolean is_version_2 = strchr (name, '2') != NULL;
  g_autoptr (GArray) games = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  SpTotals totals;

  run_fixture (name);
  games = sp_store_load (f->store);
  g_assert_cmpuint (games->len, ==, 3);
  assert_kept (games, 0, 20261225, 1579, 94);
  if (is_version_2)
    {
      const SpKeptGame *last = &g_array_index (games, SpKeptGame, 2);

      g_assert_nonnull (sp_record_get_setup (last->record));
      g_assert_true (sp_record_get_info (last->record)->was_paused);
      g_assert_cmpuint (last->bookmark.switches, ==, 2);
    }
  else
    {
      assert_kept (games, 1, 0, 91, 11);
      assert_kept (games, 2, 0, 4592, 6);
    }

  fixture_settle (f);
  rows = list_history ();
  g_assert_cmpuint (rows->len, ==, 5);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games"), ==, 8);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM layouts"), ==, 8);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM drills"), ==, 2);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM pragma_foreign_key_check"), ==, 0);
  g_assert_cmpint (run_sql ("SELECT sum(n_dropped + n_newly_dropped) FROM categories"), ==, 0);

  /* Of three wins only that on a known board is the player's, and one click sets no record. */
  totals = get_totals (CATEGORY);
  g_assert_cmpint (totals.n_played, ==, 3);
  g_assert_cmpint (totals.n_won, ==, 1);
  g_assert_cmpint (totals.best_streak, ==, 1);
  totals = get_totals ((SpCategory){ { 4, 4, 7 } });
  g_assert_cmpint (totals.n_won, ==, 1);
  g_assert_cmpint (totals.n_ranked, ==, 0);
  g_assert_cmpuint (f->faults->len, ==, 0);
}

static void
test_upgrade_changes_no_figure (Fixture *f, gconstpointer name)
{
  g_autoptr (GArray) games = NULL;

  run_fixture (name);
  run_sql ("DELETE FROM rows_to_judge;"
           "CREATE TABLE old_history AS SELECT * FROM history;"
           "CREATE TABLE old_categories AS SELECT * FROM categories");
  games = sp_store_load (f->store);
  fixture_settle (f);

  g_assert_cmpint (run_sql ("SELECT count(*) FROM history NATURAL JOIN old_history"), ==, 5);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM categories NATURAL JOIN old_categories"), ==, 3);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games WHERE mode = 0"), ==, 8);
  g_assert_cmpuint (games->len, ==, 3);
}

static SpGame *
assert_resumes_at (Fixture *f, const char *position)
{
  g_autoptr (SpRecord) record = load_last (f->store, NULL);
  SpGame *game = sp_game_new (record);
  g_autofree char *drawn = NULL;

  sp_game_catch_up (game);
  drawn = sp_test_position_draw (sp_game_get_position (game));
  g_assert_cmpstr (drawn, ==, position);
  return game;
}

/* The fixture must never be edited. */
static void
test_version_6 (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = NULL;

  run_fixture ("version-6.sql");
  game = assert_resumes_at (f, "FHHH2/HHHHH/HHHHH/HHHHH");
  g_assert_cmpint (sp_game_get_position (game)->size.grid, ==, SP_GRID_HEX_WRAP);
  for (SpGrid grid = 0; grid < SP_N_GRIDS; grid++)
    g_assert_cmpint (get_totals ((SpCategory){ { 5, 4, 4, grid } }).n_won, ==, 1);
}

/* The fixture must never be edited. Its last game began with a mine at 0,4. */
static void
test_version_4 (Fixture *f, gconstpointer data)
{
  SpSize size = { 5, 5, 6 };
  g_autoptr (SpGame) game = NULL;

  run_fixture ("version-4.sql");
  game = assert_resumes_at (f, "1HHHH/HHHHH/HHHHH/HHHHH/1HHHH");
  g_assert_cmpint (sp_game_get_mode (game), ==, SP_MODE_FAIR);
  g_assert_cmpint (get_totals ((SpCategory){ size, SP_CATEGORY_FAIR }).n_won, ==, 1);
  g_assert_cmpint (
    get_totals ((SpCategory){ size, SP_CATEGORY_STRICT }).n_lost[SP_VERDICT_SAFE_MOVE], ==, 1);
}

static void
test_upgrade_keeps_one_try_a_day (Fixture *f, gconstpointer data)
{
  run_fixture ("version-1-played.sql");
  run_sql ("UPDATE games SET daily = 20261225 WHERE id = 13;"
           "UPDATE games SET daily = 20261224 WHERE id IN (4, 5);"
           "INSERT INTO daily VALUES (20261224, NULL, 2, 72, 1)");
  fixture_settle (f);
  g_assert_cmpint (run_sql ("SELECT group_concat(id) = '4,11' FROM games WHERE daily"), ==, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/history/totals", test_totals, NULL);
  add_test ("/history/listings", test_listings, NULL);
  add_test ("/history/ranked", test_ranked, NULL);
  add_test ("/history/delete", test_delete, NULL);
  add_test ("/history/drops-outlive-a-row", test_drops_outlive_a_row, NULL);
  add_test ("/history/version-1", test_version_1, NULL);
  add_test ("/history/version-1-played", test_played, "version-1-played.sql");
  add_test ("/history/version-2", test_played, "version-2.sql");
  add_test ("/history/version-2-figures", test_upgrade_changes_no_figure, "version-2.sql");
  add_test ("/history/version-3-figures", test_upgrade_changes_no_figure, "version-3.sql");
  add_test ("/history/version-4", test_version_4, NULL);
  add_test ("/history/version-6", test_version_6, NULL);
  add_test ("/history/upgrade-keeps-one-try-a-day", test_upgrade_keeps_one_try_a_day, NULL);
  return g_test_run ();
}
