/* Saving, resuming and recording games, as a window does it. */

#include "sp-store-test.h"
#include "sp-test-games.h"

static SpGame *
resume (Fixture *f, guint32 *clock_ms)
{
  g_autoptr (SpRecord) record = load_last (f->store, clock_ms);
  SpGame *game;

  g_assert_nonnull (record);
  game = sp_game_new (record);
  sp_game_catch_up (game);
  return game;
}

static void
test_first_launch (Fixture *f, gconstpointer data)
{
  const char *path = get_db_path ();
  guint32 clock_ms = 1;

  g_assert_null (load_last (f->store, &clock_ms));
  g_assert_cmpuint (clock_ms, ==, 0);
  g_assert_true (sp_store_flush (f->store));
  fixture_settle (f);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (f->faults->len, ==, 0);
}

static void
test_resume (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3 f0,0 o1,0 u");
  g_autoptr (SpGame) resumed = NULL;
  guint32 clock_ms;

  /* The clock has run on since the last move. */
  save (f->store, sp_game_get_record (game), 7654);
  fixture_reopen (f);

  resumed = resume (f, &clock_ms);
  assert_same_record (sp_game_get_record (resumed), sp_game_get_record (game));
  g_assert_cmpuint (clock_ms, ==, 7654);
  g_assert_true (sp_game_is_assisted (resumed));
  g_assert_true (sp_game_can_redo (resumed));

  fixture_play (f, resumed, "r o2,0 o3,0");
  fixture_settle (f);
  assert_saved (0, resumed);
  g_assert_cmpuint (f->n_recorded, ==, 1);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games"), ==, 1);
}

static void
test_saves_unasked (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3");
  g_autoptr (SpRecord) record = NULL;
  guint32 clock_ms;

  /* With no flush and no main loop. The benchmark measures how soon. */
  while (record == NULL)
    {
      g_autoptr (SpStore) other = sp_store_new (get_db_path ());

      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
      record = load_last (other, &clock_ms);
    }

  assert_same_record (record, sp_game_get_record (game));
}

static void
test_quit_before_first_click (Fixture *f, gconstpointer data)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);
  g_autoptr (SpRecord) record = sp_record_new (layout->size, (SpRules){ 0 });
  g_autoptr (SpGame) game = NULL;
  guint32 clock_ms;

  sp_record_append (record, (SpEvent){ 0, SP_EVENT_FLAG, 0, 0 });
  save (f->store, record, 0);
  fixture_reopen (f);

  game = resume (f, &clock_ms);
  assert_same_record (sp_game_get_record (game), record);

  /* The layout and the date come with the first open. */
  fixture_play (f, game, "");
  sp_record_set_layout (sp_game_get_record (game), layout);
  sp_record_edit_info (sp_game_get_record (game))->date_us = 1234567;
  fixture_play (f, game, WIN);
  fixture_settle (f);
  assert_saved (0, game);
  g_assert_cmpint (get_totals (CATEGORY).n_won, ==, 1);
}

static void
release (Fixture *f, SpGame *game)
{
  sp_store_release (f->store, sp_game_get_record (game));
  sp_game_free (game);
}

static void
test_release (Fixture *f, gconstpointer flush)
{
  static const char *const moves[] = { "f0,0",        "o0,3",        WIN, "o0,3 o1,0",
                                       "o0,3 o1,0 u", "o0,3 o0,0 u", WIN, "o0,3 o1,0" };
  g_autoptr (GPtrArray) rows = NULL;
  SpTotals totals;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      SpGame *game = fixture_start (f, moves[i]);

      if (flush)
        fixture_settle (f);
      release (f, game);
    }

  fixture_settle (f);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games"), ==, 3);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM chunks"), ==, 3);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM layouts"), ==, 3);
  g_assert_cmpint (run_sql ("SELECT count(turn) FROM games"), ==, 0);

  rows = list_history ();
  for (guint i = 0; i < 3; i++)
    g_assert_cmpint (((SpHistoryRow *) rows->pdata[i])->dropped_before, ==, i == 1 ? 2 : 0);
  totals = get_totals (CATEGORY);
  g_assert_cmpint (totals.n_played, ==, 3);
  g_assert_cmpint (totals.n_dropped, ==, 3);
  g_assert_cmpint (totals.streak, ==, 0);
}

