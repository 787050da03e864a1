/* The first try at each daily board. Later tries, and deleting games, never change it. */

#pragma once

#include "core/sp-metrics.h"
#include "store/sp-db.h"

typedef struct
{
  SpState state;     /* of the first try; SP_STATE_READY while it is unused */
  guint32 time_ms;   /* once it is over */
  gboolean assisted; /* likewise */
  int streak;        /* days in a row won unassisted, up to this day or, if it is still open, the
                        day before */
} SpDailyStatus;

/* Days are YYYYMMDD. */

/* Notes that the stored game @game has begun a try at the board of @day, if it is the first to. */
void sp_daily_log_start (SpDb *db, int day, gint64 game);

/* Notes the result, if @game is the first try of @day. */
void sp_daily_log_finish (SpDb *db, int day, gint64 game, const SpMetrics *metrics);

/* Notes that the stored game @game is gone. A try that it began is spent, and the next game of that
 * day, which is then assisted, gives its result. */
void sp_daily_log_forget (SpDb *db, gint64 game);

/* Whether the first try of @day has ended or is gone. */
gboolean sp_daily_log_is_spent (SpDb *db, int day);

SpDailyStatus sp_daily_log_get (SpDb *db, int day);
