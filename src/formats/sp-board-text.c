/* Boards and `.mine` positions as text. They share a header, and one text may mix them. */

#include <string.h>

#include "formats/sp-text-rows.h"

#define DIGITS "012345678"
#define POSITION_CELLS DIGITS "HhFfMm?"

/* Digits alone may well be a seed or a score beside the board. */
static gboolean
looks_like_row (const GString *line)
{
  return strspn (line->str, SP_TEXT_ROWS_BOARD_CELLS) == line->len ||
         (strspn (line->str, POSITION_CELLS) == line->len &&
          strspn (line->str, DIGITS) < line->len);
}

typedef enum
{
  FOUND_NOTHING,
  FOUND_HEADER,
  FOUND_STRAY_ROW,
} Found;

/* Skips titles and comments, but not a row as wide as the row before it, which is @width at first:
 * that shows a header which is missing or wrong. */
static Found
find_header (SpLines *lines, gsize width, SpSize *size)
{
  g_autoptr (GString) line = g_string_new (NULL);

  while (sp_lines_next_cells (lines, line))
    {
      if (sp_text_rows_parse_size (line->str, size))
        return FOUND_HEADER;
      if (looks_like_row (line) && line->len == width)
        return FOUND_STRAY_ROW;

      width = looks_like_row (line) ? line->len : 0;
    }

  return FOUND_NOTHING;
}

static gboolean
sniff (SpSource *source)
{
  SpSize size;

  return find_header (&source->lines, 0, &size) != FOUND_NOTHING;
}

static SpDocument *
read_board (SpLines *lines, SpSize size, GError **error)
{
  g_autoptr (SpLayout) layout =
    sp_text_rows_read_layout (lines, size, SP_TEXT_ROWS_BOARD_CELLS, error);

  return layout != NULL ? sp_document_new_board (layout) : NULL;
}

/* The layout, if @is_mine accounts for every mine and agrees with every number. */
static SpLayout *
complete_layout (const SpPosition *position, const guint8 *is_mine)
{
  SpSize size = position->size;
  g_autoptr (SpLayout) layout = sp_layout_new (size.width, size.height, is_mine, SP_NO_CELL);

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    if (sp_cell_is_number (position->cells[cell]) && position->cells[cell] != layout->cells[cell])
      return NULL;

  return layout->size.mines == size.mines ? g_steal_pointer (&layout) : NULL;
}

static SpDocument *
read_position (SpLines *lines, SpSize size, GError **error)
{
  g_autofree char *cells = sp_text_rows_read (lines, size, POSITION_CELLS, error);
  g_autoptr (SpPosition) position = NULL;
  g_autoptr (SpLayout) layout = NULL;
  g_autofree guint8 *is_mine = NULL;
  SpDocument *document;

  if (cells == NULL)
    return NULL;

  position = sp_position_new (size);
  is_mine = g_malloc (sp_size_get_cells (size));
  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    {
      char c = cells[cell];

      is_mine[cell] = !g_ascii_isdigit (c) && c != 'H' && c != 'h';
      if (g_ascii_isdigit (c))
        position->cells[cell] = c - '0';
      else if (c == 'F' || c == 'f' || c == 'M')
        position->cells[cell] = SP_CELL_FLAG;
    }

  layout = complete_layout (position, is_mine);
  document = sp_document_new_position (position, layout);
  if (layout != NULL && strpbrk (cells, DIGITS "FfM") == NULL)
    document->kind = SP_DOCUMENT_BOARD;

  return document;
}

