/* The counters that the player has chosen, in as many columns as fit. It is on show only if the
 * preferences say so. */

#pragma once

#include <adwaita.h>

#include "app/model/sp-counter.h"

#define SP_TYPE_COUNTER_GRID (sp_counter_grid_get_type ())
G_DECLARE_FINAL_TYPE (SpCounterGrid, sp_counter_grid, SP, COUNTER_GRID, AdwBin)

void sp_counter_grid_show (SpCounterGrid *self, const SpReading *reading);
