/* A board drawn in text, a character to a cell: what the text formats have in common. */

#pragma once

#include "formats/sp-codec.h"

/* A safe cell, a mine, and the start cell in either case. */
#define SP_TEXT_ROWS_BOARD_CELLS ".*oO"

/* Reads "WxHxM" and its variants from a line of cells, without checking the limits. */
gboolean sp_text_rows_parse_size (const char *line, SpSize *size);

/* Reads the rows of a board of @size and returns their cells, joined. Each must be one of
 * @alphabet, or any ASCII character if that is NULL. */
char *sp_text_rows_read (SpLines *lines, SpSize size, const char *alphabet, GError **error);

/* The same for a layout, whose @size need not have been checked. '*' is a mine, and 'o' the start
 * cell if @alphabet has it. */
SpLayout *sp_text_rows_read_layout (SpLines *lines, SpSize size, const char *alphabet,
                                    GError **error);

/* Fails on a row that follows the last one of a board of @size. */
gboolean sp_text_rows_fail_extra_row (GError **error, SpSize size);

/* Appends the rows of @layout. @symbols are the characters for a safe cell, a mine and the start.
 */
void sp_text_rows_append_layout (GString *text, const SpLayout *layout, const char *symbols);
