/* The automatic player's next moves in a position. */

#pragma once

#include "core/sp-position.h"
#include "solver/sp-work.h"

/* What the player does next. Each array is of int cells, nearest the last move first. */
typedef struct
{
  GArray *mines; /* proven mines that have no flag yet */
  GArray *open;  /* proven safe cells, or else one guess; some may carry a wrong flag */
  double risk;   /* 0 unless it is a guess */
} SpPlan;

/* @last_move may be SP_NO_CELL. Nothing is left to open only if every unopened cell is a mine.
 * Fails like sp_probabilities_new(). */
SpPlan *sp_plan_new (const SpPosition *position, int last_move, GCancellable *cancellable,
                     GError **error);
void sp_plan_free (SpPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPlan, sp_plan_free)
