/* Times and other figures as a player reads them. */

#include "app/model/sp-figures.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_LISTED_PATTERNS 3

char *
sp_figures_format_clock (guint32 time_ms)
{
  guint seconds = time_ms / 1000;

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);

  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *
sp_figures_format_result (guint32 time_ms)
{
  g_autofree char *clock = NULL;

  if (time_ms < 100 * 1000)
    return sp_figures_format_duration (time_ms);

  clock = sp_figures_format_clock (time_ms);
  /* Translators: a time such as “1:41”, your decimal mark, and tenths of a second. */
  return g_strdup_printf (C_ ("time", "%s.%u"), clock, time_ms / 100 % 10);
}

char *
sp_figures_format_gap (guint32 gap_ms)
{
  if (gap_ms >= 100 * 1000)
    return sp_figures_format_clock (gap_ms);
  if (gap_ms >= 5 * 1000)
    return g_strdup_printf (_ ("%u s"), (gap_ms + 500) / 1000);
  if (gap_ms < 100)
    return sp_figures_format_duration (gap_ms);

  /* Translators: a time in seconds. */
  return g_strdup_printf (_ ("%.1f s"), gap_ms / 1000.0);
}

/* Speed players count in seconds well past a minute; nobody does past a quarter of an hour. */
char *
sp_figures_format_duration (guint32 time_ms)
{
  if (time_ms >= 1000 * 1000)
    return sp_figures_format_clock (time_ms);

  /* Translators: a time in seconds. */
  return g_strdup_printf (_ ("%.3f s"), time_ms / 1000.0);
}

char *
sp_figures_format_time (const SpHistoryRow *row)
{
  /* Translators: a time in seconds. */
  return row->game != 0 ? sp_figures_format_duration (row->time_ms)
                        : g_strdup_printf (_ ("%u s"), row->time_ms / 1000);
}

char *
sp_figures_format_rate (gint64 rate)
{
  /* Translators: 3BV is the least number of clicks that clears a board. */
  return g_strdup_printf (_ ("%.2f 3BV/s"), rate / SP_RATE_SCALE);
}

char *
sp_figures_format_ranking (SpRanking ranking, gint64 value)
{
  return ranking == SP_RANKING_TIME ? sp_figures_format_duration (value)
                                    : g_strdup_printf ("%.3f", value / SP_RATE_SCALE);
}

char *
sp_figures_format_share (gint64 part, gint64 whole)
{
  int percent;

  if (whole <= 0)
    return g_strdup (SP_NO_FIGURE);

  percent = lround (100.0 * part / whole);
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), CLAMP (percent, part > 0, 100 - (part < whole)));
}

char *
sp_figures_format_date (gint64 date_us)
{
  g_autoptr (GDateTime) date =
    date_us != 0 ? g_date_time_new_from_unix_local (date_us / G_USEC_PER_SEC) : NULL;

  /* Translators: a date and time, as in “5 Mar 2026, 18:04”. See g_date_time_format(). */
  char *text = date != NULL ? g_date_time_format (date, _ ("%-d %b %Y, %H:%M")) : NULL;

  return text != NULL ? text : g_strdup (_ ("Unknown date"));
}

char *
sp_figures_format_day (int day)
{
  g_autoptr (GDateTime) date =
    g_date_time_new_utc (day / 10000, day / 100 % 100, day % 100, 0, 0, 0);

  /* Translators: a date, as in “5 Mar 2026”. See g_date_time_format(). */
  char *text = date != NULL ? g_date_time_format (date, _ ("%-d %b %Y")) : NULL;

  return text != NULL ? text : g_strdup (_ ("Unknown date"));
}

char *
sp_figures_format_days (int first_day, int last_day)
{
  g_autofree char *first = sp_figures_format_day (first_day);
  g_autofree char *last = sp_figures_format_day (last_day);

  return g_strjoin (" – ", first, first_day != last_day ? last : NULL, NULL);
}

char *
sp_figures_format_category (SpCategory category)
{
  g_autofree char *size = sp_size_describe (category.size);
  g_autoptr (GString) name = g_string_new (size);
  SpMode mode = sp_category_get_mode (category);

  if (category.mode == SP_CATEGORY_DAILY)
    return g_strdup (_ ("Daily Board"));

  if (mode != SP_MODE_CLASSIC)
    g_string_append_printf (name, " · %s", mode == SP_MODE_FAIR ? _ ("Fair") : _ ("Strict"));
  if (sp_category_is_no_guess (category))
    g_string_append_printf (name, " · %s", _ ("No Guessing"));
  return g_string_free (g_steal_pointer (&name), FALSE);
}

char *
sp_figures_format_chance (double chance)
{
  if (chance > 0 && chance < 0.005)
    /* Translators: a very small chance; %d is 1. */
    return g_strdup_printf (_ ("under %d%%"), 1);

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), MIN ((int) lround (100 * chance), 100 - (chance < 1)));
}

char *
sp_figures_count_findings (SpFindingKind kind, guint n)
{
  switch (kind)
    {
    case SP_FINDING_NEEDLESS_GUESS:
      return g_strdup_printf (ngettext ("%u needless guess", "%u needless guesses", n), n);
    case SP_FINDING_FORCED_GUESS:
      return g_strdup_printf (ngettext ("%u forced guess", "%u forced guesses", n), n);
    case SP_FINDING_WRONG_FLAG:
      return g_strdup_printf (ngettext ("%u wrong flag", "%u wrong flags", n), n);
    case SP_FINDING_WASTED_CLICK:
      return g_strdup_printf (ngettext ("%u wasted click", "%u wasted clicks", n), n);
    case SP_FINDING_UNPAID_FLAG:
      return g_strdup_printf (ngettext ("%u flag that never paid", "%u flags that never paid", n),
                              n);
    case SP_FINDING_MISSED_CHORD:
      return g_strdup_printf (ngettext ("%u missed chord", "%u missed chords", n), n);
    default:
      return g_strdup_printf (ngettext ("%u long hesitation", "%u long hesitations", n), n);
    }
}

char *
sp_figures_format_step (guint index, guint n_steps)
{
  return g_strdup_printf (_ ("Step %u of %u"), index + 1, n_steps);
}

char *
sp_figures_list_patterns (SpPatterns patterns)
{
  GString *text = g_string_new (NULL);
  int n_more = -MOST_LISTED_PATTERNS;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if ((patterns & SP_PATTERN_BIT (pattern)) && n_more++ < 0)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              sp_pattern_get_title (pattern));

  if (n_more > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            /* Translators: the last line of a list of patterns. */
                            ngettext ("and %d more", "and %d more", n_more), n_more);
  return g_string_free (text, FALSE);
}

char *
sp_figures_format_strength (double strength)
{
  /* Translators: how well the player knows a pattern. */
  return g_strdup_printf (_ ("Strength %.0f%%"), strength * 100);
}
