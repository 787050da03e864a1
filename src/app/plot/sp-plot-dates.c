/* An axis of dates. */

#include "app/plot/sp-plot-dates.h"

#include <glib/gi18n.h>
#include <math.h>

#define MINUTE 60.0
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define MONTH (30.436875 * DAY) /* on average */
#define YEAR (12 * MONTH)

double
sp_plot_dates_to_x (gint64 date_us)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (date_us / G_USEC_PER_SEC);

  return (date_us + (date != NULL ? g_date_time_get_utc_offset (date) : 0)) / 1e6;
}

SpPlotAxis
sp_plot_dates_init (double min, double max, int n_steps)
{
  static const double steps[] = {
    MINUTE,   2 * MINUTE, 5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR,
    2 * HOUR, 3 * HOUR,   6 * HOUR,   12 * HOUR,   DAY,         2 * DAY,     4 * DAY,
    7 * DAY,  14 * DAY,   MONTH,      2 * MONTH,   3 * MONTH,   6 * MONTH,   YEAR,
  };
  SpPlotAxis axis = { min, max };
  double least;

  /* However close the dates, a tick must fall within the axis. */
  if (max - min < 2 * MINUTE)
    axis = (SpPlotAxis){ min - MINUTE, max + MINUTE };

  least = (axis.max - axis.min) / MAX (n_steps, 4);
  axis.step = sp_plot_round_step (least / YEAR) * YEAR;
  for (gsize i = G_N_ELEMENTS (steps); i-- > 0 && steps[i] >= least;)
    axis.step = steps[i];

  return axis;
}

/* Months differ in length, so a multiple of their average is moved to the nearest first day. */
double
sp_plot_dates_get_tick (const SpPlotAxis *axis, int index)
{
  double tick = sp_plot_axis_get_tick (axis, index);
  g_autoptr (GDateTime) middle = NULL;

  if (isnan (tick) || axis->step < MONTH)
    return tick;

  middle = g_date_time_new_from_unix_utc (tick + MONTH / 2);
  if (middle == NULL)
    return NAN;

  return (floor ((tick + MONTH / 2) / DAY) + 1 - g_date_time_get_day_of_month (middle)) * DAY;
}

static const char *
pick_format (const SpPlotAxis *axis, double tick)
{
  if (axis->step >= YEAR)
    return "%Y";
  if (axis->step >= MONTH)
    /* Translators: a month on a plot, as in “Mar 2026”. See g_date_time_format(). */
    return _ ("%Ob %Y");

  /* Translators: a day on a plot, as in “5 Mar”. See g_date_time_format().
   * xgettext:no-c-format */
  return fmod (tick, DAY) == 0 ? _ ("%-d %b") : "%H:%M";
}

char *
sp_plot_dates_format_tick (const SpPlotAxis *axis, double tick)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (tick);

  return date != NULL ? g_date_time_format (date, pick_format (axis, tick)) : NULL;
}
