/* The rows of a board or position as people lay them out. Each style is tried in turn, and the
 * first that gives the right size is taken. If none does, the plainest one tells what is wrong. */

#include "formats/sp-typed-rows.h"

#include <string.h>

#include "formats/sp-symbols.h"

/* Between a header and the rows: an underline, a code fence, the labels of the columns. */
#define MAX_LINES_BEFORE 2
#define MIN_LABELLED_COLUMNS 3

typedef struct
{
  SpLines lines;
  SpSize size;
  GString *row;
  int y;
  gint64 first_label;
} Reading;

/* Reads the next row into @reading->row, or returns FALSE. */
typedef gboolean (*Style) (Reading *reading);

const char *
sp_typed_rows_get_advice (void)
{
  return _ ("A position has 0 to 8 for open cells, H for covered ones and F for flags; a board has "
            ". for safe cells and * for mines");
}

int
sp_typed_rows_count_unknown (const GString *row)
{
  int n_unknown = 0;

  for (const char *at = row->str; *at != '\0'; at = g_utf8_next_char (at))
    n_unknown += !sp_symbol_is_cell (g_utf8_get_char (at));

  return n_unknown;
}

gboolean
sp_typed_rows_is_row (const GString *row)
{
  gunichar unknown = 0;

  for (const char *at = row->str; *at != '\0'; at = g_utf8_next_char (at))
    if (sp_symbol_is_cell (g_utf8_get_char (at)))
      continue;
    else if (unknown == 0 || unknown == g_utf8_get_char (at))
      unknown = g_utf8_get_char (at);
    else
      return 4 * sp_typed_rows_count_unknown (row) < sp_text_rows_count (row);

  return row->len > 0;
}

/* Styles */

static gboolean
read_plain (Reading *reading)
{
  SpSize size;

  /* Where x is a covered cell, a row may have the shape of a header. */
  return sp_text_rows_next (&reading->lines, reading->row) != NULL &&
         (sp_text_rows_count (reading->row) == reading->size.width ||
          !sp_text_rows_parse_size (reading->row->str, &size));
}

/* Word processors and phones make one long dash of two or three hyphens. */
static gboolean
read_long_dashes (Reading *reading)
{
  const char *line = sp_text_rows_next (&reading->lines, reading->row);

  for (int dash_cells = 1; line != NULL && dash_cells <= 3; dash_cells++)
    if (sp_text_rows_split (line, dash_cells, reading->row) == reading->size.width)
      return TRUE;

  return FALSE;
}

/* Reads a number, or a letter as its place in the alphabet. */
static gboolean
read_label (const char **text, gint64 *label)
{
  while (sp_text_skip (text, "|") || sp_text_skip (text, " ") || sp_text_skip (text, "\""))
    continue;

  if (g_ascii_isalpha (**text))
    *label = g_ascii_tolower (*(*text)++) - 'a' + 1;
  else if (!g_ascii_isdigit (**text) || !sp_text_read_int (text, label))
    return FALSE;

  return sp_text_skip (text, ":") || sp_text_skip (text, ")") || sp_text_skip (text, ". ") ||
         (**text != '\0' && strchr (" \t|,;\"", **text) != NULL) || g_str_has_prefix (*text, "│");
}

/* Labels count up from 0, 1 or A, or down to 1. */
static gboolean
read_labelled (Reading *reading)
{
  const char *line = sp_text_rows_next (&reading->lines, reading->row);
  gint64 label;

  if (line == NULL || !read_label (&line, &label))
    return FALSE;
  if (reading->y == 0)
    reading->first_label = label;

  sp_text_rows_split (line, 1, reading->row);
  return reading->first_label <= 1 ? label == reading->first_label + reading->y
                                   : label == reading->size.height - reading->y;
}

static gboolean
append_fields (GString *row, char **fields, guint n_fields, const char *empty)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  g_string_truncate (row, 0);
  for (guint i = 0; i < n_fields; i++)
    if (sp_text_rows_split (fields[i], 1, cell) <= 1)
      g_string_append (row, cell->len > 0 ? cell->str : empty);
    else if (g_ascii_isdigit (cell->str[0]) && g_str_equal (cell->str + 1, ".0"))
      g_string_append_c (row, cell->str[0]);
    else
      return FALSE;

  return TRUE;
}

/* A table whose cells may be empty: "1,,H", "| 1 |   | H |" or "[1][ ][H]". */
static gboolean
read_fields (Reading *reading)
{
  g_auto (GStrv) fields = NULL;
  gboolean has_left_edge, has_right_edge;
  const char *line;
  guint n_fields;

  while ((line = sp_lines_next (&reading->lines)) != NULL && sp_text_rows_is_rule (line))
    continue;
  if (line == NULL || strpbrk (line, ",;|]") == NULL)
    return FALSE;

  fields = g_strsplit_set (line, ",;|]", reading->size.width + 3);
  n_fields = g_strv_length (fields);
  has_left_edge = *line == '|';
  has_right_edge = strchr ("|]", line[strlen (line) - 1]) != NULL;
  return append_fields (reading->row, fields + has_left_edge,
                        n_fields - has_left_edge - has_right_edge, SP_EMPTY_FIELD);
}

