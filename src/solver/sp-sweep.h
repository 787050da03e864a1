/* A board that is played by logic. The mines are consulted only to show the number of a cell that
 * is opened; what to open is decided from the field alone. */

#pragma once

#include "core/sp-layout.h"
#include "solver/sp-census.h"

typedef struct
{
  SpCensus *census;
  SpField *field;  /* that of the census */
  guint8 *is_mine; /* by spot */
  int start;       /* a spot */
  SpNoGuess level; /* the hardest logic that was needed since the start */
} SpSweep;

SpSweep *sp_sweep_new (SpSize size, gsize budget, GCancellable *cancellable);
void sp_sweep_free (SpSweep *sweep);

/* Takes the mines and the start cell of @layout, and restarts. */
void sp_sweep_lay (SpSweep *sweep, const SpLayout *layout);

/* Forgets everything, and opens the start cell. */
void sp_sweep_restart (SpSweep *sweep);

/* Opens @spot, unless it is a mine: then it returns FALSE. */
gboolean sp_sweep_open (SpSweep *sweep, int spot);

/* Opens all that logic up to @level proves safe, and returns whether that clears the board. If
 * SP_NO_GUESS_HARD gets stuck, the census is of the position where it did. */
gboolean sp_sweep_advance (SpSweep *sweep, SpNoGuess level);

SpLayout *sp_sweep_dup_layout (const SpSweep *sweep);

static inline int
sp_sweep_count_mines_around (const SpSweep *sweep, int spot)
{
  int n = 0;

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    n += sweep->is_mine[spot + sweep->field->steps[i]];

  return n;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSweep, sp_sweep_free)
