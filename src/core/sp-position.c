/* What a player sees. */

#include "core/sp-position.h"

#include <string.h>

SpPosition *
sp_position_new (SpSize size)
{
  SpPosition *position = g_malloc (sizeof (SpPosition) + sp_size_get_cells (size));

  position->size = size;
  memset (position->cells, SP_CELL_COVERED, sp_size_get_cells (size));
  return position;
}

SpPosition *
sp_position_copy (const SpPosition *position)
{
  return g_memdup2 (position, sizeof (SpPosition) + sp_size_get_cells (position->size));
}

void
sp_position_free (SpPosition *position)
{
  g_free (position);
}

char
sp_cell_to_char (guint8 value)
{
  return "012345678HF?*"[value];
}
