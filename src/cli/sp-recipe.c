/* How to make boards. */

#include "cli/sp-recipe.h"

#include "cli/sp-option.h"
#include "core/sp-error.h"
#include "solver/generating/sp-no-guess.h"

gboolean
sp_recipe_read_seed (const char *text, guint64 *seed, GError **error)
{
  if (text == NULL)
    *seed = sp_random_pick_seed ();
  else if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return sp_option_fail (error, "--seed takes a whole number of 0 or more, not “%s”", text);

  return TRUE;
}

static gboolean
read_start (const char *text, SpSize size, int *start, GError **error)
{
  int x = size.width / 2, y = size.height / 2;

  if (text != NULL && !sp_read_coordinates (text, &x, &y))
    return sp_option_fail (error, "--first takes X,Y, not “%s”", text);

  *start = sp_size_get_cell (size, x, y);
  return *start != SP_NO_CELL ||
         sp_fail (error, SP_ERROR_INVALID, "--first %s is off the board, whose last cell is %d,%d",
                  text, size.width - 1, size.height - 1);
}

gboolean
sp_recipe_read (SpRecipe *recipe, const SpRecipeOptions *options, GError **error)
{
  /* In the order of their enumerations. */
  static const char *const safeties[] = { "area", "cell", NULL };
  static const char *const levels[] = { "any", "easy", "medium", "hard", NULL };
  guint safety = SP_SAFETY_AREA, level = 0;
  SpGrid grid = SP_GRID_SQUARE;

  if (options->level != NULL && !options->no_guess)
    return sp_option_fail (error, "--level needs --no-guess");

  if (!sp_option_read_grid (options->grid, &grid, error) ||
      !sp_option_read_choice ("--safe", options->safe, safeties, &safety, error) ||
      !sp_option_read_choice ("--level", options->level, levels, &level, error))
    return FALSE;

  recipe->bbbv = (SpBbbvRange){ 0 };
  if (options->bbbv != NULL && !sp_bbbv_range_parse (options->bbbv, &recipe->bbbv, NULL))
    return sp_option_fail (error, "--3bv takes MIN-MAX, MIN- or -MAX, not “%s”", options->bbbv);

  recipe->safety = safety;
  recipe->no_guess = options->no_guess ? SP_NO_GUESS_ANY + level : SP_NO_GUESS_OFF;
  return sp_recipe_read_seed (options->seed, &recipe->seed, error) &&
         sp_size_parse (options->size != NULL ? options->size : "expert", grid, &recipe->size,
                        error) &&
         read_start (options->first, recipe->size, &recipe->start, error);
}

gboolean
sp_recipe_read_mode (SpMode *mode, const SpRecipeOptions *options, GError **error)
{
  static const char *const modes[] = { SP_MODE_IDS, NULL };
  guint index = SP_MODE_CLASSIC;
  gboolean is_valid = sp_option_read_choice ("--mode", options->mode, modes, &index, error);

  *mode = index;
  return is_valid;
}

SpLayout *
sp_recipe_make (const SpRecipe *recipe, guint index, SpSolverProgressFunc progress, GError **error)
{
  g_autoptr (GError) failure = NULL;
  SpLayout *layout = sp_minelayer_lay (recipe, index, NULL, progress, NULL, &failure);

  if (g_error_matches (failure, SP_ERROR, SP_ERROR_LIMIT))
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (layout == NULL && sp_no_guess_is_sparse (recipe->size))
    sp_fail (error, SP_ERROR_GAVE_UP, "%s; try a lower level, or an ordinary board",
             failure->message);
  else if (layout == NULL)
    sp_fail (error, SP_ERROR_GAVE_UP, "%s; try %d mines, or an ordinary board", failure->message,
             sp_no_guess_suggest_mines (recipe->size));

  return layout;
}
