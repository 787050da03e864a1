/* Days of the calendar. */

#include "core/sp-day.h"

#include <string.h>

gboolean
sp_day_is_valid (int day)
{
  return day > 0 && day <= 99991231 && g_date_valid_dmy (day % 100, day / 100 % 100, day / 10000);
}

int
sp_day_parse (const char *text)
{
  static const guint limits[] = { 9999, 12, 31 };
  g_autofree char *bare = g_strstrip (g_strdup (text));
  g_auto (GStrv) parts = g_strsplit (bare, "-", -1);
  int day = 0;

  if (g_strv_length (parts) != G_N_ELEMENTS (limits) || strlen (parts[0]) != strlen ("YYYY"))
    return 0;

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      guint64 number;

      if (!g_ascii_string_to_unsigned (parts[i], 10, 1, limits[i], &number, NULL))
        return 0;
      day = day * 100 + number;
    }

  return sp_day_is_valid (day) ? day : 0;
}

int
sp_day_at (gint64 date_us)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (date_us / G_USEC_PER_SEC);

  if (date == NULL)
    return 0;

  return g_date_time_get_year (date) * 10000 + g_date_time_get_month (date) * 100 +
         g_date_time_get_day_of_month (date);
}

GDate
sp_day_to_date (int day)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, day % 100, day / 100 % 100, day / 10000);
  return date;
}

int
sp_day_from_date (const GDate *date)
{
  return g_date_get_year (date) * 10000 + g_date_get_month (date) * 100 + g_date_get_day (date);
}

int
sp_day_add (int day, int n_days)
{
  GDate date = sp_day_to_date (day);

  g_date_set_julian (&date, g_date_get_julian (&date) + n_days);
  return sp_day_from_date (&date);
}

int
sp_day_count_between (int day, int later)
{
  GDate first = sp_day_to_date (day), second = sp_day_to_date (later);

  return g_date_days_between (&first, &second);
}

char *
sp_day_format (int day, const char *format)
{
  g_autoptr (GDateTime) date =
    g_date_time_new_utc (day / 10000, day / 100 % 100, day % 100, 0, 0, 0);
  char *text = g_date_time_format (date, format);

  return text != NULL ? text : g_strdup_printf ("%d", day);
}