/* The older game has the lower id, and both are written at once. */
static void
test_rows_follow_the_ends (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) older = fixture_start (f, "o0,3");

  sp_game_free (fixture_start (f, LOSS));
  fixture_play (f, older, WIN);
  fixture_settle (f);
  g_assert_cmpint (get_totals (CATEGORY).streak, ==, 1);
}

static void
test_bookmark_and_setup (Fixture *f, gconstpointer data)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);
  g_autoptr (SpPosition) setup = sp_test_position_new ("FHHHH/12HHH/HHHHH/HHHH0", 3);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  g_autoptr (GArray) games = NULL;
  const SpKeptGame *kept;

  g_assert_true (sp_record_set_setup (record, setup));
  sp_store_save (f->store, record, (SpBookmark){ 7, 1234, 6 });
  fixture_reopen (f);

  games = sp_store_load (f->store);
  kept = &g_array_index (games, SpKeptGame, 0);
  g_assert_cmpmem (sp_record_get_setup (kept->record)->cells, 20, setup->cells, 20);
  g_assert_cmpint (kept->bookmark.turn, ==, 7);
  g_assert_cmpuint (kept->bookmark.clock_ms, ==, 1234);
  g_assert_cmpuint (kept->bookmark.switches, ==, 6);
  g_assert_false (kept->has_started || kept->is_over);
}

static void
test_one_row (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3 o2,1 u o0,0 u");
  g_autoptr (SpGame) resumed = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  const SpHistoryRow *row;
  guint32 clock_ms;

  fixture_settle (f);
  g_assert_cmpuint (f->n_recorded, ==, 1);
  g_assert_true (f->recorded == sp_game_get_record (game));

  fixture_reopen (f);
  resumed = resume (f, &clock_ms);
  fixture_play (f, resumed, WIN);
  fixture_settle (f);
  g_assert_cmpint (sp_game_get_state (resumed), ==, SP_STATE_WON);
  g_assert_cmpuint (f->n_recorded, ==, 0);

  rows = list_history ();
  g_assert_cmpuint (rows->len, ==, 1);
  row = rows->pdata[0];
  g_assert_false (row->won || row->assisted || row->imported);
  g_assert_cmpuint (row->time_ms, ==, 100);
  g_assert_cmpint (row->verdict, ==, SP_VERDICT_KNOWN_MINE);
}

static void
test_already_ended (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });

  sp_test_game_play (game, LOSS);
  fixture_play (f, game, "u " WIN);
  fixture_settle (f);
  assert_saved (0, game);
  g_assert_cmpint (get_totals (CATEGORY).n_games, ==, 0);
}

static void
test_best_times (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *moves;
    gboolean no_guess;
    SpStanding standing;
  } games[] = {
    { LOSS, FALSE, { FALSE, -1 } }, /* quick, but no best time */
    { "o0,3 f0,0 f0,0 " WIN, FALSE, { TRUE, -1 } },
    { "o0,3 u " WIN, FALSE, { FALSE, 600 } }, /* assisted */
    { "o0,3 " WIN, FALSE, { TRUE, 600 } },
    { "o0,3 " WIN, FALSE, { FALSE, 400 } }, /* a tie */
    { "o0,3 f0,0 f0,0 " WIN, TRUE, { TRUE, -1 } },
  };
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (SpRecord) best = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      SpRules rules = { .no_guess = games[i].no_guess ? SP_NO_GUESS_HARD : SP_NO_GUESS_OFF };
      g_autoptr (SpGame) game = sp_test_game_new (BOARD, rules);

      sp_record_edit_info (sp_game_get_record (game))->date_us = i;
      fixture_play (f, game, games[i].moves);
      fixture_settle (f);
      g_assert_cmpuint (f->n_recorded, ==, i + 1);
      g_assert_cmpint (f->standing.is_best, ==, games[i].standing.is_best);
      g_assert_cmpint (f->standing.previous_best_ms, ==, games[i].standing.previous_best_ms);
    }

  sp_store_load_best_async (f->store, CATEGORY, NULL, keep_result, &result);
  result = wait_for (&result);
  best = sp_store_load_best_finish (f->store, result, NULL);
  g_assert_cmpint (sp_record_get_info (best)->date_us, ==, 3);
}

