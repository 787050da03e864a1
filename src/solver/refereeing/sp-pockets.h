/* Tells a forced guess from a needless one.
 *
 * A guess is forced when no cell is provably safe, or when it lies in a sealed pocket. A pocket is
 * a largest group of undecided cells, linked by being neighbours or by sharing an open number. It
 * is sealed when no unopened, provably safe cell touches it and every layout gives it equally many
 * mines: then nothing that is found elsewhere can help there.
 *
 * The @risks of each function hold a count of the whole board with all the evidence. Unless that is
 * exact, no pocket is found to be sealed. */

#pragma once

#include "solver/counting/sp-risks.h"

/* What it is to open a cell. Of several cells, the last kind that any has stands for all. */
typedef enum
{
  SP_OPEN_SAFE,
  SP_OPEN_FORCED,
  SP_OPEN_NEEDLESS,
  SP_OPEN_MINE,
} SpOpenKind;

/* Judges the opening of @cells, which are one cell or lie around one number, and adds to the work
 * of @risks. @safest may be NULL. It gets the safest cell of their pocket if only that makes the
 * guess forced, and otherwise SP_NO_CELL. */
SpOpenKind sp_pockets_judge (SpRisks *risks, const int *cells, int n_cells, int *safest);

/* Every cell where a guess is forced, as a new array of int in reading order. */
GArray *sp_pockets_list_forced (const SpRisks *risks);
