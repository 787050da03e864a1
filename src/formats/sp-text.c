/* The one layer under every text reader. */

#include "formats/sp-text.h"

#include <string.h>

#include "formats/sp-encoding.h"

#define SAMPLE_BYTES 1024
#define LARGEST_NUMBER G_GINT64_CONSTANT (999999999999999999)

/* Without a byte-order mark, UTF-16 shows by the zero that goes with each ASCII character. */
static const char *
detect_wide_encoding (const guint8 *data, gsize length)
{
  gsize n_units = MIN (length, SAMPLE_BYTES) / 2;
  gsize zeros[2] = { 0 };

  if (length >= 4 &&
      (memcmp (data, "\xff\xfe\0\0", 4) == 0 || memcmp (data, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (length >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return "UTF-16";

  for (gsize i = 0; i < 2 * n_units; i++)
    zeros[i % 2] += data[i] == 0;
  if (MAX (zeros[0], zeros[1]) <= n_units / 2 || MIN (zeros[0], zeros[1]) > n_units / 32)
    return NULL;

  return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

static gboolean
is_control (char c)
{
  return g_ascii_iscntrl (c) && !g_ascii_isspace (c);
}

/* A few control characters pass: old programs leave them in names and at the end of a file. */
static gboolean
looks_like_text (const char *bytes, gsize length)
{
  gsize sample = MIN (length, SAMPLE_BYTES);
  gsize n_controls = 0;

  for (gsize i = 0; i < sample; i++)
    n_controls += is_control (bytes[i]);

  return n_controls <= 1 + sample / 16;
}

gboolean
sp_text_is_blank (gunichar c)
{
  if (c < 0x80)
    return c <= ' ';

  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* Trims the line that begins at @start and runs to the end of @text, and ends it. */
static void
finish_line (GString *text, gsize start)
{
  const char *first = text->str + start;
  const char *end = text->str + text->len;

  while (first < end && sp_text_is_blank (g_utf8_get_char (first)))
    first = g_utf8_next_char (first);
  while (first < end && sp_text_is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);

  memmove (text->str + start, first, end - first);
  g_string_truncate (text, start + (end - first));
  g_string_append_c (text, '\0');
}

/* Each line has its encoding guessed apart: one file may hold a name in the player's code page
 * and a copyright sign in the program's. */
static GString *
split_lines (const char *bytes, gsize length)
{
  GString *text = g_string_sized_new (length + 1);
  gsize line_start = 0;
  gsize from = 0;

  for (gsize at = 0; at <= length; at++)
    {
      gboolean line_ends = at == length || bytes[at] == '\n' || bytes[at] == '\r';

      if (!line_ends && !is_control (bytes[at]))
        continue;

      if (at > from)
        sp_encoding_append (text, bytes + from, at - from, TRUE);
      if (line_ends)
        {
          finish_line (text, line_start);
          line_start = text->len;
        }
      at += at + 1 < length && bytes[at] == '\r' && bytes[at + 1] == '\n';
      from = at + 1;
    }

  return text;
}

GString *
sp_text_decode (const guint8 *data, gsize length)
{
  const char *encoding = detect_wide_encoding (data, length);
  const char *bytes = (const char *) data;
  g_autofree char *converted = NULL;
  gsize n_read; /* asking for it lets a last half character pass */

  if (encoding != NULL)
    {
      converted = g_convert (bytes, length, "UTF-8", encoding, &n_read, &length, NULL);
      bytes = converted;
    }
  if (bytes == NULL || !looks_like_text (bytes, length))
    return NULL;

  /* The mark must go first, in case the rest of its line is not UTF-8 after all. */
  if (length >= 3 && memcmp (bytes, "\xef\xbb\xbf", 3) == 0)
    return split_lines (bytes + 3, length - 3);

  return split_lines (bytes, length);
}

SpLines
sp_lines_init (const GString *text)
{
  return (SpLines){ text->str, text->str + text->len };
}

void
sp_lines_keep_start (SpLines *lines, gssize n_bytes)
{
  if (lines->end - lines->next > n_bytes)
    lines->end = strchr (lines->next + n_bytes, '\0') + 1;
}

const char *
sp_lines_next (SpLines *lines)
{
  for (int n_lines = 1; lines->next != lines->end; n_lines++)
    {
      const char *line = lines->next;

      lines->next += strlen (line) + 1;
      if (*line != '\0')
        {
          lines->number += n_lines;
          return line;
        }
    }

  return NULL;
}

static void
append_cell (GString *cells, gunichar c)
{
  switch (c)
    {
    case ',':
    case ';':
    case '|':
    case '"':
    case '`':
    case '>':
      break;

    case 0xd7: /* × */
      g_string_append_c (cells, 'x');
      break;

    default:
      if (sp_text_is_blank (c))
        break;
      if (c < 0x80)
        g_string_append_c (cells, c);
      else
        g_string_append_unichar (cells, c);
    }
}

/* Appends the ASCII that @c is a form of, or else @c itself, for a message to name. */
static void
append_look_alike (GString *cells, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  gboolean is_ascii = TRUE;

  for (gsize i = 0; i < n_parts; i++)
    is_ascii &= parts[i] < 0x80;

  for (gsize i = 0; i < (is_ascii ? n_parts : 1); i++)
    append_cell (cells, is_ascii ? parts[i] : c);
}

const char *
sp_lines_next_cells (SpLines *lines, GString *cells)
{
  const char *at;

  g_string_truncate (cells, 0);
  while (cells->len == 0 && (at = sp_lines_next (lines)) != NULL)
    for (; *at != '\0'; at = g_utf8_next_char (at))
      if (*at & 0x80)
        append_look_alike (cells, g_utf8_get_char (at));
      else
        append_cell (cells, *at);

  return cells->len > 0 ? cells->str : NULL;
}

gboolean
sp_text_skip (const char **text, const char *prefix)
{
  const char *at = *text;

  for (; *prefix != '\0'; prefix++, at++)
    if (*at != *prefix && g_ascii_tolower (*at) != g_ascii_tolower (*prefix))
      return FALSE;

  *text = at;
  return TRUE;
}

gboolean
sp_text_read_int (const char **text, gint64 *value)
{
  const char *at = *text;
  gboolean negative = sp_text_skip (&at, "-");

  if (!g_ascii_isdigit (*at))
    return FALSE;

  for (*value = 0; g_ascii_isdigit (*at); at++)
    *value = *value > LARGEST_NUMBER / 10 ? LARGEST_NUMBER : *value * 10 + (*at - '0');
  if (negative)
    *value = -*value;

  *text = at;
  return TRUE;
}

static const char *
skip_separators (const char *text)
{
  while (*text == ' ' || *text == ',' || *text == ';' ||
         (*text != '\0' && !g_ascii_isgraph (*text) && sp_text_is_blank (g_utf8_get_char (text))))
    text = g_utf8_next_char (text);

  return text;
}

gboolean
sp_text_read_field (const char **text, gint64 *value)
{
  const char *at = skip_separators (*text);

  if (!sp_text_read_int (&at, value))
    return FALSE;

  *text = skip_separators (at);
  return TRUE;
}

int
sp_text_read_word (const char **text, const char *const *words)
{
  const char *start = skip_separators (*text);

  for (int i = 0; words[i] != NULL; i++)
    {
      const char *at = start;

      if (sp_text_skip (&at, words[i]) && at > start && !g_ascii_isalnum (*at) && *at != '-')
        {
          *text = skip_separators (at);
          return i;
        }
    }

  return -1;
}

const char *
sp_text_get_value (const char *line, const char *key)
{
  if (!sp_text_skip (&line, key))
    return NULL;

  line += strspn (line, " \t");
  return sp_text_skip (&line, ":") ? line + strspn (line, " \t") : NULL;
}
