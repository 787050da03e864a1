/* Chooses a guess. */

#pragma once

#include "solver/counting/sp-risks.h"

typedef enum
{
  SP_GUESS_SAFEST, /* the most promising of the cells with the lowest risk */
  SP_GUESS_TO_WIN, /* a riskier cell too, if it tells enough more */
} SpGuessAim;

/* Returns a spot, given the @risks of the whole board with no cell that is certainly safe and some
 * that may be. */
int sp_guess_choose (const SpRisks *risks, SpGuessAim aim);

/* Whether @spot is one of two cells that hold one mine at most, and that no number will ever tell
 * apart. */
gboolean sp_guess_is_coin_toss (const SpRisks *risks, int spot);
