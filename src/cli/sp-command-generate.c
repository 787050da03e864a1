/* sapper-cli generate: prints boards. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "cli/sp-recipe.h"
#include "formats/sp-formats.h"

static SpRecipeOptions recipe_options;
static char *count_option;

static SpExit
run (char **operands)
{
  g_autoptr (GError) error = NULL;
  SpRecipe recipe;
  guint count = 1;

  if (!sp_option_read_number ("--count", count_option, 1, G_MAXINT, &count, &error) ||
      !sp_recipe_read (&recipe, &recipe_options, &error))
    return sp_command_fail (error);

  for (guint i = 0; i < count && sp_output_is_open (); i++)
    {
      g_autoptr (SpLayout) layout = sp_recipe_make (&recipe, i, sp_output_show_progress, &error);
      g_autofree char *text = NULL;

      sp_output_show_progress (1, NULL);
      if (layout == NULL)
        return sp_command_fail (error);

      text = sp_board_to_text (layout);
      fputs (text, stdout);
    }

  return SP_EXIT_DONE;
}

static const GOptionEntry options[] = {
  SP_OPTION_SIZE (recipe_options),
  SP_OPTION_GRID (recipe_options),
  SP_OPTION_FIRST (recipe_options),
  SP_OPTION_SAFE (recipe_options),
  SP_OPTION_NO_GUESS (recipe_options),
  SP_OPTION_LEVEL (recipe_options),
  SP_OPTION_BBBV (recipe_options),
  SP_OPTION_SEED (recipe_options),
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_option, "How many boards (default: 1)", "N" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_generate = {
  .name = "generate",
  .summary = "Print new boards",
  .details = "A board is the line WxHxM and then its rows: * is a mine, . is safe, and o is the\n"
             "safe cell to start on. Any grid but the square one is named after the size.",
  .options = options,
  .run = run,
};
