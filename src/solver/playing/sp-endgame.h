/* Perfect play where few layouts are left. */

#pragma once

#include "solver/counting/sp-risks.h"

/* The spot to open that wins the most layouts, given the @risks of the whole board with no safe
 * cell. Returns 0 if the search would be too long. */
int sp_endgame_choose (const SpRisks *risks);
