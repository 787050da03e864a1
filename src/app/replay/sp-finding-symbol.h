/* The symbol for each kind of the coach's findings. They differ in shape as well as colour. */

#pragma once

#include <cairo.h>

#include "solver/reviewing/sp-coach.h"

#define SP_FINDING_SYMBOL_PX 12

void sp_finding_symbol_draw (cairo_t *cr, SpFindingKind kind, double centre_x, double centre_y);
