/* A board drawn in text, a character to a cell. */

#include "formats/sp-text-rows.h"

#include <string.h>

gboolean
sp_text_rows_parse_size (const char *line, SpSize *size)
{
  gint64 width, height, mines;

  if (!sp_text_read_int (&line, &width) || !sp_text_skip (&line, "x") ||
      !sp_text_read_int (&line, &height) ||
      !(sp_text_skip (&line, "x") || sp_text_skip (&line, "/")) ||
      !sp_text_read_int (&line, &mines) || *line != '\0')
    return FALSE;

  *size = (SpSize){ sp_clamp_int (width), sp_clamp_int (height), sp_clamp_int (mines) };
  return TRUE;
}

static gboolean
check_row (const char *row, int width, const char *alphabet, GError **error)
{
  gsize length = alphabet != NULL ? strspn (row, alphabet) : 0;

  while (alphabet == NULL && g_ascii_isgraph (row[length]))
    length++;

  if (row[length] != '\0')
    {
      g_autofree char *character = g_utf8_substring (row + length, 0, 1);

      return sp_fail (error, SP_ERROR_INVALID, _ ("Cell %d is “%s”, which has no meaning here"),
                      (int) length + 1, character);
    }
  if (length != (gsize) width)
    return sp_fail (error, SP_ERROR_INVALID,
                    ngettext ("The row has %d cell, but the width is %d",
                              "The row has %d cells, but the width is %d", length),
                    (int) length, width);

  return TRUE;
}

char *
sp_text_rows_read (SpLines *lines, SpSize size, const char *alphabet, GError **error)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GString) row = g_string_new (NULL);

  for (int y = 0; y < size.height; y++)
    {
      SpSize next_size;

      if (!sp_lines_next_cells (lines, row) || sp_text_rows_parse_size (row->str, &next_size))
        {
          sp_fail (error, SP_ERROR_INVALID,
                   ngettext ("The board ends after %d row, but the height is %d",
                             "The board ends after %d rows, but the height is %d", y),
                   y, size.height);
          return NULL;
        }
      if (!check_row (row->str, size.width, alphabet, error))
        return NULL;

      g_string_append_len (cells, row->str, row->len);
    }

  return g_string_free (g_steal_pointer (&cells), FALSE);
}

static SpLayout *
parse_layout (const char *cells, SpSize size, const char *start_symbols, GError **error)
{
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));
  const char *start = strpbrk (cells, start_symbols);
  int n_mines = 0;

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    n_mines += is_mine[cell] = cells[cell] == '*';

  if (start != NULL && strpbrk (start + 1, start_symbols) != NULL)
    sp_fail (error, SP_ERROR_INVALID, _ ("The board has more than one start cell"));
  else if (sp_check_mine_count (n_mines, size, error))
    return sp_layout_new (size.width, size.height, is_mine, start ? start - cells : SP_NO_CELL);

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
