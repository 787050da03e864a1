/* The symbol for each kind of the coach's marks. They differ in shape as well as colour. */

#pragma once

#include <cairo.h>

#include "solver/reviewing/sp-coach.h"

#define SP_MARK_SYMBOL_PX 12

void sp_mark_symbol_draw (cairo_t *cr, SpMarkKind kind, double centre_x, double centre_y);
