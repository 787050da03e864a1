/* A board drawn in text, a character to a cell. */

#include "formats/sp-text-rows.h"

#include <string.h>

#include "formats/sp-symbols.h"

/* More than a whole board on one line. What follows so many cells is not looked at. */
#define MAX_LINE_CELLS ((SP_SIDE_MAX + 2) * SP_SIDE_MAX)

static gboolean
stands_between_cells (gunichar c)
{
  if (c >= 0x80)
    return c >= 0x2500 && c <= 0x257f; /* the lines of a box */

  return !g_ascii_isalnum (c) && strchr (" ,;|\"'`>[]\\", (int) c) != NULL;
}

/* Keeps the cells among the characters of @row from the byte @from on, and returns how many. */
static int
keep_cells (GString *row, gsize from)
{
  char *out = row->str + from;
  int n_cells = 0;

  for (const char *at = out, *next; *at != '\0'; at = next)
    {
      next = g_utf8_next_char (at);
      if (stands_between_cells (g_utf8_get_char (at)))
        continue;

      while (at < next)
        *out++ = *at++;
      n_cells++;
    }

  g_string_truncate (row, out - row->str);
  return n_cells;
}

int
sp_text_rows_split (const char *line, int dash_cells, GString *row)
{
  gsize n_kept = 0; /* bytes */
  int n_cells = 0;

  g_string_truncate (row, 0);
  while (*line != '\0' && n_cells <= MAX_LINE_CELLS)
    {
      const char *named = *line == ':' ? sp_symbol_read_name (&line) : NULL;
      gunichar c = g_utf8_get_char (named != NULL ? named : line);

      for (int i = c == 0x2013 || c == 0x2014 ? dash_cells : 1; i > 0; i--)
        sp_symbol_append_plain (row, c);
      line = named != NULL ? line : g_utf8_next_char (line);

      if (*line == '\0' || row->len - n_kept > SP_SIDE_MAX)
        {
          n_cells += keep_cells (row, n_kept);
          n_kept = row->len;
        }
    }

  return n_cells;
}

gboolean
sp_text_rows_is_in_file_form (const char *line)
{
  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      gunichar c = g_utf8_get_char (line);
      gboolean is_full_width = c >= 0xff01 && c <= 0xff5e;

      if (c < 0x80
            ? strchr ("[]\\':", *line) != NULL
            : !is_full_width && sp_symbol_make_plain (c) > ' ' && !g_utf8_strchr ("×…", -1, c))
        return FALSE;
    }

  return TRUE;
}

/* Hyphens alone may be cells. */
gboolean
sp_text_rows_is_rule (const char *line)
{
  return sp_text_is_made_of (line, "+-=|: ") &&
         ((strchr (line, '+') != NULL && strpbrk (line, "-=") != NULL) || strstr (line, ":-") ||
          strstr (line, "--|--") || strstr (line, "-- | --"));
}

const char *
sp_text_rows_next (SpLines *lines, GString *row)
{
  const char *line;

  while ((line = sp_lines_next (lines)) != NULL)
    if (!sp_text_rows_is_rule (line) && sp_text_rows_split (line, 1, row) > 0)
      return line;

  g_string_truncate (row, 0);
  return NULL;
}

gboolean
sp_text_rows_parse_size (const char *line, SpSize *size)
{
  gint64 width, height, mines;
  SpGrid named;

  if (!sp_text_read_int (&line, &width) || !sp_text_skip (&line, "x") ||
      !sp_text_read_int (&line, &height) ||
      !(sp_text_skip (&line, "x") || sp_text_skip (&line, "/")) ||
      !sp_text_read_int (&line, &mines))
    return FALSE;

  named = *line != '\0' ? sp_grid_find (line) : SP_GRID_SQUARE;
  if (named == SP_N_GRIDS)
    return FALSE;

  *size = (SpSize){ sp_clamp_int (width), sp_clamp_int (height), sp_clamp_int (mines), named };
  return TRUE;
}

/* The character of @alphabet that @c stands for, or 0. */
static char
translate (gunichar c, const char *alphabet, const char *aliases)
{
  const char *alias;

  if (c < 0x80 && (alphabet != NULL ? strchr (alphabet, (int) c) != NULL : g_ascii_isgraph (c)))
    return c;
  if ((alias = g_utf8_strchr (aliases, -1, c)) != NULL)
    return *g_utf8_next_char (alias);

  for (const char *own = alphabet != NULL ? alphabet : ".*"; *own != '\0'; own++)
    if (sp_symbol_get_meanings (c).usual == sp_symbol_get_meanings (*own).usual &&
        sp_symbol_get_meanings (c).usual & ~SP_MEANS_NUMBER)
      return *own;

  return '\0';
}

