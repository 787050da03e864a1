/* The chance of a mine, as the probability overlay writes it on a tile. */

#pragma once

#include <cairo.h>

#include "picture/sp-look.h"

/* Draws the percentage of @look on a tile of @px pixels. Over a symbol it keeps to the lower part,
 * and is left out where it would only confirm a flag. */
void sp_risk_label_draw (cairo_t *cr, int px, SpLook look);
