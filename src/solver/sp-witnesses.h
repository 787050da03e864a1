/* Finds a few clues that are enough to decide a cell. */

#pragma once

#include "solver/sp-census.h"

/* Returns some of @clues, nearest first, that make the unknown spot @target certain, or NULL if
 * none are found. Until @census is spent, no clue can be left out of the result. */
GArray *sp_witnesses_find (SpCensus *census, const GArray *clues, int target, SpEvidence evidence);

/* Whether @census has done all the work that one proof is worth. */
gboolean sp_witnesses_are_spent (const SpCensus *census);
