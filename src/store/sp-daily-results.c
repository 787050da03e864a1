/* What the first tries at the daily boards add up to. */

#include "store/sp-daily-results.h"

#include "core/sp-day.h"
#include "store/sp-median.h"

static gboolean
is_won (SpDailyResult result)
{
  return result.state == SP_STATE_WON && !result.assisted;
}

static gboolean
extends_streak (SpDailyResult result)
{
  return is_won (result) && !result.late;
}

static int
compare_days (gconstpointer day, gconstpointer result)
{
  return *(const int *) day - ((const SpDailyResult *) result)->day;
}

SpDailyResult
sp_daily_results_get (const GArray *results, int day)
{
  const SpDailyResult *found =
    results->len > 0 ? bsearch (&day, results->data, results->len, sizeof *found, compare_days)
                     : NULL;

  return found != NULL ? *found : (SpDailyResult){ day, SP_STATE_READY };
}

int
sp_daily_results_count_streak (const GArray *results, int day)
{
  int is_open = !sp_state_is_over (sp_daily_results_get (results, day).state);
  int streak = 0;

  while (extends_streak (sp_daily_results_get (results, sp_day_add (day, -is_open - streak))))
    streak++;

  return streak;
}

SpDailyFigures
sp_daily_results_sum_up (const GArray *results)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (guint32));
  SpDailyFigures figures = { 0 };
  int streak = 0, next_day = 0;

  for (guint i = 0; i < results->len; i++)
    {
      SpDailyResult result = g_array_index (results, SpDailyResult, i);

      figures.n_played += sp_state_is_over (result.state);
      if (is_won (result))
        g_array_append_val (times, result.time_ms);
      if (extends_streak (result))
        {
          streak = result.day == next_day ? streak + 1 : 1;
          next_day = sp_day_add (result.day, 1);
          figures.longest_streak = MAX (figures.longest_streak, streak);
        }
    }

  figures.n_won = times->len;
  if (times->len > 0)
    {
      figures.usual_ms = sp_median_take (&g_array_index (times, guint32, 0), times->len);
      figures.best_ms = g_array_index (times, guint32, 0);
    }

  return figures;
}
