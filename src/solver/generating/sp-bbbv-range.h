/* The 3BV that a practice board is to have. */

#pragma once

#include <glib.h>

/* A plain value. All zero is no range; an open end is 1 or G_MAXINT. It may be empty. */
typedef struct
{
  int min;
  int max;
} SpBbbvRange;

/* Reads "MIN-MAX", of which either end may be left out, or one number. */
gboolean sp_bbbv_range_parse (const char *text, SpBbbvRange *range, GError **error);

/* The form that sp_bbbv_range_parse() reads. */
char *sp_bbbv_range_to_string (SpBbbvRange range);

/* For people: "3BV 100 to 130", "3BV 200 or more". */
char *sp_bbbv_range_describe (SpBbbvRange range);

static inline gboolean
sp_bbbv_range_is_set (SpBbbvRange range)
{
  return range.min > 0;
}
