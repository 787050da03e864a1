/* What a player sees. */

#include "core/sp-position.h"

#include <string.h>

SpPosition *
sp_position_new (SpSize size)
{
  SpPosition *position = g_atomic_rc_box_alloc (sizeof (SpPosition) + sp_size_get_cells (size));

  position->size = size;
  memset (position->cells, SP_CELL_COVERED, sp_size_get_cells (size));
  return position;
}

SpPosition *
sp_position_copy (const SpPosition *position)
{
  return g_atomic_rc_box_dup (sizeof (SpPosition) + sp_size_get_cells (position->size),
                              (SpPosition *) position);
}

SpPosition *
sp_position_ref (const SpPosition *position)
{
  return g_atomic_rc_box_acquire ((SpPosition *) position);
}

void
sp_position_unref (SpPosition *position)
{
  if (position != NULL)
    g_atomic_rc_box_release (position);
}

SpSurroundings
sp_position_look_around (const SpPosition *position, int cell)
{
  SpSurroundings found = { 0 };
  int around[8];
  int n = sp_size_get_neighbours (position->size, cell, around);

  for (int i = 0; i < n; i++)
    {
      found.n_flags += position->cells[around[i]] == SP_CELL_FLAG;
      found.n_numbers += sp_cell_is_number (position->cells[around[i]]);
      found.n_covered += sp_cell_is_covered (position->cells[around[i]]);
    }

  return found;
}

int
sp_position_find_unfinished (const SpPosition *position, int cell)
{
  int n_cells = sp_size_get_cells (position->size);

  for (int i = 0; i < n_cells; i++)
    {
      cell = cell + 1 < n_cells ? cell + 1 : 0;
      if (sp_cell_is_number (position->cells[cell]) &&
          sp_position_look_around (position, cell).n_covered > 0)
        return cell;
    }

  return SP_NO_CELL;
}

char
sp_cell_to_char (guint8 value)
{
  return "012345678HF?*"[value];
}
