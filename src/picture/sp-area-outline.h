/* The outline around an area to look at, a tile at a time. */

#pragma once

#include "picture/sp-look.h"
#include "picture/sp-tiling.h"

/* Draws the part that runs along the @sides of a tile, and meets its neighbours'. */
void sp_area_outline_draw (cairo_t *cr, SpTiling tiling, SpSides sides);
