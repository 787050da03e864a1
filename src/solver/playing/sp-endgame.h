/* Perfect play where few layouts are left. */

#pragma once

#include "solver/playing/sp-part.h"

typedef struct
{
  int best;       /* the spot that wins the most layouts; the safest of those that do */
  double win;     /* the chance of clearing the part from there */
  double own_win; /* the same from another spot */
} SpEndgame;

/* Searches @part, and adds to the work of @risks. @own is one of its spots, or 0. Returns FALSE if
 * the search would be too long. */
gboolean sp_endgame_search (SpEndgame *endgame, SpRisks *risks, const SpPart *part, int own);
