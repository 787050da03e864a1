/* Shares the mine count out among numbers that have no cell in common. */

#pragma once

#include "solver/proving/sp-clue-graph.h"

/* Returns open clues that share no unknown node, and together hold as many cells in @state as it
 * can find: SP_SPOT_MINE or SP_SPOT_SAFE. */
GArray *sp_groups_find (const SpClueGraph *graph, SpSpotState state);
