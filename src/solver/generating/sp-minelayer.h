/* The step before a move is played, for the window and the command line alike: if the move opens
 * the first cell, the mines are laid around it. */

#pragma once

#include "core/sp-game.h"
#include "solver/generating/sp-bbbv-range.h"
#include "solver/sp-work.h"

/* All that decides where the mines go. A plain value, which a thread may take away. */
typedef struct
{
  SpSize size;
  int start;
  SpSafety safety;
  SpNoGuess no_guess;
  guint64 seed;
  SpBbbvRange bbbv;
} SpRecipe;

/* Whether @move needs mines laid before @game can play it. If so, it fills in @recipe, with no
 * range of 3BV. */
gboolean sp_minelayer_prepare (const SpGame *game, SpEvent move, guint64 seed, SpRecipe *recipe);

/* The @index-th board of @recipe; a game gets the first. Only a search takes long or can fail: that
 * for a no-guess board as sp_no_guess_generate() does, and that for a range of 3BV with
 * SP_ERROR_LIMIT and the usual range. @progress may be NULL. */
SpLayout *sp_minelayer_lay (const SpRecipe *recipe, guint index, GCancellable *cancellable,
                            SpSolverProgressFunc progress, gpointer user_data, GError **error);

/* Fails likewise unless an ordinary board from the centre can meet any range of @recipe. */
gboolean sp_minelayer_check_range (SpRecipe recipe, GCancellable *cancellable, GError **error);

static inline gboolean
sp_recipe_needs_search (const SpRecipe *recipe)
{
  return recipe->no_guess != SP_NO_GUESS_OFF || sp_bbbv_range_is_set (recipe->bbbv);
}