/* The wall clock only dates a game: its time, and the order of a streak, do not come from it. */
static void
test_clock_jumps (Fixture *f, gconstpointer data)
{
  static const char *const moves[] = { LOSS, WIN, WIN };
  SpTotals totals;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });

      sp_record_edit_info (sp_game_get_record (game))->date_us = (10 - i) * G_TIME_SPAN_DAY;
      fixture_play (f, game, moves[i]);
    }

  fixture_settle (f);
  totals = get_totals (CATEGORY);
  g_assert_cmpint (totals.streak, ==, 2);
  g_assert_cmpint (totals.sum_time_ms, ==, 2 * 300);
}

static gboolean
is_known (Fixture *f, const char *picture)
{
  g_autoptr (SpGame) game = sp_test_game_new (picture, (SpRules){ 0 });
  g_autoptr (GAsyncResult) result = NULL;

  sp_store_get_daily_past_async (f->store, sp_game_get_record (game), NULL, keep_result, &result);
  result = wait_for (&result);
  return sp_store_get_daily_past_finish (f->store, result, NULL) == SP_DAILY_KNOWN;
}

static void
test_known_boards (Fixture *f, gconstpointer data)
{
  g_autoptr (SpLayout) shown = sp_test_layout_new (".*..*/..*../...../.....");
  SpGame *game = fixture_start (f, LOSS);

  g_assert_false (is_known (f, BOARD));
  release (f, game);
  g_assert_true (is_known (f, "*...*/..*../...../o...."));
  g_assert_false (is_known (f, "*.../*..*/..../..../...."));

  g_assert_false (is_known (f, ".*..*/..*../...../....."));
  sp_store_note_known (f->store, shown);
  g_assert_true (is_known (f, ".*..*/..*../...../....."));
}

static void
play_daily (Fixture *f, int day, const char *moves)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });

  sp_record_edit_info (sp_game_get_record (game))->daily = day;
  fixture_play (f, game, moves);
}

typedef struct
{
  SpState state;
  guint32 time_ms;
  gboolean assisted;
  int streak;
} DailyStatus;

static void
assert_daily (Fixture *f, int day, DailyStatus expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) results = NULL;
  SpDailyResult status;

  sp_store_read_daily_async (f->store, NULL, keep_result, &result);
  result = wait_for (&result);
  results = sp_store_read_daily_finish (f->store, result, NULL);
  status = sp_daily_results_get (results, day);
  g_assert_cmpint (status.state, ==, expected.state);
  g_assert_cmpuint (status.time_ms, ==, expected.time_ms);
  g_assert_cmpint (status.assisted, ==, expected.assisted);
  g_assert_cmpint (sp_daily_results_count_streak (results, day), ==, expected.streak);
}

static void
test_daily (Fixture *f, gconstpointer data)
{
  play_daily (f, 20280226, WIN);
  assert_daily (f, 20280228, (DailyStatus){ SP_STATE_READY });

  /* Over a leap day and the end of a month. */
  play_daily (f, 20280228, WIN);
  play_daily (f, 20280229, WIN);
  assert_daily (f, 20280301, (DailyStatus){ SP_STATE_READY, .streak = 2 });
  play_daily (f, 20280301, WIN);
  play_daily (f, 20280301, LOSS);
  assert_daily (f, 20280301, (DailyStatus){ SP_STATE_WON, 300, .streak = 3 });
  assert_daily (f, 20280303, (DailyStatus){ SP_STATE_READY });

  play_daily (f, 20280302, "o0,3");
  play_daily (f, 20280302, WIN);
  assert_daily (f, 20280302, (DailyStatus){ SP_STATE_PLAYING, .streak = 3 });

  play_daily (f, 20280227, LOSS " u " WIN);
  assert_daily (f, 20280227, (DailyStatus){ SP_STATE_LOST, 100 });
  play_daily (f, 20280303, "o0,3 u " WIN);
  assert_daily (f, 20280303, (DailyStatus){ SP_STATE_WON, 500, .assisted = TRUE });
}

