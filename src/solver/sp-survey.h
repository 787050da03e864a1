/* Finds what is certain near a cell, at a cost that does not grow with the board. */

#pragma once

#include "solver/sp-census.h"

/* The census of a window around @near in which @cell is certain, or some cell is safe if @cell is
 * SP_NO_CELL. Failing that, or if @near is SP_NO_CELL, it is of the whole board. */
SpCensus *sp_survey_new (const SpPosition *position, int near, int cell, GCancellable *cancellable,
                         GError **error);
