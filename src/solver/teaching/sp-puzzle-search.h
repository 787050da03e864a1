/* Makes puzzles without end. */

#pragma once

#include <gio/gio.h>

#include "solver/teaching/sp-puzzle.h"

typedef struct
{
  SpPattern pattern; /* not a grid's lesson, which has the puzzles of other patterns */

  /* How far to go from the bare pattern on a tiny board, at 0, towards SP_RATING_SPREAD: the
   * pattern among many numbers, and with more that follows from it. */
  int level;

  guint64 seed;
  SpGrid grid; /* one that the pattern is on */
} SpPuzzleOrder;

/* The order whose puzzles come nearest to @rating. */
SpPuzzleOrder sp_puzzle_order_for_rating (SpPattern pattern, int rating, guint64 seed);

/* The same order gives the same puzzle within one release. It fails only if it is cancelled. */
SpPuzzle *sp_puzzle_search (SpPuzzleOrder order, GCancellable *cancellable, GError **error);
