/* Gives older rows the figures that they lack. The table `measuring` has a row until all have. */

#include "store/sp-measuring.h"

#include "store/sp-history.h"

/* The window's queries wait for a step. */
#define STEP_US (50 * G_TIME_SPAN_MILLISECOND)
#define MAX_ROWS_A_STEP 500

double
sp_measuring_get_progress (SpDb *db)
{
  gint64 next_row = sp_db_get (db, "SELECT next_row FROM measuring", SP_NO_ARGS);
  gint64 last_row = sp_db_get (db, "SELECT last_row FROM measuring", SP_NO_ARGS);

  return next_row > 0 ? 1 - (double) next_row / MAX (last_row, next_row) : 1;
}

static GPtrArray *
list_next_rows (SpDb *db)
{
  return sp_history_row_list (db,
                              SP_HISTORY_SELECT
                              "WHERE history.id <= (SELECT next_row FROM measuring) "
                              "ORDER BY history.id DESC LIMIT ?",
                              SP_ARGS ({ MAX_ROWS_A_STEP }));
}

/* Measures the first of @rows, and removes those that there was no time for. */
static gboolean
measure (SpDb *db, GPtrArray *rows, GError **error)
{
  gint64 end_us = g_get_monotonic_time () + STEP_US;

  for (guint i = 0; i < rows->len; i++)
    {
      SpHistoryRow *row = rows->pdata[i];
      g_autoptr (SpRecord) record = NULL;

      if (row->game != 0 && !sp_history_read_game (db, row->game, &record, error))
        return FALSE;

      if (record != NULL && sp_record_get_layout (record) != NULL)
        {
          SpMetrics metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);

          sp_history_row_measure (row, record, &metrics);
        }
      if (g_get_monotonic_time () >= end_us)
        g_ptr_array_set_size (rows, i + 1);
    }

  return TRUE;
}

static void
write_figures (SpDb *db, const GPtrArray *rows)
{
  gint64 next_row = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const SpHistoryRow *row = rows->pdata[i];

      if (row->is_measured)
        sp_db_run (db, "UPDATE history SET flagless = ?, zini = ? WHERE id = ?",
                   SP_ARGS ({ row->flagless }, { row->zini }, { row->id }));
      next_row = row->id - 1;
    }

  /* Another process may have got further. */
  sp_db_run (db, "UPDATE measuring SET next_row = min(next_row, ?)", SP_ARGS ({ next_row }));
  sp_db_run (db, "DELETE FROM measuring WHERE next_row <= 0", SP_NO_ARGS);
}

gboolean
sp_measuring_step (SpDb *db, double *progress, GError **error)
{
  g_autoptr (GPtrArray) rows = NULL;

  sp_db_begin (db, SP_DB_READ);
  *progress = sp_measuring_get_progress (db);
  rows = list_next_rows (db);
  if (!sp_db_commit (db, error) || !measure (db, rows, error))
    return FALSE;
  if (*progress == 1)
    return TRUE;

  sp_db_begin (db, SP_DB_WRITE);
  write_figures (db, rows);
  *progress = sp_measuring_get_progress (db);
  return sp_db_commit (db, error);
}
