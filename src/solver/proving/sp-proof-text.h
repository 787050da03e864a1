/* Tells the steps of a proof in words that a beginner can follow. */

#pragma once

#include "solver/proving/sp-explanation.h"
#include "solver/proving/sp-inference.h"

/* Gives @step, the last of @explanation, its sentence. It has its cells, and @graph stands just
 * before it. */
void sp_proof_text_write (SpExplanation *explanation, SpStep *step, const SpClueGraph *graph,
                          const SpInference *inference);

/* Likewise for a step in which many numbers each show their plain mines. */
void sp_proof_text_write_stock (SpExplanation *explanation, SpStep *step,
                                const SpPosition *position);
