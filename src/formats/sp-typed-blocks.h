/* Finds the boards and positions in a text, among titles, comments and chat. */

#pragma once

#include "formats/sp-typed-rows.h"

/* The rows of one board or position, with what is known of its size. */
typedef struct
{
  SpSize size; /* unchecked; its mines may be SP_UNTOLD */
  int line;    /* where it begins, header included */
  SpLines rows;
  gboolean has_sides;   /* a header gave them; otherwise the rows were measured */
  gboolean has_header;  /* which gave the mines as well */
  gboolean is_doubtful; /* it may be a decoration in a file's comments */
} SpBlock;

/* Whether the text has a header as files have it. */
gboolean sp_typed_blocks_has_standard_header (SpLines lines);

/* Finds the next block. @lines is left after its header, or after its rows if those were measured.
 * @is_file says that the text has a standard header, and so may have any comment at all. */
gboolean sp_typed_blocks_find (SpLines *lines, gboolean is_file, SpBlock *block);

/* As sp_size_check(), but the mines may be untold. */
gboolean sp_typed_blocks_check_size (SpSize size, GError **error);

static inline SpSize
sp_size_turn (SpSize size)
{
  return (SpSize){ size.height, size.width, size.mines, size.grid };
}
