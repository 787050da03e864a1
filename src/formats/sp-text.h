/* The one layer under every text reader. It hides how a file was saved or typed: its encoding,
 * line ends, blank lines, indentation, and what stands between cells. */

#pragma once

#include <glib.h>

/* A place in a decoded text. A plain value: copy it to look ahead. All zero has no lines. */
typedef struct
{
  const char *next;
  const char *end;
  int number; /* of the last line read, from 1: the place that an error names */
} SpLines;

/* Returns the lines of @data, trimmed and in UTF-8, each ended by a zero byte; or NULL if @data
 * is not text. */
GString *sp_text_decode (const guint8 *data, gsize length);

SpLines sp_lines_init (const GString *text);

/* The next line that is not blank, or NULL at the end. */
const char *sp_lines_next (SpLines *lines);

/* The next line that holds any cell, or NULL. It is stored in @cells without separators and
 * quoting, and with look-alikes such as "×", "…" and full-width digits made ASCII. */
const char *sp_lines_next_cells (SpLines *lines, GString *cells);

/* These read from the start of *@text and move it on, or return FALSE and leave it. */
gboolean sp_text_skip (const char **text, const char *prefix); /* in either letter case */
gboolean sp_text_read_int (const char **text, gint64 *value);  /* saturates at 18 digits */

/* If @line is "@key: value", in either letter case, returns the value. */
const char *sp_text_get_value (const char *line, const char *key);

/* The start of @text, short enough for a message. */
char *sp_text_dup_excerpt (const char *text);

/* Brings a number from a file into the range of an int, where every limit still refuses it. */
static inline int
sp_clamp_int (gint64 value)
{
  return CLAMP (value, -1000000000, 1000000000);
}
