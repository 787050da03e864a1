/* Draws one of the layouts that fit a position, each as likely as any other. */

#pragma once

#include "core/sp-layout.h"
#include "solver/counting/sp-risks.h"

/* @risks hold a count of the whole board with all the evidence. The layout keeps @start, which may
 * be SP_NO_CELL, if that cell is safe in it. Returns NULL if the count is not exact. */
SpLayout *sp_sampler_draw (const SpRisks *risks, int start, SpRandom *random);
