/* Works out what the symbols of a typed board or position stand for. */

#pragma once

#include "formats/sp-codec.h"

/* The cells of a `.mine` file. */
#define SP_POSITION_CELLS "012345678HhFfMm?"

/* The board or position that @cells show: plain symbols of the table, as many as @size has cells.
 * Its mines may be SP_UNTOLD. Fails unless one reading makes more sense than all others. */
SpDocument *sp_typed_cells_read (const char *cells, SpSize size, GError **error);
