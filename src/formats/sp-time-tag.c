/* The time to beat that may follow a share code. */

#include "formats/sp-time-tag.h"

#include <math.h>

#include "formats/sp-symbols.h"

/* Longer words in brackets are somebody's remark. */
#define MAX_TAG_BYTES 400

/* What a chat may leave between a code and its tag: the marks of code and emphasis, an escape. */
#define FILLERS " `*_\\"

char *
sp_time_tag_new (const SpTimeToBeat *time_to_beat)
{
  guint tenths = time_to_beat->time_ms / SP_TIME_TO_BEAT_UNIT_MS;

  if (tenths == 0)
    return NULL;

  return g_strdup_printf ("[%s%s%u.%u s]", time_to_beat->name,
                          *time_to_beat->name != '\0' ? ": " : "", tenths / 10, tenths % 10);
}

/* The end of the last line read, as it was written, that became @rest. A name must not be made
 * plain, which would put Latin letters into a Russian one. */
static const char *
find_written_rest (SpLines lines, const char *rest)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  const char *at = lines.next - 1;

  for (gsize length = strlen (rest); plain->len < length;)
    {
      at = g_utf8_prev_char (at);
      sp_symbol_append_plain (plain, g_utf8_get_char (at));
    }

  return at;
}

/* The next character as it was written, past the end of a line and any quoting after it; or 0. */
static gunichar
read_char (SpLines *lines, const char **at)
{
  const char *next = **at != '\0' ? *at : sp_lines_next (lines);

  if (next == NULL)
    return 0;

  *at = g_utf8_next_char (next);
  return g_utf8_get_char (next);
}

static gboolean
is_filler (gunichar c)
{
  gunichar plain = sp_symbol_make_plain (c);

  return plain == 0 || (plain < 0x80 && strchr (FILLERS, (char) plain) != NULL);
}

/* Reads all of "51.3 s", which may have been typed with a comma. Returns 0 for anything else. */
static gint64
parse_time_ms (const char *text)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autofree char *plain = g_strdup (sp_text_make_plain (text, buffer));

  if (!g_regex_match_simple ("^ *[0-9]{1,7}([.,][0-9]{1,3})? *[sS] *$", plain, 0, 0))
    return 0;

  return llround (g_ascii_strtod (g_strdelimit (plain, ",", '.'), NULL) * 1000);
}

gboolean
sp_time_tag_read (SpLines lines, const char *rest, SpTimeToBeat *time_to_beat)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) field = g_string_new (NULL);
  const char *at = find_written_rest (lines, rest);
  gunichar c;

  while ((c = read_char (&lines, &at)) != 0 && is_filler (c))
    continue;
  if (sp_symbol_make_plain (c) != '[')
    return TRUE;

  while ((c = read_char (&lines, &at)) != 0 && sp_symbol_make_plain (c) != ']')
    if (name->len + field->len > MAX_TAG_BYTES)
      return TRUE;
    else if (sp_symbol_make_plain (c) == ':' && name->len == 0)
      {
        g_string_assign (name, field->str);
        g_string_truncate (field, 0);
      }
    else if (c != '\\')
      g_string_append_unichar (field, c);

  /* In "[1:51.3 s]" the digit is minutes, and no name. */
  if (c != 0 && (name->len == 0 || !sp_text_is_made_of (name->str, "0123456789 ")))
    *time_to_beat = sp_time_to_beat_make (parse_time_ms (field->str), name->str);
  return c != 0;
}
