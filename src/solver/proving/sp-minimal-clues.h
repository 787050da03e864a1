/* Finds a few clues that are enough to decide a cell. */

#pragma once

#include "solver/counting/sp-risks.h"

/* Returns some of @clues, nearest first, that make the unknown spot @target certain, or NULL if
 * none are found. Until the work of @risks is spent, no clue can be left out of the result. */
GArray *sp_minimal_clues_find (SpRisks *risks, const GArray *clues, int target,
                               SpEvidence evidence);
