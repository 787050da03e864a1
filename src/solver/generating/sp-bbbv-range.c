/* A range of 3BV as text. */

#include "solver/generating/sp-bbbv-range.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "core/sp-size.h"

/* Negative if @text is no number. */
static int
read_end (const char *text, int if_left_out)
{
  return *text == '\0' ? if_left_out : sp_size_read_field (text, -1, G_MAXINT);
}

gboolean
sp_bbbv_range_parse (const char *text, SpBbbvRange *range, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_auto (GStrv) ends = g_regex_split_simple ("\\s*(?:[\\p{Pd}−~～]|\\.\\.)\\s*", valid, 0, 0);
  guint n_ends = g_strv_length (ends);
  int min = n_ends == 1 || n_ends == 2 ? read_end (ends[0], 0) : -1;
  int max = n_ends == 2 ? read_end (ends[1], G_MAXINT) : min;

  if (min < 0 || max < 0 || (*ends[0] == '\0' && *ends[n_ends - 1] == '\0'))
    return sp_fail (error, SP_ERROR_INVALID,
                    _ ("“%s” is not a range of 3BV: write it as 100-130, 100- or -130"), valid);

  *range = (SpBbbvRange){ MAX (min, 1), max };
  return TRUE;
}

char *
sp_bbbv_range_to_string (SpBbbvRange range)
{
  if (range.max == G_MAXINT)
    return g_strdup_printf ("%d-", range.min);

  return g_strdup_printf ("%d-%d", range.min, range.max);
}

char *
sp_bbbv_range_describe (SpBbbvRange range)
{
  if (range.max == G_MAXINT)
    return g_strdup_printf (_ ("3BV %d or more"), range.min);
  if (range.min == range.max)
    return g_strdup_printf (_ ("3BV %d"), range.min);

  return g_strdup_printf (_ ("3BV %d to %d"), range.min, range.max);
}
