/* The rows of a board or position in any of the ways that people lay them out. What their symbols
 * mean is left to sp-typed-cells.h. */

#pragma once

#include "formats/sp-text-rows.h"

/* How many of the cells in @row are not in the table of symbols. */
int sp_typed_rows_count_unknown (const GString *row);

/* Whether the cells in @row are symbols of the table, but for a slip or one symbol that is not. */
gboolean sp_typed_rows_is_row (const GString *row);

/* Reads the rows of a board of @size, which has been checked, and returns their cells, joined. */
char *sp_typed_rows_read (SpLines *lines, SpSize size, GError **error);

/* The same where spaces are cells; or NULL. As any rows that are too short pass for such, it is for
 * the numbers to bear this reading out. */
char *sp_typed_rows_read_spaces (SpLines *lines, SpSize size);

/* If @row numbers or letters the columns of the labelled rows in @lines, sets the sides of @size.
 */
gboolean sp_typed_rows_measure_labelled (SpLines lines, const GString *row, SpSize *size);

/* A sentence on which symbols are always understood. */
const char *sp_typed_rows_get_advice (void);
