/* The unknown cells next to clues, arranged for counting.
 *
 * Cells that touch the same clues are interchangeable and form a "box". Boxes that are linked
 * through clues form a "component", which depends on the others only through the mine count. */

#pragma once

#include "solver/counting/sp-arena.h"
#include "solver/counting/sp-knowledge.h"

/* The most clues that may be open, with some of their boxes counted and some not, at one time. */
#define SP_MAX_OPEN_CLUES 21

typedef struct
{
  int spot;
  guint8 need;
  guint8 size; /* its unknown neighbours */
  guint8 room; /* during a walk through the boxes, those not yet passed; otherwise the size */
  guint8 slot; /* likewise, its place among the open clues */
  int n_boxes;
  int boxes[8];
} SpClue;

typedef struct
{
  int spot;     /* of its first clue */
  guint8 cells; /* a mask of that spot's neighbours */
  guint8 size;
  guint8 n_clues;
  guint8 ordered;
  int clues[8];
  double risk; /* of each of its cells, once counted */
} SpBox;

typedef struct
{
  int *boxes; /* in an order that keeps few clues open */
  int n_boxes;
  int n_cells;
  int width; /* the most clues that are open at once in that order */
} SpComponent;

typedef struct
{
  int *index; /* by spot: 1 + the index of its clue, -1 - the index of its box, or 0 */
  SpClue *clues;
  int n_clues;
  SpBox *boxes;
  int n_boxes;
  SpComponent *components;
  int n_components;
} SpFrontier;

/* Arranges the neighbours of @clues. The index of @frontier must be all zero. */
void sp_frontier_build (SpFrontier *frontier, const SpKnowledge *knowledge, const int *clues,
                        int n_clues, SpArena *arena);

/* Empties @frontier and zeroes its index, at a cost that does not grow with the knowledge. */
void sp_frontier_reset (SpFrontier *frontier, const SpKnowledge *knowledge);

/* The box of the unknown @spot, or NULL if it touches none of the clues. */
static inline SpBox *
sp_frontier_get_box (const SpFrontier *frontier, int spot)
{
  return frontier->index[spot] < 0 ? &frontier->boxes[-1 - frontier->index[spot]] : NULL;
}
