/* The two ways that binary formats store a layout: a list of mines, and a bitmap. */

#pragma once

#include "formats/sp-codec.h"

typedef enum
{
  SP_MINES_COLUMN_ROW = 0,
  SP_MINES_ROW_COLUMN = 1 << 0,
  SP_MINES_FROM_ONE = 1 << 1,
} SpMinesOrder;

/* Reads a byte each for the width and the height, and two for the mines. */
SpSize sp_mines_read_size (SpCursor *cursor);

/* Reads two bytes for each mine of @size, which need not have been checked. */
SpLayout *sp_mines_read_list (SpCursor *cursor, SpSize size, SpMinesOrder order, GError **error);

/* A bitmap has a bit for each cell in reading order, from the highest bit of each byte down. */
static inline gsize
sp_bitmap_get_length (SpSize size)
{
  return (sp_size_get_cells (size) + 7) / 8;
}

static inline gboolean
sp_bitmap_get (const guint8 *bitmap, int cell)
{
  return bitmap[cell / 8] >> (7 - cell % 8) & 1;
}

guint8 *sp_bitmap_new (const SpLayout *layout);
SpLayout *sp_bitmap_to_layout (const guint8 *bitmap, int width, int height, int start);

/* Refuses to write a board whose sides do not fit a byte each. */
gboolean sp_mines_check_byte_sides (SpSize size, GError **error);
