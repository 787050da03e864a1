/* The chance of a mine, as the probability overlay shows it on a tile: a tint and a figure. */

#pragma once

#include <cairo.h>

#include "picture/sp-look.h"

/* Tints the ground that has been drawn, for the percentage of @look. */
void sp_risk_label_tint (cairo_t *cr, SpLook look, gboolean dark);

/* Writes the percentage of @look on the image behind @cr, a tile of @px pixels whose top left
 * corner is the origin. Over a symbol it keeps to the foot of the tile. */
void sp_risk_label_write (cairo_t *cr, int px, SpLook look);
