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

/* Drops the lines that begin after the next @n_bytes. */
void sp_lines_keep_start (SpLines *lines, gssize n_bytes);

/* The next line that is not blank, or NULL at the end. */
const char *sp_lines_next (SpLines *lines);

/* The next line that holds any cell, or NULL. It is stored in @cells without separators and
 * quoting, and with look-alikes such as "×", "…" and full-width digits made ASCII. */
const char *sp_lines_next_cells (SpLines *lines, GString *cells);

/* These read from the start of *@text and move it on, or return FALSE and leave it. */
gboolean sp_text_skip (const char **text, const char *prefix); /* in either letter case */
gboolean sp_text_read_int (const char **text, gint64 *value);  /* saturates at 18 digits */

/* Likewise, but they also pass over the blanks, commas and semicolons on either side. The second
 * reads one of @words, which end with NULL, and returns its index or -1. An empty word never
 * matches. */
gboolean sp_text_read_field (const char **text, gint64 *value);
int sp_text_read_word (const char **text, const char *const *words);

/* Whether @c is white space, a control character or invisible. */
gboolean sp_text_is_blank (gunichar c);

/* If @line is "@key: value", in either letter case, returns the value. */
const char *sp_text_get_value (const char *line, const char *key);

/* Brings a number from a file into the range of an int, where every limit still refuses it. */
static inline int
sp_clamp_int (gint64 value)
{
  return CLAMP (value, -1000000000, 1000000000);
}
