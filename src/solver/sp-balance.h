/* Joins the components, and the free cells that touch no clue, through the mine count. */

#pragma once

#include "solver/sp-tally.h"

typedef struct
{
  double free_risk;
  double log_layouts; /* the logarithm of the number of layouts of all these cells */
  gboolean exact;
} SpBalance;

/* Sets the weights of @tallies, given that they and @n_free other cells hold @mines. Returns FALSE
 * if they cannot. */
gboolean sp_balance (SpBalance *balance, SpTally *tallies, int n_tallies, int n_free, int mines,
                     SpArena *arena);
