/* Estimates the risks in components that are too hard to count. */

#pragma once

#include "solver/counting/sp-risks.h"

/* Sets the risk of each box of @components and the free risk of @risks, and adds to its work. Until
 * then the free risk is the mean of all those cells, and not 0 or 1. A risk comes out as 0 or 1
 * only if that is proven. */
void sp_estimate (SpRisks *risks, const SpComponent *const *components, int n_components);
