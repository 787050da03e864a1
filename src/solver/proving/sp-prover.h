/* The search for the simplest proof. Only sp-proof.c uses it. */

#pragma once

#include "solver/proving/sp-derivation.h"

/* Returns the lines that decide @cell or SP_ANY_CELL, or for SP_NO_CELL that prove a flag wrong, as
 * @is_of_flag tells, or else some cell safe; or NULL if @risks show no such thing. Leaves @graph
 * with nothing decided, and adds its work to that of @risks. */
GArray *sp_prover_search (SpClueGraph *graph, SpRisks *risks, int near, int cell,
                          gboolean *is_of_flag);
