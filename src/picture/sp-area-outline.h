/* The outline around an area to look at, a tile at a time. */

#pragma once

#include <cairo.h>

#include "picture/sp-look.h"

/* Draws the part that runs along the @sides of a tile of @px pixels, and meets its neighbours'. */
void sp_area_outline_draw (cairo_t *cr, int px, SpSides sides);
