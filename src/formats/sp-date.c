/* Dates as other programs write them. */

#include "formats/sp-date.h"

#include "formats/sp-text.h"

/* As seconds this is the year 5138, and as microseconds a day in 1970. */
#define SECONDS_OR_US G_GINT64_CONSTANT (100000000000)

gint64
sp_date_from_us (guint64 date_us)
{
  return date_us <= SP_MAX_DATE_US ? date_us : 0;
}

/* Takes @date, which may be NULL. */
static gint64
take_date_time (GDateTime *date)
{
  g_autoptr (GDateTime) owned = date;

  if (owned == NULL)
    return 0;

  return sp_date_from_us (g_date_time_to_unix (owned) * G_USEC_PER_SEC +
                          g_date_time_get_microsecond (owned));
}

gint64
sp_date_from_local (int year, int month, int day, int hour, int minute, double seconds)
{
  return take_date_time (g_date_time_new_local (year, month, day, hour, minute, seconds));
}

static gint64
parse_arbiter (const char *text)
{
  static const char *const separators[] = { ".", ".", ".", ":", ":", ":" };
  int parts[G_N_ELEMENTS (separators)];
  gint64 number, ms = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    {
      if (!sp_text_read_int (&text, &number) || !sp_text_skip (&text, separators[i]))
        return 0;
      parts[i] = sp_clamp_int (number);
    }

  /* The first digit of the fraction is not part of the milliseconds. */
  if (g_ascii_isdigit (*text++))
    sp_text_read_int (&text, &ms);

  return sp_date_from_local (parts[2], parts[1], parts[0], parts[3], parts[4],
                             parts[5] + CLAMP (ms, 0, 999) / 1000.0);
}

gint64
sp_date_parse (const char *text)
{
  const char *rest = text;
  GDateTime *date;
  gint64 number;

  if (!sp_text_read_int (&rest, &number) || number < 0)
    return 0;
  if (*rest == '\0')
    return sp_date_from_us (number < SECONDS_OR_US ? number * G_USEC_PER_SEC : number);
  if (*rest == '.')
    return parse_arbiter (text);

  /* Loading the local time zone is slow, and most dates name their own. */
  date = g_date_time_new_from_iso8601 (text, NULL);
  if (date == NULL)
    {
      g_autoptr (GTimeZone) local = g_time_zone_new_local ();

      date = g_date_time_new_from_iso8601 (text, local);
    }

  return take_date_time (date);
}

char *
sp_date_to_string (gint64 date_us)
{
  g_autoptr (GDateTime) epoch = g_date_time_new_from_unix_utc (0);
  g_autoptr (GDateTime) date = sp_date_from_us (date_us) ? g_date_time_add (epoch, date_us) : NULL;

  return date != NULL ? g_date_time_format_iso8601 (date) : NULL;
}
