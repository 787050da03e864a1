/* Records in the database. Events are kept in chunks, of which a save rewrites only the last. */

#include "store/sp-games.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "store/sp-daily-log.h"
#include "store/sp-packing.h"

static gint64
insert_game (SpDb *db, const SpRecord *record)
{
  SpSize size = sp_record_get_size (record);
  SpRules rules = sp_record_get_rules (record);

  return sp_db_get (db,
                    "INSERT INTO games (width, height, mines, safety, no_guess, chord, auto_flag,"
                    "  question_marks, controls, left_chords, mode, grid, stamp) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) RETURNING id",
                    SP_ARGS ({ size.width }, { size.height }, { size.mines }, { rules.safety },
                             { rules.no_guess }, { rules.chord }, { rules.auto_flag },
                             { rules.question_marks }, { rules.controls }, { rules.left_chords },
                             { rules.mode }, { size.grid }));
}

/* Returns the new stamp, or 0 if the row is not as @stored left it. */
static gint64
update_game (SpDb *db, SpStored stored, const SpGame *game, const SpBookmark *bookmark)
{
  const SpRecordInfo *info = sp_record_get_info (sp_game_get_record (game));
  SpBookmark place = bookmark != NULL ? *bookmark : (SpBookmark){ .turn = -1 };

  return sp_db_get (
    db,
    "UPDATE games SET date_us = ?, daily = ?, was_paused = ?, n_replayed = ?,"
    "  cell_px = ?, to_beat_ms = ?, challenger = ?,"
    "  player = ?, program = ?, turn = nullif(?, -1), clock_ms = ?, switches = ?,"
    "  started = ?, over = ?, stamp = random() | 1 "
    "WHERE id = ? AND stamp = ? RETURNING stamp",
    SP_ARGS ({ info->date_us }, { info->daily }, { info->was_paused }, { info->n_replayed },
             { info->cell_px }, { info->time_to_beat.time_ms }, { .text = info->time_to_beat.name },
             { .text = info->player != NULL ? info->player : "" },
             { .text = info->program != NULL ? info->program : "" }, { place.turn },
             { place.clock_ms }, { place.switches }, { sp_game_get_n_opening_moves (game) > 0 },
             { sp_state_is_over (sp_game_get_state (game)) }, { stored.id }, { stored.stamp }));
}

static void
write_layout (SpDb *db, gint64 id, const SpRecord *record)
{
  const SpLayout *layout = sp_record_get_layout (record);
  const SpPosition *position = sp_record_get_setup (record);
  g_autoptr (GBytes) mines = sp_pack_layout (layout);
  g_autoptr (GBytes) setup = position != NULL ? sp_pack_position (position) : NULL;

  sp_db_run (
    db, "REPLACE INTO layouts (game, hash, start, mines, setup) VALUES (?, ?, ?, ?, nullif(?, 0))",
    SP_ARGS ({ id }, { sp_hash_layout (layout) }, { layout->start }, { .blob = mines },
             { .blob = setup }));
}

static void
write_chunk (SpDb *db, gint64 id, const SpRecord *record, guint number)
{
  g_autoptr (GBytes) events = sp_pack_events (record, number * SP_CHUNK_EVENTS);

  sp_db_run (db,
             "INSERT INTO chunks (game, number, events) VALUES (?, ?, ?) "
             "ON CONFLICT DO UPDATE SET events = excluded.events",
             SP_ARGS ({ id }, { number }, { .blob = events }));
}