/* The first cell after the header tells a board from a position. */
static gboolean
read_one (SpSource *source, SpSize size, GError **error)
{
  g_autoptr (GString) row = g_string_new (NULL);
  SpLines ahead = source->lines;
  int header_line = source->lines.number;
  SpDocument *document;

  if (sp_lines_next_cells (&ahead, row) && strchr (SP_TEXT_ROWS_BOARD_CELLS, row->str[0]) != NULL)
    source->format = &sp_format_board;
  else if (row->len > 0 && strchr (POSITION_CELLS, row->str[0]) != NULL)
    source->format = &sp_format_mine;

  if (!sp_size_check (size, error))
    return FALSE;

  document = source->format == &sp_format_board ? read_board (&source->lines, size, error)
                                                : read_position (&source->lines, size, error);
  if (document == NULL)
    return FALSE;

  document->line = header_line;
  return sp_source_add (source, document, error);
}

static gboolean
read_all (SpSource *source, GError **error)
{
  SpSize size = { 0 };
  Found found;

  while ((found = find_header (&source->lines, size.width, &size)) == FOUND_HEADER)
    if (!read_one (source, size, error))
      return FALSE;

  if (source->documents->len == 0)
    {
      source->lines.number = 1;
      return sp_fail (error, SP_ERROR_INVALID,
                      _ ("There is no header with the width, height and mines, such as 30x16x99"));
    }

  return found != FOUND_STRAY_ROW || sp_text_rows_fail_extra_row (error, size);
}

static GString *
begin_text (SpSize size)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%dx%dx%d\n", size.width, size.height, size.mines);
  return text;
}

char *
sp_board_to_text (const SpLayout *layout)
{
  GString *text = begin_text (layout->size);

  sp_text_rows_append_layout (text, layout, SP_TEXT_ROWS_BOARD_CELLS);
  return g_string_free (text, FALSE);
}

/* Shows the mines as well if @layout is not NULL. */
static char *
draw_position (const SpPosition *position, const SpLayout *layout)
{
  GString *text = begin_text (position->size);

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      guint8 value = position->cells[cell];
      gboolean flagged = value == SP_CELL_FLAG;

      if (sp_cell_is_number (value))
        g_string_append_c (text, '0' + value);
      else if (layout == NULL)
        g_string_append_c (text, flagged ? 'F' : 'H');
      else
        g_string_append_c (text, !sp_layout_is_mine (layout, cell) ? 'h' : flagged ? 'M' : 'm');

      if ((cell + 1) % position->size.width == 0)
        g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

char *
sp_position_to_text (const SpPosition *position)
{
  return draw_position (position, NULL);
}

static gboolean
write_board (const SpDocument *document, SpSink *sink, GError **error)
{
  g_autofree char *text = sp_board_to_text (document->layout);

  g_string_append (sink->bytes, text);
  return TRUE;
}

static gboolean
loses_question_marks (const SpPosition *position, const SpLayout *layout)
{
  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    if (position->cells[cell] == SP_CELL_QUESTION || position->cells[cell] == SP_CELL_HIT ||
        (position->cells[cell] == SP_CELL_FLAG && layout && !sp_layout_is_mine (layout, cell)))
      return TRUE;

  return FALSE;
}

static gboolean
write_position (const SpDocument *document, SpSink *sink, GError **error)
{
  g_autoptr (SpPosition) position = sp_document_dup_position (document);
  g_autofree char *text = draw_position (position, document->layout);

  if (loses_question_marks (position, document->layout))
    sp_sink_note (sink, _ ("Wrong flags, question marks and hit mines become covered cells"));
  sp_sink_note_lost_start (sink, document);

  g_string_append (sink->bytes, text);
  return TRUE;
}

const SpFormat sp_format_board = {
  .id = "board",
  .title = N_ ("Board text"),
  .kind = SP_DOCUMENT_BOARD,
  .extensions = { "board", "txt" },
  .mime_type = "text/x-sapper-board",
  .is_text = TRUE,
  .sniff = sniff,
  .read = read_all,
  .write = write_board,
};

const SpFormat sp_format_mine = {
  .id = "mine",
  .title = N_ ("Position text"),
  .kind = SP_DOCUMENT_POSITION,
  .extensions = { "mine" },
  .mime_type = "text/x-minesweeper-position",
  .is_text = TRUE,
  .sniff = sniff,
  .read = read_all,
  .write = write_position,
};
