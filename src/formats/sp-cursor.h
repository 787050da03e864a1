/* The bounds-checked cursor under every binary reader. A read past the end gives zeros and sets
 * @overrun, which sp_formats_read() turns into the error. So a reader need look at @overrun only
 * to end a loop. */

#pragma once

#include <glib.h>

/* A plain value: copy it to look ahead. */
typedef struct
{
  const guint8 *data;
  gsize length;
  gsize offset;    /* of the next read */
  gsize last_read; /* its offset: the place that an error names */
  gboolean overrun;
} SpCursor;

/* Returns the next @n bytes, or NULL if there are not so many. */
const guint8 *sp_cursor_take (SpCursor *cursor, gsize n);

/* Big-endian integers. */
guint64 sp_cursor_uint (SpCursor *cursor, gsize n_bytes);
int sp_cursor_s16 (SpCursor *cursor);

/* Text that ends in a zero byte, in any encoding; "" after an overrun. */
const char *sp_cursor_zstr (SpCursor *cursor);

/* The next @n bytes as a string, in any encoding; "" after an overrun. */
char *sp_cursor_dup_text (SpCursor *cursor, gsize n);

/* Likewise: text after a byte that gives its length, and text up to the byte @end. */
char *sp_cursor_dup_counted (SpCursor *cursor);
char *sp_cursor_dup_until (SpCursor *cursor, char end);

/* Moves past @text if it comes next. */
gboolean sp_cursor_match (SpCursor *cursor, const char *text);

void sp_cursor_seek (SpCursor *cursor, gsize offset);

/* Moves past the next occurrence of @text. Without one, overruns. */
void sp_cursor_skip_past (SpCursor *cursor, const char *text);

/* The byte @ahead of the next one, or -1 past the end. It neither moves nor overruns. */
int sp_cursor_peek (const SpCursor *cursor, gsize ahead);

static inline int
sp_cursor_u8 (SpCursor *cursor)
{
  return sp_cursor_uint (cursor, 1);
}

static inline int
sp_cursor_u16 (SpCursor *cursor)
{
  return sp_cursor_uint (cursor, 2);
}

static inline gsize
sp_cursor_get_left (const SpCursor *cursor)
{
  return cursor->length - cursor->offset;
}
