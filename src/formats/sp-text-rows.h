/* A board drawn in text, a character to a cell: what the text formats have in common. */

#pragma once

#include "formats/sp-codec.h"

/* A safe cell, a mine, and the start cell in either case. */
#define SP_TEXT_ROWS_BOARD_CELLS ".*oO"

/* Stores the cells of @line in @row: its plain characters, without what stands between and around
 * them. A long dash counts as @dash_cells hyphens. Returns how many there are. */
int sp_text_rows_split (const char *line, int dash_cells, GString *row);

/* Whether @line is written as in a file, with no brackets, backslashes, emoji or foreign letters.
 * Beside a file's own boards, only such a line is sure not to be a comment. */
gboolean sp_text_rows_is_in_file_form (const char *line);

/* Whether @line is drawn between the rows of a table. */
gboolean sp_text_rows_is_rule (const char *line);

/* Returns the next line that has any cells, and stores those in @row; or NULL. */
const char *sp_text_rows_next (SpLines *lines, GString *row);

static inline int
sp_text_rows_count (const GString *row)
{
  return g_utf8_strlen (row->str, -1);
}

/* Reads "WxHxM" and its variants, and the id of any grid, from a line of cells, without checking
 * the limits. */
gboolean sp_text_rows_parse_size (const char *line, SpSize *size);

/* Reads the rows of a board of @size and returns their cells, joined. Each is one of @alphabet, or
 * any ASCII character if that is NULL. A symbol that means the same as one of those gives way to
 * it, as does the first of each pair in @aliases to the second. */
char *sp_text_rows_read (SpLines *lines, SpSize size, const char *alphabet, GError **error);
char *sp_text_rows_read_aliased (SpLines *lines, SpSize size, const char *alphabet,
                                 const char *aliases, GError **error);

/* The same for a layout, whose @size need not have been checked. '*' is a mine, and 'o' the start
 * cell if @alphabet has it. */
SpLayout *sp_text_rows_read_layout (SpLines *lines, SpSize size, const char *alphabet,
                                    GError **error);

/* Fails if the next line is one more row of @alphabet, after the last of a board of @size. */
gboolean sp_text_rows_check_end (SpLines *lines, SpSize size, const char *alphabet, GError **error);

/* What can be wrong with rows. */
gboolean sp_text_rows_check_width (int n_cells, SpSize size, GError **error);
gboolean sp_text_rows_check_starts (int n_starts, GError **error);
gboolean sp_text_rows_fail_on_cell (GError **error, int x, gunichar symbol, const char *allowed);
gboolean sp_text_rows_fail_missing_row (GError **error, int n_rows, SpSize size);
gboolean sp_text_rows_fail_extra_row (GError **error, SpSize size);

/* Appends the rows of @layout. @symbols stand for a safe cell, a mine and the start. */
void sp_text_rows_append_layout (GString *text, const SpLayout *layout, const char *symbols);
