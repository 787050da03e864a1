/* The chance of a mine in every cell of a position, from its numbers and its mine count. Flags and
 * question marks count as covered cells, and a mine that was hit as a known mine. */

#pragma once

#include "core/sp-position.h"
#include "solver/sp-work.h"

typedef struct
{
  SpSize size;
  gboolean exact; /* FALSE if the work budget ran out, and the values are estimates */
  double cells[]; /* exactly 0 or 1 only where that is proven; 0 for an open number */
} SpProbabilities;

/* Fails with SP_ERROR_IMPOSSIBLE, naming a number that cannot be met or the mine count. */
SpProbabilities *sp_probabilities_new (const SpPosition *position, GCancellable *cancellable,
                                       GError **error);
void sp_probabilities_free (SpProbabilities *probabilities);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpProbabilities, sp_probabilities_free)
