/* The board text of Metasweeper: a few keys, and then the layout, the position or both, in ASCII or
 * in emoji. It shares the extension ".board" with Sapper's own. */

#include <string.h>

#include "formats/sp-text-rows.h"

#define SIGNATURE "MINESWEEPER-BOARD v"
#define MISSING G_MININT

#define REAL_CELLS "012345678*"

/* Covered, a flag, a question mark, the mine that was hit, another mine, and a wrong flag. */
#define VIEW_CELLS "012345678UF?X@#"
#define VIEW_ALIASES "⬜UxX💥X💣@*@❌#"

typedef struct
{
  SpSize size;
  int line;
  char *real, *view; /* the cells of each section, or NULL */
} Text;

static void
text_clear (Text *text)
{
  g_free (text->real);
  g_free (text->view);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Text, text_clear)

/* A chat may have taken the "#" before it for the sign of a heading. */
static gboolean
read_signature (const char *line, gint64 *version)
{
  while (sp_text_skip (&line, "#") || sp_text_skip (&line, " ") || sp_text_skip (&line, "`") ||
         sp_text_skip (&line, "\""))
    continue;

  return sp_text_skip (&line, SIGNATURE) && sp_text_read_int (&line, version);
}

static gboolean
sniff (SpSource *source)
{
  const char *line;
  gint64 version;

  while ((line = sp_lines_next (&source->lines)) != NULL)
    if (read_signature (line, &version))
      return TRUE;

  return FALSE;
}

/* For a text that was copied without its first line. */
static gboolean
guess (SpSource *source)
{
  gboolean has_rows = FALSE;
  const char *line;

  while ((line = sp_lines_next (&source->lines)) != NULL)
    if (has_rows && (sp_text_skip (&line, "[real]") || sp_text_skip (&line, "[view]")))
      return TRUE;
    else if (sp_text_get_value (line, "rows"))
      has_rows = TRUE;

  return FALSE;
}

static gboolean
read_key (const char *line, const char *key, int *number, GError **error)
{
  const char *value = sp_text_get_value (line, key);

  return value == NULL || sp_read_line_number (line, value, number, error);
}

static gboolean
check_size (SpSize size, GError **error)
{
  const char *missing = size.height == MISSING  ? "rows:"
                        : size.width == MISSING ? "columns:"
                        : size.mines == MISSING ? "mines:"
                                                : NULL;

  return missing != NULL ? sp_fail_on_missing_line (error, missing) : sp_size_check (size, error);
}

static gboolean
read_section (SpLines *lines, SpSize size, gboolean is_view, char **cells, GError **error)
{
  return check_size (size, error) &&
         (*cells = sp_text_rows_read_aliased (lines, size, is_view ? VIEW_CELLS : REAL_CELLS,
                                              is_view ? VIEW_ALIASES : "", error)) != NULL &&
         sp_text_rows_check_end (lines, size, VIEW_CELLS VIEW_ALIASES "🚩", error);
}

/* Reads up to the end, or to where the next such text begins. */
static gboolean
read_text (SpLines *lines, Text *text, GError **error)
{
  const char *line;
  gint64 version;

  for (SpLines before = *lines; (line = sp_lines_next (lines)) != NULL; before = *lines)
    {
      gboolean has_section = text->real != NULL || text->view != NULL;
      gboolean is_signature = read_signature (line, &version);
      gboolean is_view = sp_text_skip (&line, "[view]");
      char **cells = is_view ? &text->view : sp_text_skip (&line, "[real]") ? &text->real : NULL;

      if (has_section && (is_signature || sp_text_get_value (line, "rows")))
        {
          *lines = before;
          break;
        }

      text->line = text->line > 0 ? text->line : lines->number;
      if (is_signature && version != 0)
        return sp_fail_on_version (error, sp_clamp_int (version));
      if (cells != NULL && *cells != NULL)
        return sp_fail (error, SP_ERROR_INVALID, _ ("The section comes twice"));
      if (cells != NULL && !read_section (lines, text->size, is_view, cells, error))
        return FALSE;
      if (!has_section && (!read_key (line, "rows", &text->size.height, error) ||
                           !read_key (line, "columns", &text->size.width, error) ||
                           !read_key (line, "mines", &text->size.mines, error)))
        return FALSE;
    }

  return text->real != NULL || text->view != NULL ||
         sp_fail (error, SP_ERROR_INVALID, _ ("There is neither a “[real]” nor a “[view]” line"));
}

