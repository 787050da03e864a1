/* The part of the history that a figure or a list covers. */

#include "store/sp-scope.h"

#include "core/sp-day.h"

#define LAST_DAY 99991231

static gint64
get_midnight_us (int day)
{
  g_autoptr (GDateTime) midnight =
    g_date_time_new_local (day / 10000, day / 100 % 100, day % 100, 0, 0, 0);

  /* In some time zones the calendar's first or last day is out of GLib's range. */
  if (midnight == NULL)
    return day / 10000 < 1970 ? G_MININT64 : G_MAXINT64;

  return g_date_time_to_unix (midnight) * G_USEC_PER_SEC;
}

char *
sp_scope_to_sql (SpScope scope)
{
  GString *sql = g_string_new (scope.tournament_only ? "tournament" : "TRUE");

  if (sp_scope_has_dates (scope))
    g_string_append (sql, " AND date_us != 0");
  if (scope.first_day != 0)
    g_string_append_printf (sql, " AND date_us >= %" G_GINT64_FORMAT,
                            get_midnight_us (scope.first_day));
  if (scope.last_day != 0 && scope.last_day < LAST_DAY)
    g_string_append_printf (sql, " AND date_us < %" G_GINT64_FORMAT,
                            get_midnight_us (sp_day_add (scope.last_day, 1)));

  return g_string_free (sql, FALSE);
}
