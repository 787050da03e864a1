/* Finds the boards and positions in a text. A standard header is trusted. Any other counts only if
 * rows follow it, and rows without one show by being of one width. */

#include "formats/sp-typed-blocks.h"

#include <string.h>

#include "formats/sp-symbols.h"
#include "formats/sp-typed-cells.h"
#include "formats/sp-typed-header.h"

/* So many rows of one symbol are more likely an untouched board than an ornament. */
#define MIN_UNIFORM_ROWS 8

/* Any lines at all can be filled out with spaces to a huge board, so few get the chance. */
#define MAX_TITLE_LINES 10

/* A line with any cells. At the end of the text, it has none. */
typedef struct
{
  SpLines before, after;
  const char *text;
  GString *cells;
  int width;
  gboolean is_row;
} Line;

/* What the headers since the last block have told. */
typedef struct
{
  SpSize size;
  int first_line;
  SpLines after; /* the last of them */
  gboolean is_labelled;
} Told;

static void
line_clear (Line *line)
{
  if (line->cells != NULL)
    g_string_free (line->cells, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)

static gboolean
read_line (Line *line, SpLines from)
{
  line->cells = line->cells != NULL ? line->cells : g_string_new (NULL);
  line->before = line->after = from;
  line->text = sp_text_rows_next (&line->after, line->cells);
  line->width = sp_text_rows_count (line->cells);
  line->is_row = sp_typed_rows_is_row (line->cells);
  return line->text != NULL;
}

static SpTypedHeader
get_header (const Line *line)
{
  return sp_typed_header_parse (line->text != NULL ? line->text : "", line->cells->str);
}

gboolean
sp_typed_blocks_check_size (SpSize size, GError **error)
{
  size.mines = size.mines != SP_UNTOLD ? size.mines : 0;
  return sp_size_check (size, error);
}

static gboolean
rows_fit (SpLines rows, SpSize size)
{
  g_autofree char *cells = NULL;

  if (sp_typed_blocks_check_size (size, NULL))
    cells = sp_typed_rows_read (&rows, size, NULL);

  return cells != NULL;
}

static gboolean
spaces_fit (SpLines rows, SpSize size)
{
  g_autofree char *cells = rows.number <= MAX_TITLE_LINES && sp_size_check (size, NULL)
                             ? sp_typed_rows_read_spaces (&rows, size)
                             : NULL;
  g_autoptr (SpDocument) document = cells != NULL ? sp_typed_cells_read (cells, size, NULL) : NULL;

  return document != NULL;
}

/* Where x is a covered cell, a row may have the shape of a header. */
static gboolean
is_standard_header (const Line *line)
{
  g_auto (Line) next = { 0 };
  SpSize size;

  if (!sp_text_rows_parse_size (line->cells->str, &size) ||
      get_header (line).kind != SP_HEADER_STANDARD)
    return FALSE;

  read_line (&next, line->after);
  return next.width != line->width || next.width == size.width || !next.is_row ||
         strpbrk (next.cells->str, "xX") == NULL ||
         sp_text_rows_parse_size (next.cells->str, &size);
}

/* Measuring rows */

static void
collect_symbols (GString *symbols, const Line *line)
{
  for (const char *at = line->cells->str; *at != '\0'; at = g_utf8_next_char (at))
    if (sp_symbol_is_cell (g_utf8_get_char (at)) &&
        g_utf8_strchr (symbols->str, -1, g_utf8_get_char (at)) == NULL)
      g_string_append_unichar (symbols, g_utf8_get_char (at));
}

/* Whether rows of these @symbols are more than a list of numbers or an ornament. */
static gboolean
shows_a_board (const char *symbols, int height)
{
  guint meanings = 0;

  for (const char *at = symbols; *at != '\0'; at = g_utf8_next_char (at))
    meanings |= sp_symbol_get_meanings (g_utf8_get_char (at)).usual |
                sp_symbol_get_meanings (g_utf8_get_char (at)).on_board;

  if (sp_text_is_made_of (symbols, G_CSET_DIGITS))
    return FALSE;

  return g_utf8_strlen (symbols, -1) > 1
           ? (meanings & (SP_MEANS_NUMBER | SP_MEANS_MINE | SP_MEANS_FLAG)) != 0
           : height >= MIN_UNIFORM_ROWS && meanings & SP_MEANS_COVERED;
}

/* Whether @line, which adjoins rows of @width and these @symbols, is one of them gone wrong: with
 * cells too many or too few, or with a word in place of one. */
static gboolean
is_ragged_row (const Line *line, int width, const char *symbols)
{
  int n_unknown = sp_typed_rows_count_unknown (line->cells);
  gboolean shares_a_symbol = FALSE;

  for (const char *at = line->cells->str; *at != '\0'; at = g_utf8_next_char (at))
    shares_a_symbol |= g_utf8_strchr (symbols, -1, g_utf8_get_char (at)) != NULL;

  if (n_unknown == 0)
    return shares_a_symbol && !is_standard_header (line);

  return shares_a_symbol && 3 * n_unknown < line->width && line->width - n_unknown >= width - 1 &&
         get_header (line).kind == SP_HEADER_NONE;
}

/* Measures the rows from @first on, which end where their width or spacing changes, and moves
 * @lines past them. A ragged row is counted in, so that reading them names it. @previous is the
 * line before, if it might be one. Returns whether they show a board. */
static gboolean
measure (SpLines *lines, const Line *previous, const Line *first, SpBlock *block)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  g_auto (Line) line = { 0 };
  int spacing = 0;

  *block = (SpBlock){ { first->width, 1, SP_UNTOLD }, first->after.number, first->before };
  collect_symbols (symbols, first);
  for (*lines = first->after; read_line (&line, *lines); *lines = line.after)
    {
      spacing = spacing > 0 ? spacing : line.after.number - lines->number;
      if (line.after.number - lines->number > spacing)
        break;
      if (!line.is_row || line.width != first->width ||
          (is_standard_header (&line) && (strpbrk (symbols->str, "xX") == NULL ||
                                          rows_fit (line.after, get_header (&line).size))))
        {
          block->size.height += is_ragged_row (&line, first->width, symbols->str);
          break;
        }

      collect_symbols (symbols, &line);
      block->size.height++;
    }

  if (previous != NULL && block->line - previous->after.number <= spacing &&
      is_ragged_row (previous, first->width, symbols->str))
    {
      block->rows = previous->before;
      block->size.height++;
    }

  return shows_a_board (symbols->str, block->size.height);
}

