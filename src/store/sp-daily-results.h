/* What the first tries at the daily boards add up to. @results is an array of SpDailyResult in the
 * order of their days, as sp_daily_log_read() gives it. */

#pragma once

#include "core/sp-game.h"

typedef struct
{
  int day;
  SpState state;     /* of the first try; SP_STATE_READY while it is unused */
  guint32 time_ms;   /* once it is over */
  gboolean assisted; /* likewise */
  gboolean late;     /* it began after its day, or went on after the next */
} SpDailyResult;

typedef struct
{
  int n_played; /* to the end */
  int n_won;    /* without help, late or not; the times are of these, and 0 if there is none */
  guint32 best_ms;
  guint32 usual_ms; /* the median */
  int longest_streak;
} SpDailyFigures;

SpDailyResult sp_daily_results_get (const GArray *results, int day);

/* Days in a row won in time and without help, up to @day or, while that is still open, the day
 * before. */
int sp_daily_results_count_streak (const GArray *results, int day);

SpDailyFigures sp_daily_results_sum_up (const GArray *results);
