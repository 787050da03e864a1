/* The first try at each daily board. Later tries, and deleting games, never change it. */

#pragma once

#include "core/sp-metrics.h"
#include "store/sp-daily-results.h"
#include "store/sp-db.h"

/* Notes that the stored game @game is a try at the board of @day, if it is the first to be, and is
 * being played @days_behind days after that day. */
void sp_daily_log_note_try (SpDb *db, int day, gint64 game, int days_behind);

/* Notes the result, if @game is the first try of @day. */
void sp_daily_log_finish (SpDb *db, int day, gint64 game, const SpMetrics *metrics);

/* Notes that the stored game @game is gone. A try that it began is spent, and the next game of that
 * day, which is then assisted, gives its result. */
void sp_daily_log_forget (SpDb *db, gint64 game);

/* Whether the first try of @day has ended or is gone. */
gboolean sp_daily_log_is_spent (SpDb *db, int day);

/* An SpDailyResult for each day that has a try, in order. */
GArray *sp_daily_log_read (SpDb *db);
