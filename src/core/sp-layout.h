/* Where the mines are. A layout never changes once made, so threads may share it. */

#pragma once

#include "core/sp-position.h"
#include "core/sp-random.h"
#include "core/sp-rules.h"
#include "core/sp-size.h"

#define SP_MINE 9

typedef struct
{
  SpSize size;
  int start;      /* the safe cell to start on, or SP_NO_CELL */
  guint8 cells[]; /* SP_MINE, or the number of mines around the cell */
} SpLayout;

/* @is_mine has a byte for each cell, non-zero for a mine. It is counted, whatever @size says. */
SpLayout *sp_layout_new (SpSize size, const guint8 *is_mine, int start);

/* Lays the mines uniformly over the cells that @safety allows around @start. Where the mines
 * leave no room for a safe area, only @start is kept free. The daily board is drawn with this:
 * the layout that a given @random yields must never change. */
SpLayout *sp_layout_new_random (SpSize size, int start, SpSafety safety, SpRandom *random);

/* The mines of that layout alone, as 1 or 0 for each cell. */
void sp_layout_draw_mines (SpSize size, int start, SpSafety safety, SpRandom *random,
                           guint8 *is_mine);

/* The mines of @layout with another @start, which is a safe cell or SP_NO_CELL. */
SpLayout *sp_layout_new_with_start (const SpLayout *layout, int start);

SpLayout *sp_layout_ref (SpLayout *layout);
void sp_layout_unref (SpLayout *layout);

gboolean sp_layout_has_same_mines (const SpLayout *layout, const SpLayout *other);

/* Whether @position shows a number, and all that it shows are those of @layout. */
gboolean sp_layout_has_numbers (const SpLayout *layout, const SpPosition *position);

static inline gboolean
sp_layout_is_mine (const SpLayout *layout, int cell)
{
  return layout->cells[cell] == SP_MINE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpLayout, sp_layout_unref)
