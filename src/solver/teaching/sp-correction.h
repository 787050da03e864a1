/* Judges an answer to a puzzle, and tells why it is wrong. */

#pragma once

#include "solver/teaching/sp-puzzle.h"

typedef struct
{
  SpPosition *position; /* the puzzle's, with the player's flag if that is what is wrong */
  int red_cell;         /* one that the player should not have taken for safe, or SP_NO_CELL */
  SpExplanation explanation;
} SpCorrection;

/* Both return NULL if the answer is right. For SP_TASK_MARK it is the int cells marked as @safe and
 * as @mines, none of which has a flag in the puzzle. For any other task it is one @cell. */
SpCorrection *sp_correction_new_for_marks (const SpPuzzle *puzzle, const GArray *safe,
                                           const GArray *mines);
SpCorrection *sp_correction_new_for_choice (const SpPuzzle *puzzle, int cell);
void sp_correction_free (SpCorrection *correction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpCorrection, sp_correction_free)
