/* Does to the history under $XDG_DATA_HOME what only the window can: it deletes some games, then
 * plays and drops others. It also writes other people's replays to the working folder.
 *
 *   live-history SEED N-GAMES N-DELETIONS */

#include "formats/sp-game-files.h"
#include "store/sp-history.h"
#include "store/sp-statistics.h"
#include "store/sp-store.h"

#define FIRST_DATE_US G_GINT64_CONSTANT (1772323200000000) /* 1 March 2026 */
#define N_DAYS 10
#define N_REPLAYS 12

static gboolean
happens (SpRandom *random, guint percent)
{
  return sp_random_below (random, 100) < percent;
}

/* Most games are of one category, so that it gets more than a mastery spans. */
static SpRecord *
deal (SpRandom *random)
{
  SpSize size = happens (random, 85) ? (SpSize){ 8, 8, 10 } : (SpSize){ 5, 4, 2 };
  SpRules rules = { .safety = SP_SAFETY_CELL,
                    .controls = happens (random, 70) ? SP_CONTROLS_CLASSIC : SP_CONTROLS_CAREFUL,
                    .mode = happens (random, 10) ? SP_MODE_FAIR : SP_MODE_CLASSIC };
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, rules.safety, random);
  SpRecord *record =
    happens (random, 10) ? sp_record_new_known (layout, rules) : sp_record_new (size, rules);

  sp_record_set_layout (record, layout);
  sp_record_edit_info (record)->date_us =
    FIRST_DATE_US + sp_random_below (random, N_DAYS * 24) * G_TIME_SPAN_HOUR;
  return record;
}

/* Goes through the cells in order, with some wasted clicks. It may stop early, or hit a mine. */
static void
play (SpRecord *record, SpRandom *random)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  SpSize size = sp_record_get_size (record);
  int n_cells = happens (random, 10) ? sp_size_get_cells (size) / 2 : sp_size_get_cells (size);
  gboolean uses_flags = happens (random, 60), is_rash = happens (random, 25);
  guint32 time_ms = 0;

  sp_game_catch_up (game);
  for (int cell = 0; cell < n_cells && !sp_state_is_over (sp_game_get_state (game)); cell++)
    {
      gboolean avoids = sp_layout_is_mine (sp_record_get_layout (record), cell) && !is_rash;

      if ((avoids && !uses_flags) ||
          (sp_game_get_position (game)->cells[cell] != SP_CELL_COVERED && happens (random, 90)))
        continue;

      time_ms += 100 + 50 * sp_random_below (random, 8);
      sp_game_play (game,
                    sp_event_click (time_ms, avoids ? SP_EVENT_FLAG : SP_EVENT_OPEN, size, cell));
    }
}

static void
play_games (int n_games, SpRandom *random)
{
  g_autoptr (SpStore) store = sp_store_new (NULL);

  for (int i = 0; i < n_games; i++)
    {
      g_autoptr (SpRecord) record = deal (random);

      sp_store_save (store, record, (SpBookmark){ 0 });
      play (record, random);
      sp_store_save (store, record, (SpBookmark){ 0 });
      sp_store_release (store, record);
      g_assert_true (sp_store_flush (store));
    }
}

/* The fastest game of all goes first, as it is the likeliest to hold a record. */
static void
delete_games (int n_games, SpRandom *random)
{
  g_autoptr (SpDb) db = sp_db_new (NULL);

  sp_db_begin (db, SP_DB_WRITE);
  for (int i = 0; i < n_games; i++)
    {
      g_autoptr (GArray) ids = sp_db_list (
        db, "SELECT id FROM history ORDER BY ranked DESC, bbbv < 9, time_ms, id", SP_NO_ARGS);
      g_autoptr (SpHistoryRow) row = sp_statistics_read_row (
        db, g_array_index (ids, gint64, i == 0 ? 0 : sp_random_below (random, ids->len)));

      sp_history_delete (db, row);
    }
  g_assert_true (sp_db_commit (db, NULL));
}

static void
write_replays (SpRandom *random)
{
  static const char *const names[] = { "Ann", "Bob", "Cy" };
  g_autoptr (GFile) folder = g_file_new_for_path ("replays");

  for (int i = 0; i < N_REPLAYS; i++)
    {
      g_autoptr (SpRecord) record = deal (random);

      play (record, random);
      g_object_unref (sp_game_file_save (record, names[i % G_N_ELEMENTS (names)],
                                         sp_formats_find (".sapper"), folder, NULL));
    }
}

int
main (int argc, char **argv)
{
  SpRandom random;

  g_assert_cmpint (argc, ==, 4);
  random = sp_random_init (g_ascii_strtoull (argv[1], NULL, 10), 0);
  delete_games (g_ascii_strtoll (argv[3], NULL, 10), &random);
  play_games (g_ascii_strtoll (argv[2], NULL, 10), &random);
  write_replays (&random);
  return 0;
}
