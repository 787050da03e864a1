/* Joins the components, and the free cells that touch no clue, through the mine count. */

#pragma once

#include "solver/counting/sp-component-count.h"

typedef struct
{
  double free_risk;
  double log_layouts; /* the logarithm of the number of layouts of all these cells */
  gboolean exact;

  const struct _SpScales *scales; /* in the arena */
} SpWeighting;

/* Sets the weights of @counts, given that they and @n_free other cells hold @mines. Returns FALSE
 * if they cannot. */
gboolean sp_mine_count_weights_set (SpWeighting *weighting, SpComponentCount *counts, int n_counts,
                                    int n_free, int mines, SpArena *arena);

/* Shares out the mines as a layout that is drawn uniformly would: stores in @mines those of each of
 * the @counts that were weighed, and returns those of the free cells. Returns -1 if every way to
 * share them was too unlikely to be kept. */
int sp_mine_count_weights_draw (const SpWeighting *weighting, const SpComponentCount *counts,
                                int n_counts, SpRandom *random, int *mines);
