/* The unknown cells, in parts that can be played apart. Each component that touches no other
 * unopened cell and always holds equally many mines is one, and all the rest is another. */

#pragma once

#include "solver/counting/sp-risks.h"

typedef struct
{
  GArray *spots; /* of int, those that touch a clue first, in the order of their count */
  int mines;
  double log_layouts;
  gboolean is_sealed; /* FALSE for the rest */
} SpPart;

/* A new array of SpPart, none of them empty, with the rest last. Unless @risks are exact, there is
 * only the rest. */
GArray *sp_parts_new (const SpRisks *risks);
