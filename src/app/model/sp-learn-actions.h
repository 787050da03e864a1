/* The window's actions that open a lesson or a set of puzzles, from wherever a pattern is named.
 * Their parameters are the ids of patterns, and for puzzles that of any grid but the square one. */

#pragma once

#include "solver/proving/sp-pattern.h"

/* Detailed names. With no pattern that has puzzles on @grid, the set is of all that have. */
char *sp_learn_action_for_lesson (SpPattern pattern);
char *sp_learn_action_for_puzzles (SpPatterns patterns, SpGrid grid);

/* The patterns of a set and its @grid, from the parameter of "win.puzzles", which may be NULL. */
SpPatterns sp_learn_action_read_patterns (GVariant *ids, SpGrid *grid);
