/* The first try at each daily board. */

#include "store/sp-daily-log.h"

void
sp_daily_log_start (SpDb *db, int day, gint64 game)
{
  sp_db_run (db,
             "INSERT INTO daily (day, game, state) VALUES (?1, ?2, ?3) "
             "ON CONFLICT DO UPDATE SET game = ?2 WHERE game IS NULL AND state = ?3",
             SP_ARGS ({ day }, { game }, { SP_STATE_PLAYING }));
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

/* Counts days, so that consecutive ones differ by one. Returns 0 if @day is no date. */
static guint32
to_julian (int day)
{
  GDate date = { 0 };

  if (!g_date_valid_dmy (day % 100, day / 100 % 100, day / 10000))
    return 0;

  g_date_set_dmy (&date, day % 100, day / 100 % 100, day / 10000);
  return g_date_get_julian (&date);
}

static int
count_streak (SpDb *db, int day, gboolean is_open)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, "SELECT day FROM daily WHERE day <= ? AND state = ? AND NOT assisted ORDER BY day DESC",
    SP_ARGS ({ day }, { SP_STATE_WON }));
  guint32 last = to_julian (day) - is_open;
  int streak = 0;

  while (sp_db_step (db, query) && to_julian (sqlite3_column_int (query, 0)) == last - streak)
    streak++;

  return streak;
}

SpDailyStatus
sp_daily_log_get (SpDb *db, int day)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db, "SELECT state, time_ms, assisted FROM daily WHERE day = ?", SP_ARGS ({ day }));
  SpDailyStatus status = { SP_STATE_READY };

  if (sp_db_step (db, query))
    {
      status.state = MIN ((guint) sqlite3_column_int (query, 0), SP_STATE_LOST);
      status.time_ms = sqlite3_column_int64 (query, 1);
      status.assisted = sqlite3_column_int (query, 2) != 0;
    }

  status.streak = count_streak (db, day, !sp_state_is_over (status.state));
  return status;
}
