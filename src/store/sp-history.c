/* Changes to the history of finished games. */

#include "store/sp-history.h"

#include "core/sp-error.h"
#include "store/sp-daily-log.h"
#include "store/sp-games.h"
#include "store/sp-totals.h"

static const char *
or_empty (const char *name)
{
  return name != NULL ? name : "";
}

void
sp_history_add (SpDb *db, SpHistoryRow *row)
{
  gint64 category = sp_totals_add (db, row);

  row->id = sp_db_get (
    db,
    "INSERT INTO history (game, category, fingerprint, date_us, player, won, assisted, imported,"
    "  own, verdict, time_ms, bbbv, solved_bbbv, rate, left_clicks, right_clicks, chords) "
    "VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
    SP_ARGS ({ row->game }, { category }, { row->fingerprint }, { row->date_us },
             { .text = or_empty (row->player) }, { row->won }, { row->assisted }, { row->imported },
             { row->own }, { row->verdict }, { row->time_ms }, { row->bbbv }, { row->solved_bbbv },
             { row->rate }, { row->clicks.left }, { row->clicks.right }, { row->clicks.chords }));
}

gboolean
sp_history_contains (SpDb *db, const SpHistoryRow *row)
{
  if (row->player == NULL)
    return sp_db_get (db, "SELECT 1 FROM history WHERE fingerprint = ?",
                      SP_ARGS ({ row->fingerprint }));

  return sp_db_get (db, "SELECT 1 FROM history WHERE fingerprint = ? AND player IN (?, '')",
                    SP_ARGS ({ row->fingerprint }, { .text = row->player }));
}

void
sp_history_delete (SpDb *db, const SpHistoryRow *row)
{
  if (sp_db_run (db, "DELETE FROM history WHERE id = ?", SP_ARGS ({ row->id })) == 0)
    return;

  sp_games_delete (db, row->game);
  sp_totals_recount (db, row->category);
}

void
sp_history_expect (SpDb *db, gint64 game)
{
  sp_db_run (db, "UPDATE games SET awaits_row = 1 WHERE id = ?", SP_ARGS ({ game }));
}

static gboolean
add_played (SpDb *db, gint64 game, SpRecord *record, GCancellable *cancellable, GError **error)
{
  SpMetrics metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);
  g_autoptr (SpHistoryRow) row = NULL;

  if (!sp_state_is_over (metrics.state))
    return TRUE;

  row = sp_history_row_new (record, &metrics);
  row->game = game;
  row->own = TRUE;
  if (!sp_history_row_judge (row, record, &metrics, cancellable, error))
    return FALSE;

  /* Another process may have done the same meanwhile. */
  sp_db_begin (db, SP_DB_WRITE);
  if (sp_db_run (db, "UPDATE games SET awaits_row = 0 WHERE id = ? AND awaits_row",
                 SP_ARGS ({ game })))
    {
      sp_history_add (db, row);
      sp_daily_log_finish (db, sp_record_get_info (record)->daily, game, &metrics);
    }

  return sp_db_commit (db, error);
}

gboolean
sp_history_settle (SpDb *db, GCancellable *cancellable, GError **error)
{
  gint64 game = 0;

  do
    {
      g_autoptr (SpRecord) record = NULL;
      g_autoptr (GError) read_error = NULL;

      sp_db_begin (db, SP_DB_READ);
      game =
        sp_db_get (db, "SELECT min(id) FROM games WHERE awaits_row AND id > ?", SP_ARGS ({ game }));
      record = sp_games_read (db, game, NULL, NULL);

      /* One unreadable game must not hold up the others. */
      if (!sp_db_commit (db, &read_error) &&
          !g_error_matches (read_error, SP_ERROR, SP_ERROR_INVALID))
        {
          g_propagate_error (error, g_steal_pointer (&read_error));
          return FALSE;
        }

      if (record != NULL && !add_played (db, game, record, cancellable, error))
        return FALSE;
    }
  while (game != 0);

  return TRUE;
}

/* For an account with no real name GLib gives "Unknown" or "", and files use both for nobody. */
static gboolean
is_account_name (const char *name)
{
  return name != NULL && !g_str_equal (name, "Unknown") &&
         (g_str_equal (name, g_get_user_name ()) || g_str_equal (name, g_get_real_name ()));
}

gboolean
sp_history_is_own_name (SpDb *db, const char *name)
{
  return sp_db_get (db, "SELECT coalesce((SELECT own FROM names WHERE name = ?), ?)",
                    SP_ARGS ({ .text = or_empty (name) }, { is_account_name (name) }));
}

void
sp_history_set_own_name (SpDb *db, const char *name, gboolean own)
{
  SpArgs args = SP_ARGS ({ .text = or_empty (name) }, { own });
  g_autoptr (GArray) totals = NULL;

  sp_db_run (db, "REPLACE INTO names (name, own) VALUES (?, ?)", args);
  if (sp_db_run (db, "UPDATE history SET own = ?2 WHERE imported AND player = ?1 AND own != ?2",
                 args) == 0)
    return;

  totals = sp_totals_list (db);
  for (guint i = 0; i < totals->len; i++)
    sp_totals_recount (db, g_array_index (totals, SpTotals, i).category);
}
