/* MBF boards of Minesweeper X, which Arbiter calls ABF: a size and a list of mines. */

#include "formats/sp-mines.h"

/* The only sign is the length, which is also the first thing that damage changes. */
static gboolean
sniff (SpSource *source)
{
  SpSize size = sp_mines_read_size (&source->cursor);

  return source->named == &sp_format_mbf ||
         (!source->cursor.overrun && sp_cursor_get_left (&source->cursor) == 2U * size.mines);
}

static gboolean
read_board (SpSource *source, GError **error)
{
  SpCursor *cursor = &source->cursor;
  SpSize size = sp_mines_read_size (cursor);
  g_autoptr (SpLayout) layout = sp_mines_read_list (cursor, size, SP_MINES_COLUMN_ROW, error);

  if (layout == NULL)
    return FALSE;
  if (sp_cursor_get_left (cursor) > 0)
    return sp_fail (error, SP_ERROR_INVALID, _ ("The file goes on after its last mine"));

  return sp_source_add (source, sp_document_new_board (layout), error);
}

static gboolean
write_board (const SpDocument *document, SpSink *sink, GError **error)
{
  SpSize size = document->size;

  if (!sp_mines_check_byte_sides (size, error))
    return FALSE;

  sp_sink_note_lost_start (sink, document);
  sp_sink_put (sink, size.width, 1);
  sp_sink_put (sink, size.height, 1);
  sp_sink_put (sink, size.mines, 2);
  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    if (sp_layout_is_mine (document->layout, cell))
      {
        sp_sink_put (sink, cell % size.width, 1);
        sp_sink_put (sink, cell / size.width, 1);
      }

  return TRUE;
}

const SpFormat sp_format_mbf = {
  .id = "mbf",
  .title = N_ ("MBF board"),
  .kind = SP_DOCUMENT_BOARD,
  .extensions = { "mbf", "abf" },
  .mime_type = "application/x-minesweeper-mbf",
  .sniff = sniff,
  .read = read_board,
  .write = write_board,
};
