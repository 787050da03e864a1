/* Laying mines and numbering the cells around them. */

#include "core/sp-layout.h"

#include <stdlib.h>
#include <string.h>

#include "core/sp-ints.h"

/* Adds 1 to @sums for each mine in row @y, which may lie past an edge. @sums has a further column
 * on either side. */
static void
add_row (guint8 *sums, SpSize size, const guint8 *is_mine, int y)
{
  int first = sp_size_find_cell (size, (SpPlace){ 0, y });

  if (first == SP_NO_CELL)
    return;

  for (int x = 0; x < size.width; x++)
    sums[x + 1] += !!is_mine[first + x];
  if (sp_grid_wraps (size.grid))
    {
      sums[0] = sums[size.width];
      sums[size.width + 1] = sums[1];
    }
}

/* No branch depends on where the mines are, which keeps a million cells to a few milliseconds. */
static void
number_row (guint8 *numbers, SpSize size, const guint8 *is_mine, int y)
{
  guint8 own[SP_SIDE_MAX + 2], outer[SP_SIDE_MAX + 2];
  guint8 on_left = sp_grid_step (size.grid, (SpPlace){ 0, y }, SP_UP_LEFT).x < 0 ? 0xff : 0;
  guint8 on_right = sp_grid_step (size.grid, (SpPlace){ 0, y }, SP_UP_RIGHT).x > 0 ? 0xff : 0;

  add_row (memset (own, 0, size.width + 2), size, is_mine, y);
  add_row (memset (outer, 0, size.width + 2), size, is_mine, y - 1);
  add_row (outer, size, is_mine, y + 1);
  for (int x = 0; x < size.width; x++)
    {
      guint8 around =
        (outer[x] & on_left) + outer[x + 1] + (outer[x + 2] & on_right) + own[x] + own[x + 2];

      numbers[x] = around + own[x + 1] * (SP_MINE - around);
    }
}

SpLayout *
sp_layout_new (SpSize size, const guint8 *is_mine, int start)
{
  SpLayout *layout;

  size.mines = 0;
  g_return_val_if_fail (sp_size_check (size, NULL), NULL);
  g_return_val_if_fail (start == SP_NO_CELL || !is_mine[start], NULL);

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    size.mines += !!is_mine[cell];

  layout = g_atomic_rc_box_alloc (sizeof (SpLayout) + sp_size_get_cells (size));
  layout->size = size;
  layout->start = start;
  for (int y = 0; y < size.height; y++)
    number_row (layout->cells + y * size.width, size, is_mine, y);

  return layout;
}

/* Lists the cells that must stay free, in reading order. */
static int
list_kept_cells (SpSize size, int start, SpSafety safety, int kept[SP_BLOCK_CELLS])
{
  int n = safety == SP_SAFETY_AREA ? sp_size_get_neighbours (size, start, kept) : 0;

  if (size.mines > sp_size_get_cells (size) - n - 1)
    n = 0;
  kept[n++] = start;
  qsort (kept, n, sizeof *kept, sp_ints_compare);
  return n;
}

static int
nth_allowed_cell (int n, const int *kept, int n_kept)
{
  for (int i = 0; i < n_kept; i++)
    n += kept[i] <= n;

  return n;
}

void
sp_layout_draw_mines (SpSize size, int start, SpSafety safety, SpRandom *random, guint8 *is_mine)
{
  int kept[SP_BLOCK_CELLS];
  int n_kept = list_kept_cells (size, start, safety, kept);
  int n_allowed = sp_size_get_cells (size) - n_kept;

  memset (is_mine, FALSE, sp_size_get_cells (size));

  /* Floyd's sampling takes one draw for each mine, so no density can make it spin. */
  for (int last = n_allowed - size.mines; last < n_allowed; last++)
    {
      int cell = nth_allowed_cell (sp_random_below (random, last + 1), kept, n_kept);

      is_mine[is_mine[cell] ? nth_allowed_cell (last, kept, n_kept) : cell] = TRUE;
    }
}

SpLayout *
sp_layout_new_random (SpSize size, int start, SpSafety safety, SpRandom *random)
{
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));

  g_return_val_if_fail (size.mines < sp_size_get_cells (size), NULL);

  sp_layout_draw_mines (size, start, safety, random, is_mine);
  return sp_layout_new (size, is_mine, start);
}

SpLayout *
sp_layout_new_with_start (const SpLayout *layout, int start)
{
  SpLayout *copy =
    g_atomic_rc_box_dup (sizeof (SpLayout) + sp_size_get_cells (layout->size), (SpLayout *) layout);

  copy->start = start;
  return copy;
}

SpLayout *
sp_layout_ref (SpLayout *layout)
{
  return g_atomic_rc_box_acquire (layout);
}

void
sp_layout_unref (SpLayout *layout)
{
  g_atomic_rc_box_release (layout);
}

gboolean
sp_layout_has_same_mines (const SpLayout *layout, const SpLayout *other)
{
  return sp_size_equal (layout->size, other->size) &&
         memcmp (layout->cells, other->cells, sp_size_get_cells (layout->size)) == 0;
}

gboolean
sp_layout_has_numbers (const SpLayout *layout, const SpPosition *position)
{
  gboolean any = FALSE;

  if (!sp_size_equal (layout->size, position->size))
    return FALSE;

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    if (sp_cell_is_number (position->cells[cell]))
      {
        if (position->cells[cell] != layout->cells[cell])
          return FALSE;
        any = TRUE;
      }

  return any;
}
