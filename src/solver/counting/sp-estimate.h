/* Estimates the risks in components that are too hard to count. */

#pragma once

#include "solver/counting/sp-frontier.h"
#include "solver/sp-work.h"

/* Sets the risk of each box of @components, never to 0 or 1, and returns that of @n_free cells
 * outside them. All those cells together have a mean risk of @density, which is not 0 or 1. */
double sp_estimate (SpFrontier *frontier, const SpComponent *const *components, int n_components,
                    int n_free, double density, GCancellable *cancellable);
