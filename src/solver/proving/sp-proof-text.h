/* Tells a proof in words that a beginner can follow. */

#pragma once

#include "solver/proving/sp-proof.h"

/* Gives @explanation, which has no cells yet, those of @proof and its title, and appends its
 * sentences. */
void sp_proof_text_append (SpExplanation *explanation, const SpPosition *position,
                           const SpProof *proof);
