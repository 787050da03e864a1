/* The lesson on each pattern: a few sentences, and the bare pattern on a board. */

#pragma once

#include "solver/teaching/sp-puzzle-search.h"

#define SP_N_EXERCISES 3

/* Translated. */
const char *sp_lesson_get_text (SpPattern pattern);

/* The puzzle of a lesson on a grid has a pattern of its own. */
SpPuzzle *sp_lesson_new_example (SpPattern pattern);

/* The exercises count from zero, and grow harder. */
SpPuzzleOrder sp_lesson_order_exercise (SpPattern pattern, int index, guint64 seed);