SpStored
sp_games_write (SpDb *db, SpStored stored, const SpGame *game, const SpBookmark *bookmark)
{
  const SpRecord *record = sp_game_get_record (game);
  const SpLayout *layout = sp_record_get_layout (record);
  guint n_events = sp_record_get_n_events (record);
  gint64 stamp = stored.id != 0 ? update_game (db, stored, game, bookmark) : 0;

  if (stamp == 0)
    {
      stored = (SpStored){ .id = insert_game (db, record) };
      stamp = update_game (db, stored, game, bookmark);
    }

  if (layout != NULL && !stored.has_layout)
    write_layout (db, stored.id, record);
  if (n_events > stored.n_events)
    for (guint i = stored.n_events / SP_CHUNK_EVENTS; i * SP_CHUNK_EVENTS < n_events; i++)
      write_chunk (db, stored.id, record, i);

  return (SpStored){ stored.id, stamp, n_events, layout != NULL };
}

/* A record with no layout or event yet, from the row that sp_games_read() selects. */
static SpRecord *
read_header (sqlite3_stmt *query)
{
  SpSize size;
  SpRules rules = {
    .safety = sqlite3_column_int (query, 3) ? SP_SAFETY_CELL : SP_SAFETY_AREA,
    .no_guess = MIN ((guint) sqlite3_column_int (query, 4), SP_NO_GUESS_HARD),
    .chord = sqlite3_column_int (query, 5) ? SP_CHORD_AT_LEAST : SP_CHORD_EXACT,
    .auto_flag = sqlite3_column_int (query, 6) != 0,
    .question_marks = sqlite3_column_int (query, 7) != 0,
    .controls = sqlite3_column_int (query, 8) ? SP_CONTROLS_CLASSIC : SP_CONTROLS_CAREFUL,
    .left_chords = sqlite3_column_int (query, 9) != 0,
    .mode = MIN ((guint) sqlite3_column_int (query, 19), SP_MODE_STRICT),
  };
  SpRecord *record;

  if (!sp_db_read_size (query, 0, 20, &size) || sqlite3_column_int (query, 12) <= 0)
    return NULL;

  record = sp_record_new (size, rules);
  *sp_record_edit_info (record) = (SpRecordInfo){
    .date_us = sqlite3_column_int64 (query, 10),
    .daily = sqlite3_column_int (query, 11),
    .was_paused = sqlite3_column_int (query, 15) != 0,
    .n_replayed = sqlite3_column_int (query, 16),
    .cell_px = sqlite3_column_int (query, 12),
    .player = sp_db_dup_text (query, 13),
    .program = sp_db_dup_text (query, 14),
    .time_to_beat = sp_time_to_beat_make (sqlite3_column_int64 (query, 17),
                                          (const char *) sqlite3_column_text (query, 18)),
  };
  return record;
}

static gboolean
read_setup (GBytes *blob, SpRecord *record)
{
  g_autoptr (SpPosition) setup = sp_unpack_position (blob, sp_record_get_size (record));

  return setup != NULL && sp_record_set_setup (record, setup);
}

static gboolean
read_layout (SpDb *db, gint64 id, SpRecord *record)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db, "SELECT mines, start, setup FROM layouts WHERE game = ?", SP_ARGS ({ id }));
  g_autoptr (GBytes) mines = NULL;
  g_autoptr (GBytes) setup = NULL;
  g_autoptr (SpLayout) layout = NULL;

  if (!sp_db_step (db, query))
    return TRUE;

  mines = sp_db_dup_blob (query, 0);
  layout = sp_unpack_layout (mines, sp_record_get_size (record), sqlite3_column_int (query, 1));
  if (layout == NULL)
    return FALSE;

  sp_record_set_layout (record, layout);
  setup = sp_db_dup_blob (query, 2);
  return g_bytes_get_size (setup) == 0 || read_setup (setup, record);
}

static gboolean
read_events (SpDb *db, gint64 id, SpRecord *record)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, "SELECT events, number FROM chunks WHERE game = ? ORDER BY number", SP_ARGS ({ id }));

  while (sp_db_step (db, query))
    {
      g_autoptr (GBytes) events = sp_db_dup_blob (query, 0);
      gint64 first = (gint64) sqlite3_column_int (query, 1) * SP_CHUNK_EVENTS;

      if (first != sp_record_get_n_events (record) || !sp_unpack_events (events, record))
        return FALSE;
    }

  return TRUE;
}

