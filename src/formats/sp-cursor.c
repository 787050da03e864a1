/* The bounds-checked cursor under every binary reader. */

#include "formats/sp-cursor.h"

#include <string.h>

const guint8 *
sp_cursor_take (SpCursor *cursor, gsize n)
{
  if (cursor->overrun || n > sp_cursor_get_left (cursor))
    {
      cursor->last_read = cursor->offset = cursor->length;
      cursor->overrun = TRUE;
      return NULL;
    }

  cursor->last_read = cursor->offset;
  cursor->offset += n;
  return cursor->data + cursor->last_read;
}

guint64
sp_cursor_uint (SpCursor *cursor, gsize n_bytes)
{
  const guint8 *bytes = sp_cursor_take (cursor, n_bytes);
  guint64 value = 0;

  for (gsize i = 0; bytes != NULL && i < n_bytes; i++)
    value = value << 8 | bytes[i];

  return value;
}

int
sp_cursor_s16 (SpCursor *cursor)
{
  return (gint16) sp_cursor_u16 (cursor);
}

/* Takes everything up to and including the next @needle. */
static const guint8 *
take_through (SpCursor *cursor, const char *needle, gsize length)
{
  const guint8 *next = cursor->data + cursor->offset;
  const guint8 *found = memmem (next, sp_cursor_get_left (cursor), needle, length);

  return sp_cursor_take (cursor, found != NULL ? found - next + length : G_MAXSIZE);
}

const char *
sp_cursor_zstr (SpCursor *cursor)
{
  const guint8 *text = take_through (cursor, "", 1);

  return text != NULL ? (const char *) text : "";
}

char *
sp_cursor_dup_text (SpCursor *cursor, gsize n)
{
  const guint8 *text = sp_cursor_take (cursor, n);

  return text != NULL ? g_strndup ((const char *) text, n) : g_strdup ("");
}

char *
sp_cursor_dup_counted (SpCursor *cursor)
{
  return sp_cursor_dup_text (cursor, sp_cursor_u8 (cursor));
}

char *
sp_cursor_dup_until (SpCursor *cursor, char end)
{
  const char *text = (const char *) take_through (cursor, &end, 1);

  return text != NULL ? g_strndup (text, cursor->offset - cursor->last_read - 1) : g_strdup ("");
}

gboolean
sp_cursor_match (SpCursor *cursor, const char *text)
{
  for (gsize i = 0; text[i] != '\0'; i++)
    if (sp_cursor_peek (cursor, i) != (guint8) text[i])
      return FALSE;

  return sp_cursor_take (cursor, strlen (text)) != NULL;
}

void
sp_cursor_seek (SpCursor *cursor, gsize offset)
{
  cursor->offset = 0;
  sp_cursor_take (cursor, offset);
  cursor->last_read = cursor->offset;
}

void
sp_cursor_skip_past (SpCursor *cursor, const char *text)
{
  take_through (cursor, text, strlen (text));
}

int
sp_cursor_peek (const SpCursor *cursor, gsize ahead)
{
  return ahead < sp_cursor_get_left (cursor) ? cursor->data[cursor->offset + ahead] : -1;
}
