/* Which records are announced, what plots are made of, and how older games get their figures.
 * tests/cli/test_records.py checks the records themselves against a recount. */

#include "sp-store-test.h"
#include "store/sp-history.h"
#include "store/sp-measuring.h"

#define EXPERT ((SpCategory){ { 30, 16, 99 } })

typedef struct
{
  guint32 time_ms;
  int bbbv;
  int clicks;
  const char *traits; /* of: flagless, tournament, assisted, imported, lost */
} Game;

/* Returns the stored game, which is a blank. */
static gint64
add_game (SpDb *db, Game game, gint64 date_us)
{
  g_autoptr (SpHistoryRow) row =
    sp_history_row_new_score (EXPERT.size, date_us, game.time_ms, NULL);

  row->game = sp_db_get (db, "INSERT INTO games DEFAULT VALUES RETURNING id", SP_NO_ARGS);
  row->bbbv = row->solved_bbbv = game.bbbv;
  row->rate = game.bbbv * 1e6 / game.time_ms;
  row->clicks.left = game.clicks;
  row->own = row->is_measured = TRUE;
  row->flagless = strchr (game.traits, 'f') != NULL;
  row->tournament = strchr (game.traits, 't') != NULL;
  row->imported = strchr (game.traits, 'i') != NULL;
  row->won = row->counts_as_win = strchr (game.traits, 'l') == NULL;
  row->can_rank = row->won && strchr (game.traits, 'a') == NULL;
  sp_history_add (db, row);
  return row->game;
}

/* In @expected, "f-" marks a flagless record, and "t-" one among tournament games alone. */
static void
assert_announced (SpDb *db, Game game, const char *expected)
{
  static const char *const rankings[] = { "time", "rate", "ioe", "stnb" };
  static const char *const kinds[] = { NULL, "3bv", "mastery", "streak" };
  SpStanding standing = sp_standing_find (db, add_game (db, game, 1));
  g_autoptr (GString) told = g_string_new (standing.is_best ? "best " : "");

  for (const SpFeat *feat = standing.feats; feat < standing.feats + standing.n_feats; feat++)
    g_string_append_printf (
      told, "%s%s%s ", feat->tournament_only ? "t-" : "", feat->flagless ? "f-" : "",
      feat->kind == SP_FEAT_RANKING ? rankings[feat->ranking] : kinds[feat->kind]);

  g_assert_cmpstr (g_strchomp (told->str), ==, expected);
}

static void
test_announcements (Fixture *f, gconstpointer data)
{
  static const struct
  {
    Game game;
    const char *told;
  } games[] = {
    { { 100000, 150, 300, "" }, "best" },
    { { 100000, 150, 300, "" }, "" },
    { { 10000, 150, 150, "a" }, "streak" },
    { { 10000, 150, 150, "l" }, "" },
    { { 90000, 150, 300, "" }, "best rate stnb" },
    { { 200000, 160, 200, "" }, "ioe" },
    { { 190000, 160, 300, "" }, "3bv" },
    { { 300000, 100, 400, "f" }, "f-time streak" },
    { { 10000, 150, 150, "l" }, "" },
    { { 310000, 101, 300, "f" }, "f-ioe" },
    { { 400000, 102, 400, "t" }, "t-time" },
    { { 10000, 150, 150, "lt" }, "" },
    { { 110000, 103, 500, "t" }, "t-time t-rate t-stnb" },
    { { 50000, 150, 150, "f" }, "best rate ioe stnb f-time f-rate f-ioe f-stnb" },
    { { 40000, 150, 150, "f" }, "best rate stnb" },
  };
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());

  sp_db_begin (db, SP_DB_WRITE);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    assert_announced (db, games[i].game, games[i].told);
  g_assert_true (sp_db_commit (db, NULL));
}

static void
test_mastery_is_announced_after_100_games (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());

  sp_db_begin (db, SP_DB_WRITE);
  for (int i = 0; i < SP_MASTERY_GAMES; i++)
    assert_announced (db, (Game){ 1000, 9, 9, i % 3 == 2 ? "a" : "l" }, "");
  assert_announced (db, (Game){ 1000, 9, 9, "a" }, "mastery");
  assert_announced (db, (Game){ 1000, 9, 9, "l" }, "");
  assert_announced (db, (Game){ 1000, 9, 9, "a" }, "");
  g_assert_true (sp_db_commit (db, NULL));
}

static SpDigest *
read_digest (SpDb *db, SpCategory category)
{
  SpDigest *digest;

  g_assert_true (sp_digests_update (db, category, (SpScope){ 0 }, NULL));
  sp_db_begin (db, SP_DB_READ);
  digest = sp_digests_read (db, category, (SpScope){ 0 });
  g_assert_true (sp_db_commit (db, NULL));
  return digest;
}

static void
assert_cover (const SpWinGroups *groups, gint64 n_wins, gint64 sum_time_ms)
{
  g_assert_cmpuint (groups->list->len, <=, SP_MAX_WIN_GROUPS);
  g_assert_cmpuint (groups->list->len, >=, SP_MAX_WIN_GROUPS / 10);
  for (guint i = 0; i < groups->list->len; i++)
    {
      n_wins -= sp_win_groups_get (groups, i)->n_wins;
      sum_time_ms -= sp_win_groups_get (groups, i)->sum_time_ms;
    }

  g_assert_cmpint (n_wins, ==, 0);
  g_assert_cmpint (sum_time_ms, ==, 0);
}

