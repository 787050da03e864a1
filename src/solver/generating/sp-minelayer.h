/* The step before a move is played, for the window and the command line alike: if the move opens
 * the first cell, the mines are laid around it. */

#pragma once

#include "core/sp-game.h"
#include "solver/sp-work.h"

/* All that decides where the mines go. A plain value, which a thread may take away. */
typedef struct
{
  SpSize size;
  int start;
  SpSafety safety;
  SpNoGuess no_guess;
  guint64 seed;
} SpRecipe;

/* Whether @move needs mines laid before @game can play it. If so, it fills in @recipe. */
gboolean sp_minelayer_prepare (const SpGame *game, SpEvent move, guint64 seed, SpRecipe *recipe);

/* The @index-th board of @recipe; a game gets the first. Only the search for a no-guess board takes
 * long or can fail, as sp_no_guess_generate() does. @progress may be NULL. */
SpLayout *sp_minelayer_lay (const SpRecipe *recipe, guint index, GCancellable *cancellable,
                            SpSolverProgressFunc progress, gpointer user_data, GError **error);

static inline gboolean
sp_recipe_needs_search (const SpRecipe *recipe)
{
  return recipe->no_guess != SP_NO_GUESS_OFF;
}
