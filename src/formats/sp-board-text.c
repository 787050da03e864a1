/* Boards and `.mine` positions as text. They share a header, and one text may mix them. */

#include <string.h>

#include "formats/sp-typed-blocks.h"
#include "formats/sp-typed-cells.h"
#include "formats/sp-typed-header.h"

static gboolean
sniff (SpSource *source)
{
  return sp_typed_blocks_has_standard_header (source->lines);
}

static gboolean
guess (SpSource *source)
{
  SpBlock block;

  return sp_typed_blocks_find (&source->lines, FALSE, &block);
}

/* A message names the format that the first cell suggests. */
static const SpFormat *
guess_format (SpLines rows)
{
  g_autoptr (GString) row = g_string_new (NULL);

  sp_text_rows_next (&rows, row);
  return strchr (SP_TEXT_ROWS_BOARD_CELLS, row->str[0]) != NULL &&
             strpbrk (row->str, G_CSET_DIGITS) == NULL
           ? &sp_format_board
           : &sp_format_mine;
}

/* One more row of the same width shows a header that is wrong, or a second one that is missing.
 * Digits alone may well be a seed or a score, and a file's comment may be made of typed symbols. */
static gboolean
check_end (SpLines *lines, SpSize size, const char *cells, SpSkipped *skipped, GError **error)
{
  g_autoptr (GString) row = g_string_new (NULL);
  SpLines ahead = *lines;
  const char *line = sp_text_rows_next (&ahead, row);

  if (line == NULL || sp_text_rows_count (row) != size.width ||
      sp_typed_header_parse (line, row->str).kind != SP_HEADER_NONE)
    return TRUE;
  if (sp_text_is_made_of (row->str, G_CSET_DIGITS))
    {
      sp_skipped_add (skipped, ahead.number, 1);
      return TRUE;
    }

  if (!sp_text_is_made_of (cells, SP_TEXT_ROWS_BOARD_CELLS) &&
      !sp_text_is_made_of (cells, SP_POSITION_CELLS) && sp_typed_rows_count_unknown (row) == 0)
    {
      *lines = ahead;
      return sp_text_rows_fail_extra_row (error, size);
    }

  if (sp_text_rows_is_in_file_form (line))
    return sp_text_rows_check_end (lines, size, SP_TEXT_ROWS_BOARD_CELLS, error) &&
           sp_text_rows_check_end (lines, size, SP_POSITION_CELLS, error);

  sp_skipped_add (skipped, ahead.number, sp_typed_rows_count_unknown (row) == 0);
  return TRUE;
}

/* For rows that have not the size of their header as they stand. */
static SpDocument *
read_otherwise (SpLines *lines, const SpBlock *block)
{
  SpSize turned = sp_size_turn (block->size);
  SpSkipped skipped = { 0 };
  SpLines ahead = block->rows;
  g_autofree char *cells = sp_typed_rows_read (&ahead, turned, NULL);
  SpDocument *document = NULL;

  if (cells != NULL && check_end (&ahead, turned, cells, &skipped, NULL) && skipped.n_lines == 0 &&
      (document = sp_typed_cells_read (cells, turned, NULL)) != NULL)
    sp_document_add_note (document, "%s",
                          _ ("The header is taken to give the height before the width"));

  if (document == NULL)
    {
      g_free (cells);
      ahead = block->rows;
      cells = sp_typed_rows_read_spaces (&ahead, block->size);
      document = cells != NULL ? sp_typed_cells_read (cells, block->size, NULL) : NULL;
    }

  if (document != NULL)
    *lines = ahead;

  return document;
}

static SpDocument *
read_block (SpLines *lines, const SpBlock *block, SpSkipped *skipped, GError **error)
{
  g_autoptr (SpDocument) document = NULL;
  g_autofree char *cells = NULL;

  /* A fault of the board as a whole is placed where the board begins. */
  lines->number = block->line;
  if (!sp_typed_blocks_check_size (block->size, error))
    return NULL;

  *lines = block->rows;
  cells = sp_typed_rows_read (lines, block->size, error);
  if (cells == NULL && block->has_sides && (document = read_otherwise (lines, block)) != NULL)
    g_clear_error (error);
  if (cells == NULL)
    return g_steal_pointer (&document);

  document = sp_typed_cells_read (cells, block->size, error);
  if (document == NULL)
    lines->number = block->line;
  else if (block->has_sides && !check_end (lines, block->size, cells, skipped, error))
    return NULL;

  return g_steal_pointer (&document);
}

static gboolean
read_all (SpSource *source, GError **error)
{
  gboolean is_file = sp_typed_blocks_has_standard_header (source->lines);
  SpSkipped skipped = { 0 };
  SpBlock block;

  while (sp_typed_blocks_find (&source->lines, is_file, &block))
    {
      g_autoptr (GError) problem = NULL;
      SpLines after = source->lines;
      SpDocument *document = NULL;

      if (!block.is_doubtful || block.has_header)
        document = read_block (&source->lines, &block, &skipped, &problem);

      if (document == NULL && block.is_doubtful)
        {
          sp_skipped_add (&skipped, block.line, CLAMP (block.size.height, 1, SP_SIDE_MAX));
          source->lines = after;
          continue;
        }
      if (document == NULL)
        {
          source->format = guess_format (block.rows);
          g_propagate_error (error, g_steal_pointer (&problem));
          return FALSE;
        }

      source->format = document->position != NULL ? &sp_format_mine : &sp_format_board;
      document->line = block.line;
      if (!sp_source_add (source, document, error))
        return FALSE;
    }

  if (source->documents->len == 0)
    {
      source->lines.number = 1;
      return sp_fail (error, SP_ERROR_INVALID,
                      /* Translators: %s is a sentence on which symbols are allowed. */
                      _ ("There are no rows of cells. %s"), sp_typed_rows_get_advice ());
    }

  sp_note_skipped (source->documents->pdata[0], skipped);
  return TRUE;
}

static GString *
begin_text (SpSize size)
{
  g_autofree char *header = sp_size_to_header (size);

  return g_string_append_c (g_string_new (header), '\n');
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
  .has_grids = TRUE,
  .sniff = sniff,
  .guess = guess,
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
  .has_grids = TRUE,
  .sniff = sniff,
  .read = read_all,
  .write = write_position,
};