/* Dates come in no order, as in an import. @damage is done to the stored digest on the way. */
static void
test_plots_cover_every_win (Fixture *f, gconstpointer damage)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  SpRandom random = sp_random_init (1, 0);
  gint64 n_wins = 0, sum_time_ms = 0;

  for (int round = 0; round < 3; round++)
    {
      g_autoptr (SpDigest) digest = NULL;

      sp_db_begin (db, SP_DB_WRITE);
      for (int i = 0; i < 400; i++, n_wins++)
        {
          guint32 time_ms = 40000 + sp_random_below (&random, 90000);

          add_game (db, (Game){ time_ms, 150, 200, "i" },
                    (1 + sp_random_below (&random, 90000)) * G_TIME_SPAN_HOUR);
          sum_time_ms += time_ms;
        }
      g_assert_true (sp_db_commit (db, NULL));

      digest = read_digest (db, EXPERT);
      assert_cover (&digest->by_date, n_wins, sum_time_ms);
      assert_cover (&digest->by_time, n_wins, sum_time_ms);
      for (guint i = 1; i < digest->by_date.list->len; i++)
        g_assert_cmpint (sp_win_groups_get (&digest->by_date, i - 1)->last_us, <,
                         sp_win_groups_get (&digest->by_date, i)->first_us);

      g_assert_cmpint (run_sql ("SELECT last_row FROM digests"), ==, n_wins);
      run_sql (damage);
    }
}

static void
note_progress (SpStore *store, double progress, double *last)
{
  g_assert_cmpfloat (progress, >, *last);
  *last = progress;
}

/* The rows are more than one step takes, and one game is damaged. */
static void
test_older_games_are_measured (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (SpDigest) before = NULL;
  g_autoptr (SpDigest) after = NULL;
  double progress;

  sp_game_free (fixture_start (f, WIN));
  sp_game_free (fixture_start (f, "f0,0 " WIN));
  sp_game_free (fixture_start (f, LOSS));
  fixture_settle (f);
  sp_db_begin (db, SP_DB_WRITE);
  for (int i = 0; i < 1100; i++)
    {
      g_autoptr (SpHistoryRow) score = sp_history_row_new_score (CATEGORY.size, 1, 9000, NULL);

      sp_history_add (db, score);
    }
  g_assert_true (sp_db_commit (db, NULL));
  run_sql ("CREATE TABLE fresh AS SELECT id, flagless, zini FROM history;"
           "UPDATE history SET flagless = NULL, zini = NULL;"
           "UPDATE chunks SET events = zeroblob(9) WHERE game = 3;"
           "INSERT INTO measuring SELECT max(id), max(id) FROM history");
  before = read_digest (db, CATEGORY);
  g_assert_cmpint (before->figures.bests[SP_RANKING_TIME][TRUE].row, ==, 0);

  /* Another connection goes on from where this one stops. */
  g_assert_true (sp_measuring_step (db, &progress, NULL));
  g_assert_true (progress > 0 && progress < 1);
  g_signal_connect (f->store, "measured", G_CALLBACK (note_progress), &progress);
  sp_store_measure_older_games (f->store);
  while (progress < 1)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (run_sql ("SELECT count(*) FROM history NATURAL JOIN fresh"), ==, 2);
  g_assert_cmpint (run_sql ("SELECT count(flagless) FROM history"), ==, 2);
  g_assert_cmpuint (f->faults->len, ==, 0);
  after = read_digest (db, CATEGORY);
  g_assert_cmpint (after->figures.bests[SP_RANKING_TIME][TRUE].row, ==, 1);
}

static void
test_no_flagless_record_until_all_are_measured (Fixture *f, gconstpointer data)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());

  sp_db_begin (db, SP_DB_WRITE);
  assert_announced (db, (Game){ 1000, 9, 9, "" }, "best");
  sp_db_run (db, "INSERT INTO measuring VALUES (1, 1)", SP_NO_ARGS);
  assert_announced (db, (Game){ 2000, 9, 9, "f" }, "");
  g_assert_true (sp_db_commit (db, NULL));
}

/* The fixture must never be edited. Its digest must give what its rows do, or else be passed over:
 * if this fails, raise SP_DIGEST_VERSION. */
static void
test_version_5 (Fixture *f, gconstpointer data)
{
  SpCategory category = { { 8, 8, 10 } };
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (SpDigest) stored = NULL;
  g_autoptr (SpDigest) counted = NULL;

  run_fixture ("version-5.sql");
  stored = read_digest (db, category);
  run_sql ("DELETE FROM digests");
  counted = read_digest (db, category);
  g_assert_cmpmem (&stored->figures, sizeof stored->figures, &counted->figures,
                   sizeof counted->figures);
  g_assert_cmpint (stored->figures.bests[SP_RANKING_TIME][TRUE].value, ==, 6550);

  g_assert_cmpint (run_sql ("SELECT count(*) - count(zini) FROM history"), ==, 3);
  for (double progress = 0; progress < 1;)
    g_assert_true (sp_measuring_step (db, &progress, NULL));
  g_assert_cmpint (run_sql ("SELECT count(*) - count(zini) FROM history"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/records/announcements", test_announcements, NULL);
  add_test ("/records/mastery", test_mastery_is_announced_after_100_games, NULL);
  add_test ("/records/plots/stored", test_plots_cover_every_win, "");
  add_test ("/records/plots/damaged", test_plots_cover_every_win,
            "UPDATE digests SET digest = substr(digest, 1, 99)");
  add_test ("/records/plots/wrong-length", test_plots_cover_every_win,
            "UPDATE digests SET n_bytes = -1");
  add_test ("/records/older-games/measured", test_older_games_are_measured, NULL);
  add_test ("/records/older-games/flagless", test_no_flagless_record_until_all_are_measured, NULL);
  add_test ("/records/version-5", test_version_5, NULL);
  return g_test_run ();
}
