/* The layouts that fit a position and give a move a certain outcome: how many there are, and one of
 * them at random. @risks hold a count of the whole board with all the evidence. */

#pragma once

#include "core/sp-layout.h"
#include "solver/counting/sp-risks.h"

/* That all of some cells be safe, or that at least one be a mine. */
typedef struct
{
  int cells[8];
  int n_cells;
  gboolean has_mine;
} SpWish;

/* The share of the layouts in which all of @cells are safe: 0 only if that is proven. Where they
 * cannot be counted, the riskiest cell stands for all. */
double sp_redraw_get_chance_safe (const SpRisks *risks, const int *cells, int n_cells);

/* Draws a layout to take the place of @old, uniformly among those that grant @wish. It is stored in
 * @layout if the result is SP_COUNT_DONE. */
SpCountResult sp_redraw_whole (const SpRisks *risks, const SpLayout *old, const SpWish *wish,
                               SpRandom *random, SpLayout **layout);

/* For where that is too hard: the cells along the numbers stay as they are in @old, but for as few
 * as need be around the wish. Returns NULL if it finds no such layout. */
SpLayout *sp_redraw_near (const SpRisks *risks, const SpLayout *old, const SpWish *wish,
                          SpRandom *random);
