/* One finished game, as the history lists it. */

#include "store/sp-history-row.h"

#include <math.h>

#include "store/sp-packing.h"

void
sp_history_row_measure (SpHistoryRow *row, const SpRecord *record, const SpMetrics *metrics)
{
  row->is_measured = TRUE;
  row->flagless = sp_metrics_is_flagless (metrics);
  row->zini = sp_zini_measure (sp_record_get_layout (record), SP_ZINI_GREEDY);
}

SpHistoryRow *
sp_history_row_new (const SpRecord *record, const SpMetrics *metrics)
{
  const SpRecordInfo *info = sp_record_get_info (record);
  SpCredit credit = sp_credit_judge (record, metrics);
  double rate = sp_metrics_get_ratio (metrics, SP_RATIO_BBBV_PER_S);
  SpHistoryRow *row = g_atomic_rc_box_new (SpHistoryRow);

  /* Not the date or the name, which some formats lose. */
  gint64 identity[] = { sp_hash_layout (sp_record_get_layout (record)), metrics->state,
                        metrics->time_ms, metrics->solved_bbbv };

  *row = (SpHistoryRow){
    .category = credit.category,
    .fingerprint = sp_hash_numbers (identity, G_N_ELEMENTS (identity)),
    .date_us = info->date_us,
    .player = g_strdup (info->player),
    .won = metrics->state == SP_STATE_WON,
    .assisted = metrics->assisted,
    .time_ms = metrics->time_ms,
    .bbbv = metrics->bbbv,
    .solved_bbbv = metrics->solved_bbbv,
    .rate = isnan (rate) ? 0 : llround (rate * SP_RATE_SCALE),
    .clicks = metrics->clicks,
    .can_rank = credit.flaw == SP_FLAW_NONE,
    .counts_as_win = credit.counts_as_win,
    .tournament = credit.is_tournament,
  };
  sp_history_row_measure (row, record, metrics);
  return row;
}

SpHistoryRow *
sp_history_row_new_score (SpSize size, gint64 date_us, guint32 time_ms, const char *player)
{
  gint64 identity[] = { size.width, size.height, size.mines, date_us, time_ms };
  SpHistoryRow *row = g_atomic_rc_box_new (SpHistoryRow);

  *row = (SpHistoryRow){
    .category = { size },
    .fingerprint = sp_hash_numbers (identity, G_N_ELEMENTS (identity)),
    .date_us = date_us,
    .player = g_strdup (player),
    .won = TRUE,
    .time_ms = time_ms,
    .can_rank = TRUE,
  };
  return row;
}

gboolean
sp_history_row_judge (SpHistoryRow *row, const SpRecord *record, const SpMetrics *metrics,
                      GCancellable *cancellable, GError **error)
{
  if (!row->won)
    {
      g_autoptr (SpRecord) until_end = sp_record_copy (record, metrics->n_events);
      g_autoptr (SpVerdict) verdict = sp_verdict_new (until_end, cancellable, NULL);

      row->verdict = verdict != NULL ? verdict->kind : SP_VERDICT_NONE;
    }

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
sp_category_read (sqlite3_stmt *query, int column, int grid_column, SpCategory *category)
{
  category->mode = MIN ((guint) sqlite3_column_int (query, column + 3), SP_N_CATEGORY_MODES - 1);
  return sp_db_read_size (query, column, grid_column, &category->size);
}

SpHistoryRow *
sp_history_row_read (sqlite3_stmt *query)
{
  SpHistoryRow *row = g_atomic_rc_box_new (SpHistoryRow);
  guint verdict = sqlite3_column_int (query, 13);

  *row = (SpHistoryRow){
    .id = sqlite3_column_int64 (query, 0),
    .game = sqlite3_column_int64 (query, 1),
    .fingerprint = sqlite3_column_int64 (query, 6),
    .date_us = sqlite3_column_int64 (query, 7),
    .player = sp_db_dup_text (query, 8),
    .won = sqlite3_column_int (query, 9) != 0,
    .assisted = sqlite3_column_int (query, 10) != 0,
    .imported = sqlite3_column_int (query, 11) != 0,
    .own = sqlite3_column_int (query, 12) != 0,
    .verdict = verdict < SP_N_VERDICTS ? verdict : SP_VERDICT_NONE,
    .time_ms = sqlite3_column_int64 (query, 14),
    .bbbv = sqlite3_column_int (query, 15),
    .solved_bbbv = sqlite3_column_int (query, 16),
    .rate = sqlite3_column_int64 (query, 17),
    .clicks = { sqlite3_column_int (query, 18), sqlite3_column_int (query, 19),
                sqlite3_column_int (query, 20) },
    .can_rank = sqlite3_column_int (query, 21) != 0,
    .counts_as_win = sqlite3_column_int (query, 22) != 0,
    .tournament = sqlite3_column_int (query, 23) != 0,
    .dropped_before = sqlite3_column_int (query, 24),
    .is_measured = sqlite3_column_type (query, 25) != SQLITE_NULL,
    .flagless = sqlite3_column_int (query, 25) != 0,
    .zini = sqlite3_column_int (query, 26),
  };
  sp_category_read (query, 2, 27, &row->category);
  return row;
}

GPtrArray *
sp_history_row_list (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_history_row_unref);

  while (sp_db_step (db, query))
    g_ptr_array_add (rows, sp_history_row_read (query));

  return rows;
}

gint64
sp_history_row_get_figure (const SpHistoryRow *row, SpRanking ranking)
{
  SpMetrics metrics = { .size = row->category.size,
                        .time_ms = row->time_ms,
                        .bbbv = row->bbbv,
                        .solved_bbbv = row->solved_bbbv,
                        .clicks = row->clicks };
  double ratio;

  if (ranking == SP_RANKING_TIME)
    return row->time_ms;
  if (ranking == SP_RANKING_RATE)
    return row->rate > 0 ? row->rate : -1;

  ratio = sp_metrics_get_ratio (&metrics, ranking == SP_RANKING_IOE ? SP_RATIO_IOE : SP_RATIO_STNB);
  return isfinite (ratio) ? llround (ratio * SP_RATE_SCALE) : -1;
}

SpHistoryRow *
sp_history_row_ref (SpHistoryRow *row)
{
  return g_atomic_rc_box_acquire (row);
}

static void
row_clear (gpointer data)
{
  g_free (((SpHistoryRow *) data)->player);
}

void
sp_history_row_unref (SpHistoryRow *row)
{
  g_atomic_rc_box_release_full (row, row_clear);
}
