/* Confetti for a record. Each piece's flight follows from its number and the time, so there is
 * nothing to keep but the clock, and the cost is the same on any board. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-viewport.h"

#define SP_CONFETTI_MS 950

/* Draws the moment @elapsed_ms, in device pixels from the top left of the view. */
void sp_confetti_snapshot (GtkSnapshot *snapshot, const SpViewport *viewport, double elapsed_ms);
