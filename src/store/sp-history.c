/* Changes to the history of finished games. */

#include "store/sp-history.h"

#include "core/sp-error.h"
#include "store/sp-daily-log.h"
#include "store/sp-games.h"
#include "store/sp-statistics.h"

static const char *
or_empty (const char *name)
{
  return name != NULL ? name : "";
}

void
sp_history_add (SpDb *db, SpHistoryRow *row)
{
  gint64 category;

  row->counts_as_win = row->counts_as_win && !row->imported;
  category = sp_totals_add (db, row);
  row->id = sp_db_get (
    db,
    "INSERT INTO history (game, category, fingerprint, date_us, player, won, assisted, imported,"
    "  own, verdict, time_ms, bbbv, solved_bbbv, rate, left_clicks, right_clicks, chords,"
    "  can_rank, counts_as_win, tournament, dropped_before, flagless, zini) "
    "VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
    "  iif(?22, ?23, NULL), iif(?22, ?24, NULL)) RETURNING id",
    SP_ARGS ({ row->game }, { category }, { row->fingerprint }, { row->date_us },
             { .text = or_empty (row->player) }, { row->won }, { row->assisted }, { row->imported },
             { row->own }, { row->verdict }, { row->time_ms }, { row->bbbv }, { row->solved_bbbv },
             { row->rate }, { row->clicks.left }, { row->clicks.right }, { row->clicks.chords },
             { row->can_rank }, { row->counts_as_win }, { row->tournament },
             { row->dropped_before }, { row->is_measured }, { row->flagless }, { row->zini }));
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

/* Gives the games dropped before @row to the next game of its category that was played here. */
static void
pass_drops_on (SpDb *db, const SpHistoryRow *row)
{
  if (row->dropped_before > 0 &&
      sp_db_run (db,
                 "UPDATE history SET dropped_before = dropped_before + ? WHERE id ="
                 "  (SELECT min(id) FROM history WHERE id > ? AND +category = ? AND NOT imported)",
                 SP_ARGS ({ row->dropped_before }, { row->id },
                          { sp_totals_find_category (db, row->category) })) == 0)
    sp_totals_add_drops (db, row->category, row->dropped_before);
}

void
sp_history_delete (SpDb *db, const SpHistoryRow *row)
{
  g_autoptr (SpHistoryRow) stored = sp_statistics_read_row (db, row->id);

  if (stored == NULL)
    return;

  sp_db_run (db, "DELETE FROM history WHERE id = ?", SP_ARGS ({ stored->id }));
  sp_games_delete (db, stored->game);
  pass_drops_on (db, stored);
  sp_totals_recount (db, stored->category);
}

/* The mark counts up, so that rows are added in the order that their games ended. */
void
sp_history_expect (SpDb *db, gint64 game, SpCategory category)
{
  sp_db_run (db,
             "UPDATE games SET dropped_before = ?, awaits_row ="
             "  1 + coalesce((SELECT max(awaits_row) FROM games WHERE awaits_row), 0) WHERE id = ?",
             SP_ARGS ({ sp_totals_take_drops (db, category) }, { game }));
}

void
sp_history_count_drop (SpDb *db, SpCategory category)
{
  sp_totals_add_drops (db, category, 1);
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
      row->dropped_before =
        sp_db_get (db, "SELECT dropped_before FROM games WHERE id = ?", SP_ARGS ({ game }));
      sp_history_add (db, row);
      sp_daily_log_finish (db, sp_record_get_info (record)->daily, game, &metrics);
    }

  return sp_db_commit (db, error);
}

/* The first column of each row of @sql, as gint64. Returns NULL on a fault. */
static GArray *
list_ids (SpDb *db, const char *sql, GError **error)
{
  g_autoptr (GArray) ids = NULL;

  sp_db_begin (db, SP_DB_READ);
  ids = sp_db_list (db, sql, SP_NO_ARGS);
  return sp_db_commit (db, error) ? g_steal_pointer (&ids) : NULL;
}

gboolean
sp_history_read_game (SpDb *db, gint64 game, SpRecord **record, GError **error)
{
  g_autoptr (GError) fault = NULL;

  sp_db_begin (db, SP_DB_READ);
  *record = sp_games_read (db, game);
  if (sp_db_commit (db, &fault) || g_error_matches (fault, SP_ERROR, SP_ERROR_INVALID))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

static gboolean
add_expected (SpDb *db, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) games =
    list_ids (db, "SELECT id FROM games WHERE awaits_row ORDER BY awaits_row, id", error);

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      gint64 game = g_array_index (games, gint64, i);
      g_autoptr (SpRecord) record = NULL;

      if (!sp_history_read_game (db, game, &record, error) ||
          (record != NULL && !add_played (db, game, record, cancellable, error)))
        return FALSE;
    }

  return games != NULL;
}

/* Adds to @rows what each of the stored @games that can be read would have for a row today. */
static gboolean
judge_games (SpDb *db, GArray *games, GPtrArray *rows, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (SpRecord) record = NULL;
      SpHistoryRow *row;
      SpMetrics metrics;

      if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
          !sp_history_read_game (db, g_array_index (games, gint64, i), &record, error))
        return FALSE;
      if (record == NULL || sp_record_get_layout (record) == NULL)
        continue;

      metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);
      row = sp_history_row_new (record, &metrics);
      row->game = g_array_index (games, gint64, i);
      g_ptr_array_add (rows, row);
    }

  return TRUE;
}

/* It is all written at once, so a kill leaves the rows either judged or still listed. */
static gboolean
judge_again (SpDb *db, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) rows =
    g_ptr_array_new_with_free_func ((GDestroyNotify) sp_history_row_unref);
  g_autoptr (GArray) games =
    list_ids (db, "SELECT game FROM rows_to_judge CROSS JOIN history USING (id)", error);

  if (games == NULL || games->len == 0)
    return games != NULL;
  if (!judge_games (db, games, rows, cancellable, error))
    return FALSE;

  sp_db_begin (db, SP_DB_WRITE);
  for (guint i = 0; i < rows->len; i++)
    {
      const SpHistoryRow *row = rows->pdata[i];

      sp_db_run (
        db,
        "UPDATE history SET category = ?, can_rank = ?, counts_as_win = ? AND NOT imported "
        "WHERE game = ? AND id IN rows_to_judge",
        SP_ARGS ({ sp_totals_make_category (db, row->category) }, { row->can_rank },
                 { row->counts_as_win }, { row->game }));
    }
  sp_db_run (db, "DELETE FROM rows_to_judge", SP_NO_ARGS);
  sp_totals_recount_all (db);
  return sp_db_commit (db, error);
}

gboolean
sp_history_settle (SpDb *db, GCancellable *cancellable, GError **error)
{
  return judge_again (db, cancellable, error) && add_expected (db, cancellable, error);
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
sp_history_set_own_names (SpDb *db, const char *const *names, gboolean own)
{
  int n_changed = 0;

  for (; *names != NULL; names++)
    {
      SpArgs args = SP_ARGS ({ .text = *names }, { own });

      sp_db_run (db, "REPLACE INTO names (name, own) VALUES (?, ?)", args);
      n_changed += sp_db_run (
        db, "UPDATE history SET own = ?2 WHERE imported AND player = ?1 AND own != ?2", args);
    }

  if (n_changed > 0)
    sp_totals_recount_all (db);
}
