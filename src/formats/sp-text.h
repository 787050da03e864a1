/* The one layer under every text reader. It hides how a file was saved or typed: its encoding,
 * line ends, blank lines, indentation, quoting, and characters that only look like the right ones.
 */

#pragma once

#include <glib.h>
#include <string.h>

/* A place in a decoded text. A plain value: copy it to look ahead. All zero has no lines. */
typedef struct
{
  const char *next;
  const char *end;
  int number; /* of the last line read, from 1: the place that an error names */
} SpLines;

/* Returns the lines of @data, in UTF-8, each ended by a zero byte; or NULL if @data
 * is not text. */
GString *sp_text_decode (const guint8 *data, gsize length);

/* A decoded @text as it was before it went into a web address; or NULL if it has no escapes. */
GString *sp_text_unescape (const GString *text);

SpLines sp_lines_init (const GString *text);

/* Drops the lines that begin after the next @n_bytes. */
void sp_lines_keep_start (SpLines *lines, gssize n_bytes);

/* The next line that is not blank, trimmed and without the ">" of a quotation; or NULL. */
const char *sp_lines_next (SpLines *lines);

/* The very next line with its indentation, even if it is blank; or NULL. */
const char *sp_lines_next_whole (SpLines *lines);

/* @text, or the next line, with its characters made plain: see sp-symbols.h. The result lies in
 * @buffer, unless it was plain already: then @buffer is left empty. */
const char *sp_text_make_plain (const char *text, GString *buffer);
const char *sp_lines_next_plain (SpLines *lines, GString *buffer);

/* The word of exactly @length letters and digits that begins at @start in the last line read, and
 * may be wrapped over the next ones. Without one, returns NULL and leaves @lines. */
char *sp_lines_dup_word (SpLines *lines, const char *start, gsize length);

/* Reads one plain character, or gives 0 at the end. So do all that follow. */
gunichar sp_text_read_char (const char **text);

/* These read from the start of *@text and move it on, or return FALSE and leave it. */
gboolean sp_text_skip (const char **text, const char *prefix); /* in either letter case */
gboolean sp_text_read_int (const char **text, gint64 *value);  /* saturates at 18 digits */

/* Likewise, but they also pass over the blanks, commas and semicolons on either side. The second
 * reads one of @words, which end with NULL, and returns its index or -1. An empty word never
 * matches. */
gboolean sp_text_read_field (const char **text, gint64 *value);
int sp_text_read_word (const char **text, const char *const *words);

/* If @line is "@key: value", in either letter case, returns the value. */
const char *sp_text_get_value (const char *line, const char *key);

static inline gboolean
sp_text_is_made_of (const char *text, const char *characters)
{
  return text[strspn (text, characters)] == '\0';
}

/* Brings a number from a file into the range of an int, where every limit still refuses it. */
static inline int
sp_clamp_int (gint64 value)
{
  return CLAMP (value, -1000000000, 1000000000);
}