SpRecord *
sp_games_read (SpDb *db, gint64 id)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db,
                 "SELECT width, height, mines, safety, no_guess, chord, auto_flag, question_marks,"
                 "  controls, left_chords, date_us, daily, cell_px, player, program, was_paused,"
                 "  n_replayed, to_beat_ms, challenger, mode, grid FROM games WHERE id = ?",
                 SP_ARGS ({ id }));
  g_autoptr (SpRecord) record = NULL;

  if (!sp_db_step (db, query))
    return NULL;

  record = read_header (query);
  if (record == NULL || !read_layout (db, id, record) || !read_events (db, id, record))
    {
      sp_db_fail (db, g_error_new_literal (SP_ERROR, SP_ERROR_INVALID,
                                           _ ("A saved game is damaged and cannot be read")));
      return NULL;
    }

  return g_steal_pointer (&record);
}

GArray *
sp_games_list_kept (SpDb *db)
{
  return sp_db_list (db, "SELECT id FROM games WHERE turn IS NOT NULL ORDER BY turn, id",
                     SP_NO_ARGS);
}

SpKeptGame
sp_games_read_kept (SpDb *db, gint64 id, SpStored *stored)
{
  g_autoptr (SpRecord) record = sp_games_read (db, id);
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, "SELECT turn, clock_ms, switches, started, over, stamp FROM games WHERE id = ?",
    SP_ARGS ({ id }));

  if (record == NULL || !sp_db_step (db, query))
    return (SpKeptGame){ 0 };

  *stored = (SpStored){ id, sqlite3_column_int64 (query, 5), sp_record_get_n_events (record),
                        sp_record_get_layout (record) != NULL };
  return (SpKeptGame){
    .record = sp_record_ref (record),
    .bookmark.turn = sqlite3_column_int64 (query, 0),
    .bookmark.clock_ms =
      MAX ((guint32) sqlite3_column_int64 (query, 1), sp_record_get_duration_ms (record)),
    .bookmark.switches = sqlite3_column_int (query, 2),
    .has_started = sqlite3_column_int (query, 3) != 0,
    .is_over = sqlite3_column_int (query, 4) != 0,
  };
}

gboolean
sp_games_release (SpDb *db, SpStored stored)
{
  return sp_db_run (db, "UPDATE games SET turn = NULL WHERE id = ? AND stamp = ?",
                    SP_ARGS ({ stored.id }, { stored.stamp })) > 0 &&
         sp_games_delete (db, stored.id);
}

void
sp_games_pass_over (SpDb *db, gint64 id)
{
  sp_db_run (db, "UPDATE games SET turn = NULL WHERE id = ?", SP_ARGS ({ id }));
  sp_daily_log_forget (db, id);
}

gboolean
sp_games_delete (SpDb *db, gint64 id)
{
  if (sp_db_run (db,
                 "DELETE FROM games WHERE id = ?1 AND turn IS NULL AND NOT awaits_row"
                 "  AND NOT EXISTS (SELECT 1 FROM history WHERE game = ?1)",
                 SP_ARGS ({ id })) == 0)
    return FALSE;

  /* SQLite may give the id to a later game. */
  sp_daily_log_forget (db, id);
  return TRUE;
}

void
sp_games_note_known (SpDb *db, const SpLayout *layout)
{
  sp_db_run (db, "INSERT OR IGNORE INTO known_boards VALUES (?)",
             SP_ARGS ({ sp_hash_layout (layout) }));
}

gboolean
sp_games_is_known (SpDb *db, const SpLayout *layout)
{
  return sp_db_get (db,
                    "SELECT 1 FROM known_boards WHERE hash = ?1 UNION ALL "
                    "SELECT 1 FROM layouts JOIN games ON id = game"
                    "  WHERE hash = ?1 AND started AND turn IS NULL",
                    SP_ARGS ({ sp_hash_layout (layout) }));
}
