/* The lesson on each pattern: a few sentences, and the bare pattern on a board. */

#pragma once

#include "solver/teaching/sp-puzzle.h"

/* Translated. */
const char *sp_lesson_get_text (SpPattern pattern);

SpPuzzle *sp_lesson_new_example (SpPattern pattern);
