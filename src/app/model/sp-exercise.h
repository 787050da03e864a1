/* One puzzle being tried, on a session of its own that nothing saves. To open a cell marks it as
 * safe, since its number would change the puzzle; a flag is a flag.
 *
 * Properties: "pencil" (boolean): moves draw pencil signs, which go when it is switched off.
 *
 * Signals:
 *
 *   void changed (SpExercise *exercise)                    the state or a mark
 *   void marked (SpExercise *exercise, int cell)           that cell's mark or pencil sign
 *   void refused (SpExercise *exercise)                    a move that the task has no use for
 *   void answered (SpExercise *exercise, gboolean is_right)
 *     The first answer, before the state changes. To be shown the solution is a wrong one. */

#pragma once

#include "app/model/sp-session.h"
#include "solver/teaching/sp-puzzle.h"

#define SP_TYPE_EXERCISE (sp_exercise_get_type ())
G_DECLARE_FINAL_TYPE (SpExercise, sp_exercise, SP, EXERCISE, GObject)

/* In the last two the scene has an explanation, which any click puts away. */
typedef enum
{
  SP_EXERCISE_TRYING,
  SP_EXERCISE_HINTED, /* an area is outlined, until the next mark */
  SP_EXERCISE_SOLVED,
  SP_EXERCISE_CORRECTED,
  SP_EXERCISE_EXPLAINED,
} SpExerciseState;

SpExercise *sp_exercise_new (SpScene *scene, SpTimeSource time);

/* For the player's input and Flag Mode. */
SpSession *sp_exercise_get_session (SpExercise *self);

/* Takes @puzzle. Of @rules it keeps those of the buttons. In a lesson's example, the numbers that
 * the lesson speaks of are ringed. */
void sp_exercise_start (SpExercise *self, SpPuzzle *puzzle, SpRules rules, gboolean is_example);

const SpPuzzle *sp_exercise_get_puzzle (SpExercise *self);
SpExerciseState sp_exercise_get_state (SpExercise *self);
gboolean sp_exercise_is_solved (SpExercise *self);
gboolean sp_exercise_has_marks (SpExercise *self);
gboolean sp_exercise_get_pencil (SpExercise *self);

/* Whether a hint, the solution or sp_exercise_note_aid() came before the first answer. */
gboolean sp_exercise_was_aided (SpExercise *self);
void sp_exercise_note_aid (SpExercise *self);

/* Takes the marks for the answer. */
void sp_exercise_check (SpExercise *self);

/* Outlines where to look: around a cell, which is SP_NO_CELL if nothing is left to find. */
void sp_exercise_hint (SpExercise *self);
int sp_exercise_get_hinted (SpExercise *self);

void sp_exercise_explain (SpExercise *self);

/* Puts away a hint, a correction or the solution. */
void sp_exercise_resume (SpExercise *self);
