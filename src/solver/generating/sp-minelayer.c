/* Laying the mines at the first open. */

#include "solver/generating/sp-minelayer.h"

#include "solver/generating/sp-no-guess.h"

gboolean
sp_minelayer_prepare (const SpGame *game, SpEvent move, guint64 seed, SpRecipe *recipe)
{
  const SpRecord *record = sp_game_get_record (game);
  SpRules rules = sp_record_get_rules (record);

  if (!sp_game_needs_layout (game, move))
    return FALSE;

  *recipe = (SpRecipe){ sp_record_get_size (record), sp_record_locate (record, move), rules.safety,
                        rules.no_guess, seed };
  return TRUE;
}

SpLayout *
sp_minelayer_lay (const SpRecipe *recipe, guint index, GCancellable *cancellable,
                  SpSolverProgressFunc progress, gpointer user_data, GError **error)
{
  SpRandom random = sp_random_init (recipe->seed, index);

  if (!sp_recipe_needs_search (recipe))
    return sp_layout_new_random (recipe->size, recipe->start, recipe->safety, &random);

  return sp_no_guess_generate (recipe->size, recipe->start, recipe->safety, recipe->no_guess,
                               index == 0 ? recipe->seed : sp_random_next (&random), cancellable,
                               progress, user_data, error);
}
