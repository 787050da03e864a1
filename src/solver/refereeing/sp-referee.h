/* The rules of Fair and Strict, for the window and the command line alike. The referee looks at a
 * move before it is played, and has the hidden mines drawn again if they would give it the wrong
 * outcome:
 *
 *   the move opens     Fair     Strict
 *   only safe cells    safe     safe
 *   a provable mine    loses    loses
 *   a forced guess     safe     safe      where some layout allows that
 *   a needless guess   chance   loses
 *
 * Where the position is too hard to count, every guess is taken for a forced one. */

#pragma once

#include "core/sp-game.h"
#include "solver/sp-work.h"

/* All that decides one move. It shares nothing that changes, so a thread may take it away. */
typedef struct _SpReferee SpReferee;

/* For @move in @game, the @index-th of those played from @seed. Returns NULL if the move is to be
 * played as it is, whatever the solver would find. */
SpReferee *sp_referee_new (const SpGame *game, SpEvent move, guint64 seed, guint index);

/* Likewise for a guess at the covered @cell of a position without a game. */
SpReferee *sp_referee_new_for_guess (SpMode mode, const SpPosition *seen, SpLayout *layout,
                                     int cell, SpRandom random);
void sp_referee_free (SpReferee *referee);

/* The layout to play the move on: the one that there was, or else a redraw. If it is cancelled, the
 * result is still a layout that fits. */
SpLayout *sp_referee_decide (const SpReferee *referee, GCancellable *cancellable);

/* The same layout, or NULL if it cannot be had within about a millisecond. */
SpLayout *sp_referee_decide_quickly (const SpReferee *referee);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpReferee, sp_referee_free)
