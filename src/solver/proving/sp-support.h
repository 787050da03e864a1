/* Gathers what a proof rests on: the flags that it takes as known, and numbers enough to prove it
 * with no trust in any flag. */

#pragma once

#include "solver/proving/sp-clue-graph.h"
#include "solver/proving/sp-explanation.h"

typedef struct _SpSupport SpSupport;

/* It fills in the fields "because", "uses_count" and "given" of @explanation, and adds its work to
 * that of @risks. */
SpSupport *sp_support_new (const SpClueGraph *graph, SpRisks *risks, SpExplanation *explanation);
void sp_support_free (SpSupport *support);

/* Adds the numbers of @step and the flags that it takes as known. */
void sp_support_add_step (SpSupport *support, const SpStep *step);

/* Adds numbers that prove those flags. */
void sp_support_prove_given (SpSupport *support);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSupport, sp_support_free)
