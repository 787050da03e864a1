/* The first try at each daily board. */

#include "store/sp-daily-log.h"

#include "core/sp-day.h"

/* A try that began on its day may be finished on the next, so that midnight spoils nothing. */
void
sp_daily_log_note_try (SpDb *db, int day, gint64 game, int days_behind)
{
  sp_db_run (db,
             "INSERT INTO daily (day, game, state, late) VALUES (?1, ?2, ?3, ?4 > 0) "
             "ON CONFLICT DO UPDATE SET game = ?2, late = late OR ?4 > 1 "
             "WHERE coalesce(game, ?2) = ?2 AND state = ?3",
             SP_ARGS ({ day }, { game }, { SP_STATE_PLAYING }, { days_behind }));
}

void
sp_daily_log_finish (SpDb *db, int day, gint64 game, const SpMetrics *metrics)
{
  sp_db_run (
    db,
    "UPDATE daily SET state = ?, time_ms = ?, assisted = ?, game = NULL "
    "WHERE day = ? AND game = ?",
    SP_ARGS ({ metrics->state }, { metrics->time_ms }, { metrics->assisted }, { day }, { game }));
}

void
sp_daily_log_forget (SpDb *db, gint64 game)
{
  sp_db_run (db, "UPDATE daily SET game = NULL WHERE game = ?", SP_ARGS ({ game }));
}

gboolean
sp_daily_log_is_spent (SpDb *db, int day)
{
  return sp_db_get (db, "SELECT 1 FROM daily WHERE day = ? AND game IS NULL", SP_ARGS ({ day }));
}

GArray *
sp_daily_log_read (SpDb *db)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, "SELECT day, state, time_ms, assisted, late FROM daily ORDER BY day", SP_NO_ARGS);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (SpDailyResult));

  while (sp_db_step (db, query))
    {
      SpDailyResult result = {
        .day = sqlite3_column_int (query, 0),
        .state = MIN ((guint) sqlite3_column_int (query, 1), SP_STATE_LOST),
        .time_ms = sqlite3_column_int64 (query, 2),
        .assisted = sqlite3_column_int (query, 3) != 0,
        .late = sqlite3_column_int (query, 4) != 0,
      };

      if (sp_day_is_valid (result.day))
        g_array_append_val (results, result);
    }

  return results;
}
