/* The next step in a position, with the simplest proof nearest the last move. */

#pragma once

#include "solver/playing/sp-guess.h"
#include "solver/proving/sp-explanation.h"
#include "solver/sp-work.h"

typedef enum
{
  SP_HINT_SAFE,       /* open the safe cells */
  SP_HINT_MINES,      /* flag the mines, at least one of which has no flag yet */
  SP_HINT_WRONG_FLAG, /* some of the safe cells carry a flag: remove it, then open them */
  SP_HINT_GUESS,      /* nothing is safe: open the guess, removing its flag if it has one */
  SP_HINT_DONE,       /* every unopened cell is a mine */
} SpHintKind;

typedef struct
{
  SpHintKind kind;
  int near;         /* the cell to look near; SP_NO_CELL only for SP_HINT_DONE */
  int guess;        /* for SP_HINT_GUESS, also the one dotted cell; otherwise SP_NO_CELL */
  double risk;      /* of the guess */
  double win;       /* after the guess, or SP_NOT_SEARCHED */
  gboolean exact;   /* FALSE if the risk is an estimate, and a safe cell may have been missed */
  gboolean is_free; /* the mode makes the guess safe, and its risk is that in Classic */
  SpExplanation explanation;
} SpHint;

/* @last_move may be SP_NO_CELL. Fails with SP_ERROR_IMPOSSIBLE like sp_probabilities_new(), but
 * reads a board of over 2,000 cells only as far from @last_move as it must, and so may miss a
 * contradiction elsewhere. */
SpHint *sp_hint_new (const SpPosition *position, int last_move, SpHintStyle style,
                     GCancellable *cancellable, GError **error);

/* The same for a game in Fair or Strict, where a forced guess is free. @undone is a cell that an
 * undo has covered, or SP_NO_CELL. SP_HINT_ONE_STEP offers a sealed pocket beside @last_move even
 * if a cell elsewhere is safe. */
SpHint *sp_hint_new_fair (const SpPosition *position, int last_move, int undone, SpHintStyle style,
                          GCancellable *cancellable, GError **error);

/* If @hint is a guess, has it tell how the player's own at @cell would fare. */
void sp_hint_compare (SpHint *hint, const SpPosition *position, int cell,
                      GCancellable *cancellable);

void sp_hint_free (SpHint *hint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpHint, sp_hint_free)
