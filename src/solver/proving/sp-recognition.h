/* Tells the pattern of some reasoning by its logic alone, so that it does not matter how the board
 * is turned or mirrored. */

#pragma once

#include "solver/proving/sp-derivation.h"

/* The pattern of @lines, which are one deduction or one whole what-if, given @graph just before. */
SpPattern sp_recognise (const SpClueGraph *graph, const SpProofLine *lines, guint n_lines);

/* Whether a number of @inference touches a known mine, so that it needs fewer than it shows. */
gboolean sp_recognise_hidden (const SpClueGraph *graph, const SpInference *inference);

/* The pattern of a guess at @cell, where the @risks of the whole board show nothing to be safe. */
SpPattern sp_recognise_guess (const SpRisks *risks, int cell);
