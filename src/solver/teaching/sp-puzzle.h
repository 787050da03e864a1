/* A puzzle: a position of a real layout, a task in it, and the solution. */

#pragma once

#include "core/sp-layout.h"
#include "solver/proving/sp-explanation.h"

/* How far a puzzle's rating may lie above that of its pattern. */
#define SP_RATING_SPREAD 300

/* All but the first are answered by one move, on any of the puzzle's targets. */
typedef enum
{
  SP_TASK_MARK,   /* every cell that can be decided, which may be none */
  SP_TASK_SAFEST, /* choose the best guess */
  SP_TASK_TOSS,   /* choose a cell of the 50/50 */
  SP_TASK_NUMBER, /* open a cell that will show a given number, with every mine flagged */
  SP_TASK_UNFLAG, /* take away the wrong flag */
  SP_TASK_CHORD,  /* chord a finished number */
} SpTask;

typedef struct
{
  SpPattern pattern;
  SpTask task;
  int rating; /* 0 for a pattern that has none */
  SpLayout *layout;
  SpPosition *position;
  SpExplanation solution; /* for SP_TASK_MARK, its safe cells and mines are the answer */
  GArray *targets;        /* of int cells */
  GArray *safest;         /* likewise: those of the lowest risk, if the pattern is a guess */
} SpPuzzle;

/* The puzzle of @pattern in @position, which is a small one of @layout. Returns NULL unless it
 * makes a good one: the pattern is the easiest way on, nothing after it takes a later lesson, and
 * some cell stays undecided. */
SpPuzzle *sp_puzzle_new (SpPattern pattern, const SpLayout *layout, const SpPosition *position);
void sp_puzzle_free (SpPuzzle *puzzle);

/* Whether the answer is a cell to guess at. */
static inline gboolean
sp_puzzle_is_a_guess (const SpPuzzle *puzzle)
{
  return puzzle->task == SP_TASK_SAFEST || puzzle->task == SP_TASK_TOSS;
}

/* The number that SP_TASK_NUMBER asks for. */
static inline int
sp_puzzle_get_number (const SpPuzzle *puzzle)
{
  return puzzle->layout->cells[sp_ints_get (puzzle->targets, 0)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPuzzle, sp_puzzle_free)
