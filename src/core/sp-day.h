/* A day is an int of the form YYYYMMDD, so days compare as numbers do. */

#pragma once

#include <glib.h>

gboolean sp_day_is_valid (int day);

/* Reads YYYY-MM-DD. Returns 0 if @text is no day. */
int sp_day_parse (const char *text);

/* The local day at @date_us since 1970 UTC, or 0 if that is past the calendar. */
int sp_day_at (gint64 date_us);

/* In the rest, days must be valid. */
GDate sp_day_to_date (int day);
int sp_day_from_date (const GDate *date);

int sp_day_add (int day, int n_days);

/* Negative if @later is not. */
int sp_day_count_between (int day, int later);

/* As g_date_time_format(), but a @format that fails gives the digits. */
char *sp_day_format (int day, const char *format);
