/* Laying mines and numbering the cells around them. */

#include "core/sp-layout.h"

#include <string.h>

/* Sums each column of three rows, then each three columns: no branch depends on where the mines
 * are, which keeps a million cells to a few milliseconds. */
static void
number_row (guint8 *numbers, const guint8 *above, const guint8 *row, const guint8 *below, int width)
{
  guint8 columns[SP_SIDE_MAX + 2];

  columns[0] = columns[width + 1] = 0;
  for (int x = 0; x < width; x++)
    columns[x + 1] = !!above[x] + !!row[x] + !!below[x];
  for (int x = 0; x < width; x++)
    {
      guint8 around = columns[x] + columns[x + 1] + columns[x + 2];

      numbers[x] = around + !!row[x] * (SP_MINE - around);
    }
}

SpLayout *
sp_layout_new (int width, int height, const guint8 *is_mine, int start)
{
  static const guint8 no_mines[SP_SIDE_MAX];
  SpSize size = { width, height, 0 };
  SpLayout *layout;

  g_return_val_if_fail (sp_size_check (size, NULL), NULL);
  g_return_val_if_fail (start == SP_NO_CELL || !is_mine[start], NULL);

  for (int cell = 0; cell < width * height; cell++)
    size.mines += !!is_mine[cell];

  layout = g_atomic_rc_box_alloc (sizeof (SpLayout) + width * height);
  layout->size = size;
  layout->start = start;
  for (int y = 0; y < height; y++)
    {
      const guint8 *row = is_mine + y * width;

      number_row (layout->cells + y * width, y > 0 ? row - width : no_mines, row,
                  y + 1 < height ? row + width : no_mines, width);
    }

  return layout;
}

/* Lists the cells that must stay free, in reading order. */
static int
list_kept_cells (SpSize size, int start, SpSafety safety, int kept[SP_BLOCK_CELLS])
{
  int n = safety == SP_SAFETY_AREA ? sp_size_get_neighbours (size, start, kept) : 0;
  int at;

  if (size.mines > sp_size_get_cells (size) - n - 1)
    n = 0;
  for (at = n; at > 0 && kept[at - 1] > start; at--)
    kept[at] = kept[at - 1];
  kept[at] = start;

  return n + 1;
}

static int
nth_allowed_cell (int n, const int *kept, int n_kept)
{
  for (int i = 0; i < n_kept; i++)
    n += kept[i] <= n;

  return n;
}

SpLayout *
sp_layout_new_random (SpSize size, int start, SpSafety safety, SpRandom *random)
{
  g_autofree guint8 *is_mine = NULL;
  int kept[SP_BLOCK_CELLS];
  int n_kept, n_allowed;

  g_return_val_if_fail (size.mines < sp_size_get_cells (size), NULL);

  is_mine = g_malloc0 (sp_size_get_cells (size));
  n_kept = list_kept_cells (size, start, safety, kept);
  n_allowed = sp_size_get_cells (size) - n_kept;

  /* Floyd's sampling takes one draw for each mine, so no density can make it spin. */
  for (int last = n_allowed - size.mines; last < n_allowed; last++)
    {
      int cell = nth_allowed_cell (sp_random_below (random, last + 1), kept, n_kept);

      is_mine[is_mine[cell] ? nth_allowed_cell (last, kept, n_kept) : cell] = TRUE;
    }

  return sp_layout_new (size.width, size.height, is_mine, start);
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
