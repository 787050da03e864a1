/* Layouts that fit a small position. */

#pragma once

#include "core/sp-layout.h"
#include "solver/proving/sp-explanation.h"

/* One that has its mines under the flags, where it can. */
SpLayout *sp_fitting_layout_new (const SpPosition *position);

/* Shows that @cell is undecided: adds a step to @explanation with a layout in which it is a mine or
 * not, as @is_mine says. That keeps to the real @layout where it can, so two such steps differ only
 * where they must. */
void sp_fitting_layout_explain (SpExplanation *explanation, const SpPosition *position,
                                const SpLayout *layout, int cell, gboolean is_mine);
