/* Laying the mines at the first open. */

#include "solver/generating/sp-minelayer.h"

#include <glib/gi18n.h>

#include "core/sp-board-metrics.h"
#include "core/sp-error.h"
#include "core/sp-ints.h"
#include "solver/generating/sp-no-guess.h"

/* What the search for a range of 3BV may draw: some 40,000 Expert boards, in under a second. */
#define CELLS_TO_DRAW 20000000
#define CELLS_FOR_A_DRAW 20 /* what a board costs besides its cells */
#define NO_GUESS_BOARDS_TO_DRAW 300

/* Enough to tell the usual range, which leaves out a twentieth at each end. */
#define BOARDS_FOR_USUAL 1000
#define UNUSUAL_PART 20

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

static int
get_bbbv (const SpLayout *layout)
{
  g_autofree SpRegions *regions = sp_regions_new (layout);

  return sp_regions_get_bbbv (regions);
}

static void
refuse_range (SpBbbvRange range, GArray *seen, GError **error)
{
  guint margin = seen->len / UNUSUAL_PART;

  g_array_sort (seen, sp_ints_compare);
  sp_fail (error, SP_ERROR_LIMIT,
           range.min > range.max
             ? _ ("That range of 3BV is empty. Such boards usually have %d to %d")
             : _ ("No board was found in that range of 3BV. Such boards usually have %d to %d"),
           sp_ints_get (seen, margin), sp_ints_get (seen, seen->len - 1 - margin));
}

/* Draws boards until one fits, so that each in the range is as likely as any other. */
static SpLayout *
draw_in_range (const SpRecipe *recipe, SpNoGuess no_guess, SpRandom *random,
               GCancellable *cancellable, SpSolverProgressFunc progress, gpointer user_data,
               GError **error)
{
  g_autoptr (GArray) seen = sp_ints_new ();
  SpBbbvRange range = recipe->bbbv;
  int n_draws = CELLS_TO_DRAW / (sp_size_get_cells (recipe->size) + CELLS_FOR_A_DRAW);

  if (no_guess != SP_NO_GUESS_OFF)
    n_draws = MIN (n_draws, NO_GUESS_BOARDS_TO_DRAW);
  if (range.min > range.max)
    n_draws = MIN (n_draws, BOARDS_FOR_USUAL);

  for (int i = 0; i < n_draws; i++)
    {
      g_autoptr (SpLayout) layout =
        no_guess == SP_NO_GUESS_OFF
          ? sp_layout_new_random (recipe->size, recipe->start, recipe->safety, random)
          : sp_no_guess_generate (recipe->size, recipe->start, recipe->safety, no_guess,
                                  sp_random_next (random), cancellable, NULL, NULL, error);
      int bbbv;

      if (layout == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      bbbv = get_bbbv (layout);
      if (bbbv >= range.min && bbbv <= range.max)
        return g_steal_pointer (&layout);

      if (seen->len < BOARDS_FOR_USUAL)
        g_array_append_val (seen, bbbv);
      if (progress != NULL && (i + 1) * 100 / n_draws > i * 100 / n_draws)
        progress ((double) i / n_draws, user_data);
    }

  refuse_range (range, seen, error);
  return NULL;
}

/* No-guess boards are slow to draw, so ordinary ones first show that the range can be reached. */
static SpLayout *
lay_in_range (const SpRecipe *recipe, SpRandom *random, GCancellable *cancellable,
              SpSolverProgressFunc progress, gpointer user_data, GError **error)
{
  gboolean is_ordinary = recipe->no_guess == SP_NO_GUESS_OFF;
  g_autoptr (SpLayout) ordinary = draw_in_range (recipe, SP_NO_GUESS_OFF, random, cancellable,
                                                 is_ordinary ? progress : NULL, user_data, error);

  if (ordinary == NULL || is_ordinary)
    return g_steal_pointer (&ordinary);

  return draw_in_range (recipe, recipe->no_guess, random, cancellable, progress, user_data, error);
}

SpLayout *
sp_minelayer_lay (const SpRecipe *recipe, guint index, GCancellable *cancellable,
                  SpSolverProgressFunc progress, gpointer user_data, GError **error)
{
  SpRandom random = sp_random_init (recipe->seed, index);

  if (sp_bbbv_range_is_set (recipe->bbbv))
    return lay_in_range (recipe, &random, cancellable, progress, user_data, error);
  if (recipe->no_guess == SP_NO_GUESS_OFF)
    return sp_layout_new_random (recipe->size, recipe->start, recipe->safety, &random);

  return sp_no_guess_generate (recipe->size, recipe->start, recipe->safety, recipe->no_guess,
                               index == 0 ? recipe->seed : sp_random_next (&random), cancellable,
                               progress, user_data, error);
}

gboolean
sp_minelayer_check_range (SpRecipe recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpLayout) layout = NULL;

  if (!sp_bbbv_range_is_set (recipe.bbbv))
    return TRUE;

  recipe.start = sp_size_get_centre (recipe.size);
  recipe.no_guess = SP_NO_GUESS_OFF;
  layout = sp_minelayer_lay (&recipe, 0, cancellable, NULL, NULL, error);
  return layout != NULL;
}
