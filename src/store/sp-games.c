/* Records in the database. Events are kept in chunks, of which a save rewrites only the last. */

#include "store/sp-games.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "store/sp-packing.h"

static gint64
insert_game (SpDb *db, const SpRecord *record)
{
  SpSize size = sp_record_get_size (record);
  SpRules rules = sp_record_get_rules (record);

  return sp_db_get (db,
                    "INSERT INTO games (width, height, mines, safety, no_guess, chord, auto_flag,"
                    "  question_marks, controls, left_chords, stamp) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) RETURNING id",
                    SP_ARGS ({ size.width }, { size.height }, { size.mines }, { rules.safety },
                             { rules.no_guess }, { rules.chord }, { rules.auto_flag },
                             { rules.question_marks }, { rules.controls }, { rules.left_chords }));
}

/* Returns the new stamp, or 0 if the row is not as @stored left it. */
static gint64
update_game (SpDb *db, SpStored stored, const SpGame *game, guint32 clock_ms)
{
  const SpRecordInfo *info = sp_record_get_info (sp_game_get_record (game));

  return sp_db_get (db,
                    "UPDATE games SET date_us = ?, daily = ?, cell_px = ?, player = ?, program = ?,"
                    "  clock_ms = ?, started = ?, over = ?, stamp = random() | 1 "
                    "WHERE id = ? AND stamp = ? RETURNING stamp",
                    SP_ARGS ({ info->date_us }, { info->daily }, { info->cell_px },
                             { .text = info->player != NULL ? info->player : "" },
                             { .text = info->program != NULL ? info->program : "" }, { clock_ms },
                             { sp_game_has_started (game) },
                             { sp_state_is_over (sp_game_get_state (game)) }, { stored.id },
                             { stored.stamp }));
}

static void
write_layout (SpDb *db, gint64 id, const SpLayout *layout)
{
  g_autoptr (GBytes) mines = sp_pack_layout (layout);

  sp_db_run (db, "INSERT INTO layouts (game, hash, start, mines) VALUES (?, ?, ?, ?)",
             SP_ARGS ({ id }, { sp_hash_layout (layout) }, { layout->start }, { .blob = mines }));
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
sp_games_write (SpDb *db, SpStored stored, const SpGame *game, guint32 clock_ms)
{
  const SpRecord *record = sp_game_get_record (game);
  const SpLayout *layout = sp_record_get_layout (record);
  guint n_events = sp_record_get_n_events (record);
  gint64 stamp = stored.id != 0 ? update_game (db, stored, game, clock_ms) : 0;

  if (stamp == 0)
    {
      stored = (SpStored){ .id = insert_game (db, record) };
      stamp = update_game (db, stored, game, clock_ms);
    }

  if (layout != NULL && !stored.has_layout)
    write_layout (db, stored.id, layout);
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
  };
  SpRecord *record;

  if (!sp_db_read_size (query, 0, &size) || sqlite3_column_int (query, 12) <= 0)
    return NULL;

  record = sp_record_new (size, rules);
  *sp_record_edit_info (record) = (SpRecordInfo){
    .date_us = sqlite3_column_int64 (query, 10),
    .daily = sqlite3_column_int (query, 11),
    .cell_px = sqlite3_column_int (query, 12),
    .player = sp_db_dup_text (query, 13),
    .program = sp_db_dup_text (query, 14),
  };
  return record;
}

static gboolean
read_layout (SpDb *db, gint64 id, SpRecord *record)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db, "SELECT mines, start FROM layouts WHERE game = ?", SP_ARGS ({ id }));
  g_autoptr (GBytes) mines = NULL;
  g_autoptr (SpLayout) layout = NULL;

  if (!sp_db_step (db, query))
    return TRUE;

  mines = sp_db_dup_blob (query, 0);
  layout = sp_unpack_layout (mines, sp_record_get_size (record), sqlite3_column_int (query, 1));
  if (layout != NULL)
    sp_record_set_layout (record, layout);
  return layout != NULL;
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
sp_games_read (SpDb *db, gint64 id, SpStored *stored, guint32 *clock_ms)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db,
                 "SELECT width, height, mines, safety, no_guess, chord, auto_flag, question_marks,"
                 "  controls, left_chords, date_us, daily, cell_px, player, program, clock_ms,"
                 "  stamp FROM games WHERE id = ?",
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

  if (clock_ms != NULL)
    *clock_ms =
      MAX ((guint32) sqlite3_column_int64 (query, 15), sp_record_get_duration_ms (record));
  if (stored != NULL)
    *stored = (SpStored){ id, sqlite3_column_int64 (query, 16), sp_record_get_n_events (record),
                          sp_record_get_layout (record) != NULL };
  return g_steal_pointer (&record);
}

void
sp_games_delete (SpDb *db, gint64 id)
{
  sp_db_run (db, "DELETE FROM games WHERE id = ? AND id NOT IN (SELECT game FROM slots)",
             SP_ARGS ({ id }));
}

gint64
sp_games_get_slot (SpDb *db, SpSlot slot)
{
  return sp_db_get (db, "SELECT game FROM slots WHERE slot = ?", SP_ARGS ({ slot }));
}

gint64
sp_games_make_current (SpDb *db, gint64 id)
{
  gint64 replaced = sp_games_get_slot (db, SP_SLOT_CURRENT);

  if (replaced == id)
    return 0;

  sp_db_run (db, "DELETE FROM slots WHERE game = ?", SP_ARGS ({ id }));
  sp_db_run (db, "REPLACE INTO slots VALUES (?, ?)", SP_ARGS ({ SP_SLOT_CURRENT }, { id }));
  sp_db_run (db, "REPLACE INTO slots SELECT ?, id FROM games WHERE id = ? AND started AND NOT over",
             SP_ARGS ({ SP_SLOT_ABANDONED }, { replaced }));
  return sp_db_get (db, "DELETE FROM games WHERE id = ? AND NOT started RETURNING id",
                    SP_ARGS ({ replaced }));
}

gboolean
sp_games_has_played (SpDb *db, const SpLayout *layout)
{
  gint64 current = sp_games_get_slot (db, SP_SLOT_CURRENT);

  return sp_db_get (
    db, "SELECT 1 FROM layouts JOIN games ON id = game WHERE hash = ? AND started AND id != ?",
    SP_ARGS ({ sp_hash_layout (layout) }, { current }));
}
