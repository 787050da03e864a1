/* The one judgement of a guess, for the hint, the verdict, the coach, the lessons and the automatic
 * player. The @risks of each function hold a count of the whole board. Each settles what that has
 * proved, and adds to its work. */

#pragma once

#include "solver/counting/sp-risks.h"

/* A smaller difference between two chances may not show in their percentages. */
#define SP_NOTABLY_BETTER 0.001

#define SP_NOT_SEARCHED (-1)

typedef enum
{
  SP_GUESS_PLAIN,
  SP_GUESS_TOSS,   /* its whole risk is that of a 50/50 that nothing can resolve */
  SP_GUESS_SEALED, /* no move elsewhere can help there */
  SP_GUESS_MUTE,   /* it can tell nothing */
} SpGuessKind;

typedef struct
{
  int cell;
  SpGuessKind kind;
  double risk;
  double win; /* the chance of winning the game from there by the best play, or SP_NOT_SEARCHED */
} SpGuess;

typedef struct
{
  SpGuess own;
  SpGuess better; /* the same, unless the solver can tell that another is notably better */

  /* By how much: in the chance of clearing those cells if they were searched, or else in risk. */
  double shortfall;
} SpJudgement;

/* Returns a spot, where no cell is certainly safe and some may be. */
int sp_guess_choose (SpRisks *risks);

/* The same guess with all that can be said of it, which may take longer. */
SpGuess sp_guess_find_best (SpRisks *risks);

/* Judges the opening of @cell, which is a forced guess. */
SpJudgement sp_guess_judge (SpRisks *risks, int cell);