/* SQLite gives the id of a deleted game to the next, which must not be taken for the try. */
static void
test_daily_id_reused (Fixture *f, gconstpointer data)
{
  SpGame *gone = sp_test_game_new (BOARD, (SpRules){ 0 });

  sp_record_edit_info (sp_game_get_record (gone))->daily = 20280226;
  fixture_play (f, gone, "o0,3");
  release (f, gone);
  fixture_settle (f);
  g_assert_cmpint (run_sql ("SELECT game IS NULL FROM daily"), ==, TRUE);

  play_daily (f, 20280226, "o0,3 u " WIN);
  assert_daily (f, 20280226, (DailyStatus){ SP_STATE_WON, 500, .assisted = TRUE });
}

static void
test_cancelled_job (Fixture *f, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  sp_store_read_daily_async (f->store, cancellable, keep_result, &result);
  result = wait_for (&result);
  g_assert_null (sp_store_read_daily_finish (f->store, result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (f->faults->len, ==, 0);
}

static gpointer
note_run (SpDb *db, gpointer ran)
{
  *(gboolean *) ran = TRUE;
  return NULL;
}

/* A player who confirms a deletion and closes the window at once still wants it done. */
static void
test_cancelled_write (Fixture *f, gconstpointer data)
{
  static const SpQueryType type = { SP_DB_WRITE, note_run };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  gboolean ran = FALSE;

  g_cancellable_cancel (cancellable);
  sp_store_run_async (f->store, &type, &ran, cancellable, keep_result, &result);
  result = wait_for (&result);
  g_assert_true (ran);
}

/* Any value in any field, saved in pieces of any length. */
static void
test_round_trip (Fixture *f, gconstpointer data)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = { 4 + sp_random_below (&random, 40), 4 + sp_random_below (&random, 40), 7 };
      g_autoptr (SpLayout) layout = sp_layout_new_random (size, seed % 16, SP_SAFETY_CELL, &random);
      g_autoptr (SpRecord) record = sp_record_new (size, sp_test_rules_random (&random));
      g_autoptr (SpGame) game = sp_game_new (record);
      guint n_events = seed < 4 ? 1023 + seed : sp_random_below (&random, 3000);
      guint32 reach = seed % 3 == 0 ? G_MAXUINT32 : 44;

      *sp_record_edit_info (record) = (SpRecordInfo){
        .date_us = sp_random_next (&random),
        .was_paused = seed % 3 == 1,
        .cell_px = 1 + seed,
        .player = seed % 2 ? g_strdup ("扫雷'); DROP TABLE games; --") : NULL,
        .program = seed % 4 ? g_strdup ("Arbiter") : NULL,
      };
      sp_record_set_layout (record, layout);

      for (guint i = 0; i < n_events; i++)
        {
          sp_record_append (record, (SpEvent){ reach / n_events * i + sp_random_below (&random, 9),
                                               sp_random_below (&random, SP_N_EVENT_KINDS),
                                               sp_random_below (&random, reach) - 2,
                                               sp_random_below (&random, reach) - 2 });
          if (sp_random_below (&random, 100) == 0)
            save (f->store, record, 0);
          if (sp_random_below (&random, 500) == 0)
            sp_store_flush (f->store);
        }

      save (f->store, record, 0);
      g_assert_true (sp_store_flush (f->store));
      assert_saved (0, game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/store/first-launch", test_first_launch, NULL);
  add_test ("/store/resume", test_resume, NULL);
  add_test ("/store/saves-unasked", test_saves_unasked, NULL);
  add_test ("/store/quit-before-first-click", test_quit_before_first_click, NULL);
  add_test ("/store/release/at-once", test_release, NULL);
  add_test ("/store/release/later", test_release, "flush");
  add_test ("/store/rows-follow-the-ends", test_rows_follow_the_ends, NULL);
  add_test ("/store/bookmark-and-setup", test_bookmark_and_setup, NULL);
  add_test ("/store/one-row", test_one_row, NULL);
  add_test ("/store/already-ended", test_already_ended, NULL);
  add_test ("/store/best-times", test_best_times, NULL);
  add_test ("/store/clock-jumps", test_clock_jumps, NULL);
  add_test ("/store/known-boards", test_known_boards, NULL);
  add_test ("/store/daily", test_daily, NULL);
  add_test ("/store/daily-id-reused", test_daily_id_reused, NULL);
  add_test ("/store/cancelled-job", test_cancelled_job, NULL);
  add_test ("/store/cancelled-write", test_cancelled_write, NULL);
  add_test ("/store/round-trip", test_round_trip, NULL);
  return g_test_run ();
}