static gboolean
append_row (GString *cells, const GString *row, const char *alphabet, const char *aliases,
            GError **error)
{
  int x = 0;

  for (const char *at = row->str; *at != '\0'; at = g_utf8_next_char (at), x++)
    {
      char own = translate (g_utf8_get_char (at), alphabet, aliases);
      g_autofree char *advice =
        /* Translators: %s is a list of symbols. */
        own == '\0' ? g_strdup_printf (_ ("These are allowed: %s"), alphabet ? alphabet : "0*")
                    : NULL;

      if (own == '\0')
        return sp_text_rows_fail_on_cell (error, x, g_utf8_get_char (at), advice);
      g_string_append_c (cells, own);
    }

  return TRUE;
}

char *
sp_text_rows_read_aliased (SpLines *lines, SpSize size, const char *alphabet, const char *aliases,
                           GError **error)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GString) row = g_string_new (NULL);

  for (int y = 0; y < size.height; y++)
    {
      if (sp_text_rows_next (lines, row) == NULL)
        {
          sp_text_rows_fail_missing_row (error, y, size);
          return NULL;
        }
      if (!append_row (cells, row, alphabet, aliases, error) ||
          !sp_text_rows_check_width (sp_text_rows_count (row), size, error))
        return NULL;
    }

  return g_string_free (g_steal_pointer (&cells), FALSE);
}

char *
sp_text_rows_read (SpLines *lines, SpSize size, const char *alphabet, GError **error)
{
  return sp_text_rows_read_aliased (lines, size, alphabet, "", error);
}

static SpLayout *
parse_layout (const char *cells, SpSize size, const char *start_symbols, GError **error)
{
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));
  const char *start = strpbrk (cells, start_symbols);
  int n_mines = 0, n_starts = 0;

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    {
      n_mines += is_mine[cell] = cells[cell] == '*';
      n_starts += strchr (start_symbols, cells[cell]) != NULL;
    }

  if (sp_text_rows_check_starts (n_starts, error) && sp_check_mine_count (n_mines, size, error))
    return sp_layout_new (size, is_mine, start ? start - cells : SP_NO_CELL);

  return NULL;
}

SpLayout *
sp_text_rows_read_layout (SpLines *lines, SpSize size, const char *alphabet, GError **error)
{
  int header_line = lines->number;
  g_autofree char *cells = NULL;
  SpLayout *layout;

  if (!sp_size_check (size, error) || !(cells = sp_text_rows_read (lines, size, alphabet, error)))
    return NULL;

  /* A fault of the board as a whole is placed where the board begins. */
  layout = parse_layout (cells, size, alphabet != NULL ? "oO" : "", error);
  if (layout == NULL)
    lines->number = header_line;

  return layout;
}

gboolean
sp_text_rows_check_end (SpLines *lines, SpSize size, const char *alphabet, GError **error)
{
  g_autoptr (GString) row = g_string_new (NULL);
  SpLines ahead = *lines;

  if (sp_text_rows_next (&ahead, row) == NULL || sp_text_rows_count (row) != size.width)
    return TRUE;

  for (const char *at = row->str; *at != '\0'; at = g_utf8_next_char (at))
    if (g_utf8_strchr (alphabet, -1, g_utf8_get_char (at)) == NULL)
      return TRUE;

  *lines = ahead;
  return sp_text_rows_fail_extra_row (error, size);
}

gboolean
sp_text_rows_check_width (int n_cells, SpSize size, GError **error)
{
  return n_cells == size.width ||
         sp_fail (error, SP_ERROR_INVALID,
                  ngettext ("The row has %d cell, but the width is %d",
                            "The row has %d cells, but the width is %d", n_cells),
                  n_cells, size.width);
}

gboolean
sp_text_rows_check_starts (int n_starts, GError **error)
{
  return n_starts <= 1 ||
         sp_fail (error, SP_ERROR_INVALID, _ ("The board has more than one start cell"));
}

gboolean
sp_text_rows_fail_on_cell (GError **error, int x, gunichar symbol, const char *allowed)
{
  char text[8] = { 0 };

  g_unichar_to_utf8 (symbol, text);

  /* Translators: the last %s is a sentence on which symbols are allowed. */
  return sp_fail (error, SP_ERROR_INVALID, _ ("Cell %d is “%s”, which has no meaning here. %s"),
                  x + 1, text, allowed);
}

gboolean
sp_text_rows_fail_missing_row (GError **error, int n_rows, SpSize size)
{
  return sp_fail (error, SP_ERROR_INVALID,
                  ngettext ("The board ends after %d row, but the height is %d",
                            "The board ends after %d rows, but the height is %d", n_rows),
                  n_rows, size.height);
}

gboolean
sp_text_rows_fail_extra_row (GError **error, SpSize size)
{
  return sp_fail (error, SP_ERROR_INVALID,
                  _ ("The row is past the height of %d, and has no header of its own"),
                  size.height);
}

void
sp_text_rows_append_layout (GString *text, const SpLayout *layout, const char *symbols)
{
  int width = layout->size.width;
  gsize from = text->len;
  char *out = g_string_set_size (text, from + (width + 1) * layout->size.height)->str + from;

  for (int cell = 0; cell < sp_size_get_cells (layout->size); *out++ = '\n')
    for (int x = 0; x < width; x++, cell++)
      *out++ = symbols[cell == layout->start ? 2 : sp_layout_is_mine (layout, cell)];
}
