/* The two ways that binary formats store a layout. */

#include "formats/sp-mines.h"

SpSize
sp_mines_read_size (SpCursor *cursor)
{
  guint32 bytes = sp_cursor_uint (cursor, 4);

  return (SpSize){ bytes >> 24, bytes >> 16 & 0xff, bytes & 0xffff };
}

static gboolean
read_mine (SpCursor *cursor, SpSize size, SpMinesOrder order, guint8 *is_mine, GError **error)
{
  int base = order & SP_MINES_FROM_ONE ? 1 : 0;
  int bytes = sp_cursor_u16 (cursor);
  int first = (bytes >> 8) - base;
  int second = (bytes & 0xff) - base;
  int cell = order & SP_MINES_ROW_COLUMN ? sp_size_get_cell (size, second, first)
                                         : sp_size_get_cell (size, first, second);

  if (cell == SP_NO_CELL)
    return sp_fail (error, SP_ERROR_INVALID, _ ("A mine lies outside the board"));
  if (is_mine[cell])
    return sp_fail (error, SP_ERROR_INVALID, _ ("A mine is listed twice"));

  is_mine[cell] = TRUE;
  return TRUE;
}

SpLayout *
sp_mines_read_list (SpCursor *cursor, SpSize size, SpMinesOrder order, GError **error)
{
  g_autofree guint8 *is_mine = NULL;

  if (!sp_size_check (size, error))
    return NULL;

  is_mine = g_malloc0 (sp_size_get_cells (size));
  for (int i = 0; i < size.mines; i++)
    if (!read_mine (cursor, size, order, is_mine, error))
      return NULL;

  return sp_layout_new (size, is_mine, SP_NO_CELL);
}

guint8 *
sp_bitmap_new (const SpLayout *layout)
{
  guint8 *bitmap = g_malloc0 (sp_bitmap_get_length (layout->size));

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    bitmap[cell / 8] |= sp_layout_is_mine (layout, cell) << (7 - cell % 8);

  return bitmap;
}

SpLayout *
sp_bitmap_to_layout (const guint8 *bitmap, int width, int height, int start)
{
  g_autofree guint8 *is_mine = g_malloc (width * height);

  for (int cell = 0; cell < width * height; cell++)
    is_mine[cell] = sp_bitmap_get (bitmap, cell);

  return sp_layout_new ((SpSize){ width, height }, is_mine, start);
}

gboolean
sp_mines_check_byte_sides (SpSize size, GError **error)
{
  return MAX (size.width, size.height) <= G_MAXUINT8 ||
         sp_fail (error, SP_ERROR_UNSUPPORTED,
                  _ ("The format holds no board wider or higher than %d cells"), G_MAXUINT8);
}
