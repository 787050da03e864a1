/* The one layer under every text reader. */

#include "formats/sp-text.h"

#include <string.h>

#include "formats/sp-encoding.h"
#include "formats/sp-symbols.h"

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

/* White space, a control character or an invisible one. */
static gboolean
is_blank (gunichar c)
{
  if (c < 0x80)
    return c <= ' ';

  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* Trims the end of the line that begins at @start and runs to the end of @text, and ends it. */
static void
finish_line (GString *text, gsize start)
{
  const char *end = text->str + text->len;

  while (end > text->str + start && is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);

  g_string_truncate (text, end - text->str);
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

GString *
sp_text_unescape (const GString *text)
{
  g_autoptr (GString) bytes = g_string_sized_new (text->len);
  gboolean has_escapes = FALSE;

  /* One at a time, as GLib refuses a whole text for the percent sign of "100% sure". */
  for (const char *at = text->str; at < text->str + text->len; at++)
    {
      g_autofree char *byte = *at == '%' && g_ascii_isxdigit (at[1]) && g_ascii_isxdigit (at[2])
                                ? g_uri_unescape_segment (at, at + 3, NULL)
                                : NULL;

      g_string_append_c (bytes, byte != NULL ? *byte : *at == '+' ? ' ' : *at ? *at : '\n');
      has_escapes |= byte != NULL;
      at += byte != NULL ? 2 : 0;
    }

  return has_escapes ? split_lines (bytes->str, bytes->len) : NULL;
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
sp_lines_next_whole (SpLines *lines)
{
  const char *line = lines->next;

  if (line == lines->end)
    return NULL;

  lines->next += strlen (line) + 1;
  lines->number++;
  return line;
}

const char *
sp_lines_next (SpLines *lines)
{
  int last_number = lines->number;
  const char *line;

  while ((line = sp_lines_next_whole (lines)) != NULL)
    for (; *line != '\0'; line = g_utf8_next_char (line))
      if (*line != '>' && !is_blank (g_utf8_get_char (line)))
        return line;

  lines->number = last_number;
  return NULL;
}

const char *
sp_text_make_plain (const char *text, GString *buffer)
{
  const char *at = text;

  g_string_truncate (buffer, 0);
  while (g_ascii_isprint (*at))
    at++;
  if (*at == '\0')
    return text;

  for (at = text; *at != '\0'; at = g_utf8_next_char (at))
    sp_symbol_append_plain (buffer, g_utf8_get_char (at));

  return buffer->str;
}

const char *
sp_lines_next_plain (SpLines *lines, GString *buffer)
{
  const char *line = sp_lines_next (lines);

  return line != NULL ? sp_text_make_plain (line, buffer) : NULL;
}

char *
sp_lines_dup_word (SpLines *lines, const char *start, gsize length)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GString) buffer = g_string_new (NULL);
  SpLines ahead = *lines;

  for (const char *at = start; at != NULL; at = sp_lines_next_plain (&ahead, buffer))
    {
      const char *piece = at;

      while (g_ascii_isalnum (*at))
        g_string_append_c (word, *at++);

      /* Other words after a later piece show that it is prose. */
      if (word->len == length && (piece == start || strchr (at, ' ') == NULL))
        {
          *lines = ahead;
          return g_strdup (word->str);
        }
      if (word->len > length || at == piece || *at != '\0')
        break;
    }

  return NULL;
}

gunichar
sp_text_read_char (const char **text)
{
  gunichar c = 0;

  while (c == 0 && **text != '\0')
    {
      /* A date or a file's name may be in any encoding. */
      c = **text & 0x80 ? g_utf8_get_char_validated (*text, -1) : (gunichar) * *text;
      if (c >= 0x80 && !g_unichar_validate (c))
        return (guchar) * (*text)++;

      *text = g_utf8_next_char (*text);
      c = sp_symbol_make_plain (c);
    }

  return c;
}

static gunichar
to_lower (gunichar c)
{
  return c < 0x80 ? (gunichar) g_ascii_tolower (c) : g_unichar_tolower (c);
}

gboolean
sp_text_skip (const char **text, const char *prefix)
{
  const char *at = *text;

  while (*prefix != '\0')
    if (to_lower (sp_text_read_char (&at)) != to_lower (sp_text_read_char (&prefix)))
      return FALSE;

  *text = at;
  return TRUE;
}

/* Returns the value of a digit, or -1. */
static int
read_digit (const char **text)
{
  const char *at = *text;
  gunichar c = sp_text_read_char (&at);

  if (c < '0' || c > '9')
    return -1;

  *text = at;
  return c - '0';
}

gboolean
sp_text_read_int (const char **text, gint64 *value)
{
  const char *at = *text;
  gboolean negative = !g_ascii_isdigit (*at) && sp_text_skip (&at, "-");
  int digit = read_digit (&at);

  if (digit < 0)
    return FALSE;

  for (*value = 0; digit >= 0; digit = read_digit (&at))
    *value = *value > LARGEST_NUMBER / 10 ? LARGEST_NUMBER : *value * 10 + digit;
  if (negative)
    *value = -*value;

  *text = at;
  return TRUE;
}

static const char *
skip_separators (const char *text)
{
  const char *after = text;
  gunichar c;

  while ((c = sp_text_read_char (&after)) == ' ' || c == ',' || c == ';')
    text = after;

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

  while (sp_text_skip (&line, " "))
    continue;
  if (!sp_text_skip (&line, ":"))
    return NULL;

  /* Any further blank that is not ASCII may be part of a name. */
  sp_text_skip (&line, " ");
  return line + strspn (line, " \t");
}