static SpLayout *
find_mines (const char *cells, SpSize size, const char *mine_symbols)
{
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    is_mine[cell] = strchr (mine_symbols, cells[cell]) != NULL;

  return sp_layout_new (size, is_mine, SP_NO_CELL);
}

/* The first of @cells, which may be NULL, that says something untrue of @layout; or SP_NO_CELL. */
static int
find_untrue_cell (const char *cells, const SpLayout *layout)
{
  for (int cell = 0; cells != NULL && cells[cell] != '\0'; cell++)
    if (g_ascii_isdigit (cells[cell])
          ? cells[cell] - '0' != layout->cells[cell]
          : strchr ("X@", cells[cell]) && !sp_layout_is_mine (layout, cell))
      return cell;

  return SP_NO_CELL;
}

static gboolean
check_layout (const Text *text, const SpLayout *layout, GError **error)
{
  int cell = find_untrue_cell (text->real, layout);

  if (cell == SP_NO_CELL)
    cell = find_untrue_cell (text->view, layout);

  return sp_check_mine_count (layout->size.mines, text->size, error) &&
         (cell == SP_NO_CELL ||
          sp_fail (error, SP_ERROR_INVALID,
                   _ ("Cell %d of row %d does not agree with the mines under “[real]”"),
                   cell % text->size.width + 1, cell / text->size.width + 1));
}

static SpPosition *
parse_view (const char *cells, SpSize size)
{
  SpPosition *position = sp_position_new (size);

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    if (g_ascii_isdigit (cells[cell]))
      position->cells[cell] = cells[cell] - '0';
    else if (cells[cell] == 'F' || cells[cell] == '#')
      position->cells[cell] = SP_CELL_FLAG;
    else if (cells[cell] == '?')
      position->cells[cell] = SP_CELL_QUESTION;
    else if (cells[cell] == 'X')
      position->cells[cell] = SP_CELL_HIT;

  return position;
}

/* The view of a lost game shows every mine, and so needs no other section to give the layout. */
static SpDocument *
make_document (const Text *text, GError **error)
{
  g_autoptr (SpLayout) layout = text->real != NULL ? find_mines (text->real, text->size, "*")
                                                   : find_mines (text->view, text->size, "FX@");
  g_autoptr (SpPosition) position = NULL;
  gboolean is_whole = check_layout (text, layout, text->real != NULL ? error : NULL);
  SpDocument *document;

  if (text->real != NULL && !is_whole)
    return NULL;
  if (text->view == NULL)
    return sp_document_new_board (layout);

  position = parse_view (text->view, text->size);
  document = sp_document_new_position (position, is_whole ? layout : NULL);
  if (is_whole && sp_text_is_made_of (text->view, "U"))
    document->kind = SP_DOCUMENT_BOARD;
  if (!is_whole && strchr (text->view, '@') != NULL)
    sp_note_hidden_mines (document);

  return document;
}

static gboolean
read_all (SpSource *source, GError **error)
{
  for (SpLines ahead = source->lines; sp_lines_next (&ahead) != NULL; ahead = source->lines)
    {
      g_auto (Text) text = { { MISSING, MISSING, MISSING } };
      SpDocument *document;

      if (!read_text (&source->lines, &text, error))
        return FALSE;

      document = make_document (&text, error);
      if (document == NULL)
        {
          source->lines.number = text.line;
          return FALSE;
        }

      document->line = text.line;
      if (!sp_source_add (source, document, error))
        return FALSE;
    }

  return TRUE;
}

const SpFormat sp_format_metasweeper = {
  .id = "metasweeper",
  .title = N_ ("Metasweeper board text"),
  .kind = SP_DOCUMENT_POSITION,
  .mime_type = "text/x-sapper-board",
  .is_text = TRUE,
  .sniff = sniff,
  .guess = guess,
  .read = read_all,
};
