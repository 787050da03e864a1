/* Text in an encoding that the file does not name. */

#include "formats/sp-encoding.h"

#include <string.h>

/* One high byte alone is far more often a European letter than half of a Chinese character. */
static gboolean
high_bytes_come_in_pairs (const char *bytes, gsize length)
{
  gboolean odd = FALSE;

  for (gsize i = 0; i < length; i++)
    if (bytes[i] & 0x80)
      odd = !odd;
    else if (odd)
      return FALSE;

  return !odd;
}

static gboolean
append_converted (GString *text, const char *bytes, gsize length, const char *encoding)
{
  gsize written;
  g_autofree char *converted = g_convert (bytes, length, "UTF-8", encoding, NULL, &written, NULL);

  if (converted != NULL)
    g_string_append_len (text, converted, written);

  return converted != NULL;
}

/* The five bytes that this code page leaves undefined stop iconv. They are taken for Latin-1. */
static void
append_windows_1252 (GString *text, const char *bytes, gsize length)
{
  GIConv converter = g_iconv_open ("UTF-8", "WINDOWS-1252");
  char *in = (char *) bytes;

  while (length > 0)
    {
      char buffer[256], *out = buffer;
      gsize room = sizeof buffer;

      g_iconv (converter, &in, &length, &out, &room);
      g_string_append_len (text, buffer, out - buffer);
      if (out == buffer)
        {
          g_string_append_unichar (text, (guint8) *in++);
          length--;
        }
    }

  g_iconv_close (converter);
}

void
sp_encoding_append (GString *text, const char *bytes, gsize length, gboolean may_be_utf8)
{
  if (may_be_utf8 && g_utf8_validate_len (bytes, length, NULL))
    g_string_append_len (text, bytes, length);
  else if (!high_bytes_come_in_pairs (bytes, length) ||
           !append_converted (text, bytes, length, "GB18030"))
    append_windows_1252 (text, bytes, length);
}

char *
sp_encoding_dup_name (const char *bytes, gboolean may_be_utf8)
{
  g_autoptr (GString) decoded = g_string_new (NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  const char *at;

  if (bytes != NULL)
    sp_encoding_append (decoded, bytes, strlen (bytes), may_be_utf8);

  at = g_strchug (decoded->str);
  for (int n = 0; *at != '\0' && n < SP_MAX_NAME_CHARS; n++, at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (name, g_unichar_iscntrl (c) ? ' ' : c);
    }

  return *g_strstrip (name->str) != '\0' ? g_strdup (name->str) : NULL;
}