/* Headers */

static void
add_header (Told *told, SpTypedHeader header, SpLines after)
{
  gboolean has_sides = header.size.width != SP_UNTOLD && header.size.height != SP_UNTOLD;

  if (header.kind == SP_HEADER_NUMBERS && told->is_labelled && told->size.width != SP_UNTOLD)
    return;

  if (has_sides && told->size.width != SP_UNTOLD)
    told->size = SP_SIZE_UNTOLD;
  told->size.width = MAX (header.size.width, has_sides ? SP_UNTOLD : told->size.width);
  told->size.height = MAX (header.size.height, has_sides ? SP_UNTOLD : told->size.height);
  told->size.mines = header.size.mines != SP_UNTOLD ? header.size.mines : told->size.mines;
  told->size.grid = MAX (header.size.grid, told->size.grid);
  told->first_line = told->first_line > 0 ? told->first_line : after.number;
  told->after = after;
  told->is_labelled = header.kind != SP_HEADER_NUMBERS;
}

/* Sides that have nothing to do with the rows were told of something else, unless they stand right
 * above them. The mines may also be told below. */
static void
apply_headers (SpBlock *block, Told told, SpLines after)
{
  gboolean has_sides = told.size.width != SP_UNTOLD && told.size.height != SP_UNTOLD;
  g_auto (Line) below = { 0 };
  SpTypedHeader footer;

  block->has_sides =
    has_sides && (told.size.width == block->size.width || told.size.height == block->size.width ||
                  (told.is_labelled && told.after.number == block->rows.number));

  /* Rows are missing, so the first ones may have been too garbled to look like any. */
  if (block->has_sides && told.size.width == block->size.width &&
      told.size.height > block->size.height)
    block->rows = told.after;

  if (block->has_sides)
    block->size = told.size;
  else if (!has_sides)
    block->size.mines = told.size.mines;
  if (block->has_sides || block->size.mines != SP_UNTOLD)
    block->line = told.first_line;

  read_line (&below, after);
  footer = get_header (&below);
  if (block->size.mines == SP_UNTOLD && footer.kind == SP_HEADER_LABELLED &&
      !(read_line (&below, below.after) && below.is_row) &&
      (footer.size.width == SP_UNTOLD || footer.size.width == block->size.width))
    block->size.mines = footer.size.mines;

  block->has_header = block->has_sides && block->size.mines != SP_UNTOLD;
}

