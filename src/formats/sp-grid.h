/* A board drawn in text, a character to a cell: what the text formats have in common. */

#pragma once

#include "formats/sp-codec.h"

/* Reads "WxHxM" and its variants from a line of cells, without checking the limits. */
gboolean sp_grid_parse_size (const char *line, SpSize *size);

/* Reads the rows of a board of @size and returns their cells, joined. Each must be one of
 * @alphabet, or any ASCII character if that is NULL. */
char *sp_grid_read (SpLines *lines, SpSize size, const char *alphabet, GError **error);

/* The layout that @cells show: '*' for a mine, of which there must be as many as @size says, and
 * any of @start_marks for the one start cell. */
SpLayout *sp_grid_to_layout (const char *cells, SpSize size, const char *start_marks,
                             GError **error);

/* Appends the rows of @layout. @marks are the characters for a safe cell, a mine and the start. */
void sp_grid_append_layout (GString *text, const SpLayout *layout, const char marks[3]);
