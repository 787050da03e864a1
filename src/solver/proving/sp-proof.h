/* The simplest proof that a cell is safe or a mine, in steps that a person can follow.
 *
 * The risks tell what is certain; a proof tells why. A flag is never evidence, but one that is
 * provably right is taken as known, since the player has no need to be told. */

#pragma once

#include "solver/counting/sp-risks.h"
#include "solver/proving/sp-explanation.h"

/* Proves what @risks show to be certain of @cell. For SP_NO_CELL it proves a flag wrong, or else a
 * cell safe, and then in the style SP_HINT_ONE_STEP it may stop at a mine on the way there.
 *
 * Gives @explanation, which has no cells yet, the steps, their sum, their pattern and its title.
 * Returns FALSE if there is nothing to prove. Adds its work to that of @risks. */
gboolean sp_proof_explain (SpExplanation *explanation, SpRisks *risks, const SpPosition *position,
                           int near, int cell, SpHintStyle style);

/* The pattern of the easiest way to decide any cell that has no flag; SP_N_PATTERNS if there is
 * none. It spends no time on words. */
SpPattern sp_proof_find_easiest (SpRisks *risks, const SpPosition *position);

/* Proves every certain cell that has no flag, the easiest first, and lists them in @explanation
 * with the steps. Returns the patterns of its reasons after the first, which is the explanation's
 * own, and stores how many of those take more than one number. To draw more from the numbers of an
 * earlier reason is no new one. */
SpPatterns sp_proof_solve (SpExplanation *explanation, SpRisks *risks, const SpPosition *position,
                           int *n_further);