/* Whether @line is a whole header, which @next and the lines after it are the rows of. */
static gboolean
find_rows_of_header (const Line *line, const Line *next, SpTypedHeader header, gboolean is_file,
                     SpBlock *block)
{
  SpLines rest = { header.rest, line->after.end, line->after.number - 1 };

  *block = (SpBlock){ header.size, line->after.number, line->after, TRUE, TRUE };
  if (is_standard_header (line))
    return next->width == header.size.width || get_header (next).kind != SP_HEADER_STANDARD ||
           !is_standard_header (next);
  if (header.size.width == SP_UNTOLD || header.size.height == SP_UNTOLD ||
      header.size.mines == SP_UNTOLD)
    return FALSE;

  block->is_doubtful = is_file;
  if (header.rest != NULL && rows_fit (rest, header.size))
    {
      block->rows = rest;
      return TRUE;
    }

  if (rows_fit (line->after, header.size))
    return TRUE;
  if (is_file)
    return FALSE;

  /* Rows that do not fit are still this header's, for a message to say what is wrong with them. */
  return (header.kind == SP_HEADER_LABELLED && !line->is_row && next->is_row &&
          get_header (next).kind == SP_HEADER_NONE && strchr (next->cells->str, '=') == NULL) ||
         spaces_fit (line->after, header.size);
}

/* Digits alone may well be a seed or a score beside the board. */
static gboolean
is_row_of_a_file (const Line *line)
{
  const char *cells = line->cells->str;

  return sp_text_rows_is_in_file_form (line->text) && !sp_text_is_made_of (cells, G_CSET_DIGITS) &&
         (sp_text_is_made_of (cells, SP_TEXT_ROWS_BOARD_CELLS) ||
          sp_text_is_made_of (cells, SP_POSITION_CELLS));
}

/* Whether @line begins rows that no whole header has claimed. */
static gboolean
begins_rows (const Line *line, const Line *next)
{
  if (next->text == NULL)
    return line->before.number == 0 && line->is_row && strchr (line->cells->str, '*') != NULL;

  return line->is_row && next->is_row && line->width == next->width && line->width > 1;
}

gboolean
sp_typed_blocks_find (SpLines *lines, gboolean is_file, SpBlock *block)
{
  g_auto (Line) previous = { 0 };
  g_auto (Line) line = { 0 };
  g_auto (Line) next = { 0 };
  Told told = { SP_SIZE_UNTOLD };
  gboolean has_previous = FALSE;
  const char *start = lines->next;

  while (read_line (&line, *lines))
    {
      SpTypedHeader header = get_header (&line);
      SpSize labelled = SP_SIZE_UNTOLD;
      gboolean is_rows;
      Line spare;

      *lines = line.after;
      read_line (&next, line.after);
      if (header.kind != SP_HEADER_NONE &&
          find_rows_of_header (&line, &next, header, is_file, block))
        return TRUE;

      if (!is_file && sp_typed_rows_measure_labelled (line.after, line.cells, &labelled))
        {
          *block = (SpBlock){ labelled, line.after.number, line.after };
          apply_headers (block, told, (SpLines){ 0 });
          return TRUE;
        }

      is_rows = begins_rows (&line, &next) && !is_standard_header (&line) &&
                !(header.size.width == next.width && header.size.mines != SP_UNTOLD);
      if (is_rows)
        {
          gboolean is_board = measure (lines, has_previous ? &previous : NULL, &line, block);

          apply_headers (block, told, *lines);
          block->is_doubtful = is_file && !(is_row_of_a_file (&line) && is_row_of_a_file (&next));
          if (is_board || (block->has_sides && told.is_labelled && !block->is_doubtful))
            return TRUE;
        }
      else if (header.kind != SP_HEADER_NONE)
        add_header (&told, header, line.after);

      has_previous = !is_rows && header.kind == SP_HEADER_NONE;
      spare = previous;
      previous = line;
      line = spare;

      /* So far into other text only a standard header counts, which is much quicker to look for. */
      if (start != NULL && lines->next - start > SP_MAX_LEAD_IN_BYTES)
        {
          if (!is_file || !sp_typed_blocks_has_standard_header (*lines))
            return FALSE;
          start = NULL;
        }
    }

  return FALSE;
}

gboolean
sp_typed_blocks_has_standard_header (SpLines lines)
{
  g_auto (Line) line = { 0 };
  int last_width = 0;

  /* One that has the width of a row with x before it is the next such row, unless it has rows. */
  for (; read_line (&line, lines); lines = line.after)
    if (is_standard_header (&line) &&
        (line.width != last_width || rows_fit (line.after, get_header (&line).size)))
      return TRUE;
    else
      last_width = line.is_row && strpbrk (line.cells->str, "xX") != NULL ? line.width : 0;

  return FALSE;
}