/* Blanks at the end of a line are lost, and so is the tab before an empty cell there. */
static gboolean
read_spaces (Reading *reading, int stride)
{
  const char *line = sp_lines_next_whole (&reading->lines);
  g_auto (GStrv) fields = NULL;
  gunichar c;

  while (line != NULL && (sp_text_rows_is_rule (line) || g_str_has_prefix (line, "```")))
    line = sp_lines_next_whole (&reading->lines);
  if (line == NULL)
    line = "";

  g_string_truncate (reading->row, 0);
  if (strchr (line, '\t') != NULL)
    {
      fields = g_strsplit (line, "\t", reading->size.width + 1);
      if (!append_fields (reading->row, fields, g_strv_length (fields), " "))
        return FALSE;
    }

  line += *line == '|';
  for (int x = 0; fields == NULL && (c = sp_text_read_char (&line)) != 0 && c != '|'; x++)
    if (x % stride == 0)
      g_string_append_unichar (reading->row, c);
    else if (c != ' ')
      return FALSE;

  for (int x = sp_text_rows_count (reading->row); x < reading->size.width; x++)
    g_string_append_c (reading->row, SP_SPACE_CELL);

  return TRUE;
}

static gboolean
read_close_spaces (Reading *reading)
{
  return read_spaces (reading, 1);
}

static gboolean
read_wide_spaces (Reading *reading)
{
  return read_spaces (reading, 2);
}

/* Reading */

static gboolean
check_symbols (const GString *row, GError **error)
{
  int x = 0;

  for (const char *at = row->str; *at != '\0'; at = g_utf8_next_char (at), x++)
    if (!sp_symbol_is_cell (g_utf8_get_char (at)))
      return sp_text_rows_fail_on_cell (error, x, g_utf8_get_char (at),
                                        sp_typed_rows_get_advice ());

  return TRUE;
}

/* Leaves @lines after the rows, or where they went wrong. */
static char *
read_in_style (SpLines *lines, SpSize size, Style style, GError **error)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GString) row = g_string_new (NULL);
  Reading reading = { *lines, size, row };
  gboolean is_good = TRUE;

  for (; is_good && reading.y < size.height; reading.y++)
    {
      is_good = (style (&reading) || sp_text_rows_fail_missing_row (error, reading.y, size)) &&
                check_symbols (row, error) &&
                sp_text_rows_check_width (sp_text_rows_count (row), size, error);
      g_string_append (cells, row->str);
    }

  *lines = reading.lines;
  return is_good ? g_string_free (g_steal_pointer (&cells), FALSE) : NULL;
}

/* Some chats join all lines into one. */
static char *
read_one_line (SpLines *lines, SpSize size)
{
  g_autoptr (GString) row = g_string_new (NULL);

  if (sp_text_rows_next (lines, row) == NULL)
    return NULL;

  g_string_replace (row, "/", "", 0);
  return sp_text_rows_count (row) == sp_size_get_cells (size) && check_symbols (row, NULL)
           ? g_strdup (row->str)
           : NULL;
}

/* How many columns @row labels with the letters, the numbers or their last digits; or 0. */
static int
count_column_labels (const GString *row)
{
  int first = row->str[0] == '1';
  const char *at = row->str;
  int n = 0;

  for (; *at != '\0' && n <= SP_SIDE_MAX; n++)
    {
      char number[12];

      g_snprintf (number, sizeof number, "%d", first + n);
      if (g_ascii_tolower (row->str[0]) == 'a'
            ? g_ascii_tolower (*at++) != 'a' + n
            : !sp_text_skip (&at, number) && !sp_text_skip (&at, number + strlen (number) - 1))
        return 0;
    }

  return n >= MIN_LABELLED_COLUMNS ? n : 0;
}

static gboolean
skip_line_before (SpLines *lines)
{
  g_autoptr (GString) row = g_string_new (NULL);
  const char *line = sp_text_rows_next (lines, row);
  SpSize size;

  return line != NULL && !sp_text_rows_parse_size (row->str, &size) &&
         (!sp_typed_rows_is_row (row) || g_str_has_prefix (line, "```") ||
          sp_text_is_made_of (row->str, "-=_") || count_column_labels (row));
}

char *
sp_typed_rows_read (SpLines *lines, SpSize size, GError **error)
{
  static const Style styles[] = { read_plain, read_long_dashes, read_labelled, read_fields };
  SpLines start = *lines, ahead;
  char *cells = NULL;

  for (int n_skipped = 0; cells == NULL && n_skipped <= MAX_LINES_BEFORE; n_skipped++)
    {
      if (n_skipped > 0 && !skip_line_before (&start))
        break;

      for (gsize i = 0; cells == NULL && i <= G_N_ELEMENTS (styles); i++)
        {
          ahead = start;
          cells = i < G_N_ELEMENTS (styles) ? read_in_style (&ahead, size, styles[i], NULL)
                                            : read_one_line (&ahead, size);
        }
    }

  if (cells == NULL)
    return read_in_style (lines, size, read_plain, error);

  *lines = ahead;
  return cells;
}

char *
sp_typed_rows_read_spaces (SpLines *lines, SpSize size)
{
  static const Style styles[] = { read_wide_spaces, read_close_spaces };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (GString) row = g_string_new (NULL);
      SpLines after = *lines;
      g_autofree char *cells = read_in_style (&after, size, styles[i], NULL);
      SpLines ahead = after;

      /* A row that is left over shows that a blank line was none. */
      if (cells != NULL && !(sp_text_rows_next (&ahead, row) && check_symbols (row, NULL) &&
                             ahead.number == after.number + 1))
        {
          *lines = after;
          return g_steal_pointer (&cells);
        }
    }

  return NULL;
}

gboolean
sp_typed_rows_measure_labelled (SpLines lines, const GString *row, SpSize *size)
{
  int width = count_column_labels (row);
  g_autoptr (GString) cells = width > 0 ? g_string_new (NULL) : NULL;
  Reading reading = { lines, { width }, cells };

  while (width > 0 && read_labelled (&reading) && sp_typed_rows_is_row (cells) &&
         (reading.y > 0 || sp_text_rows_count (cells) == width))
    reading.y++;
  if (reading.y < 2)
    return FALSE;

  size->width = width;
  size->height = reading.y;
  return TRUE;
}
