/* Dates as other programs write them. Each function gives microseconds since 1970 UTC, or 0 for a
 * date that makes no sense: an unknown date never makes a file unreadable. */

#pragma once

#include <glib.h>

#define SP_MAX_DATE_US G_GINT64_CONSTANT (253402214400000000) /* late in the year 9999 */

gint64 sp_date_from_us (guint64 date_us);
gint64 sp_date_from_local (int year, int month, int day, int hour, int minute, double seconds);

/* Reads ISO 8601, Arbiter's "day.month.year.hour:minute:second:fraction", or a count of seconds or
 * microseconds since 1970. */
gint64 sp_date_parse (const char *text);

/* The other way: ISO 8601 in UTC, or NULL for an unknown date. */
char *sp_date_to_string (gint64 date_us);
