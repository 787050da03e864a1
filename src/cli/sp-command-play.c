/* sapper-cli play: plays moves from standard input. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "cli/sp-protocol.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"

static SpRecipeOptions recipe_options;
static char *chord_option;
static gboolean auto_flag;

static gboolean
check_board_is_alone (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    return sp_option_fail (error,
                           "The board must be in a file, as standard input carries the moves");
  if (recipe_options.size != NULL || recipe_options.grid != NULL || recipe_options.safe != NULL ||
      recipe_options.no_guess || recipe_options.level != NULL || recipe_options.bbbv != NULL ||
      (recipe_options.seed != NULL && recipe_options.mode == NULL))
    return sp_option_fail (error, "Give either a board or options that make one, not both");

  return TRUE;
}

static SpLayout *
load_board (const char *path, GError **error)
{
  g_autoptr (GPtrArray) documents =
    check_board_is_alone (path, error) ? sp_formats_load_path (path, error) : NULL;
  const SpDocument *document = documents != NULL ? documents->pdata[0] : NULL;

  if (document == NULL)
    return NULL;
  if (document->layout == NULL)
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED, "%s: It does not say where the mines are", path);
      return NULL;
    }

  sp_input_tell_notes (&(SpInput){ document, path, .is_alone = TRUE });
  if (documents->len > 1)
    sp_output_complain ("%s: Playing the first of its %u boards", path, documents->len);

  return sp_layout_ref (document->layout);
}

/* Reads a line without its end, keeping only as much as shows that it is too long. */
static gboolean
read_line (GString *line)
{
  int c;

  g_string_truncate (line, 0);
  while ((c = getchar ()) != EOF && c != '\n')
    if (line->len <= SP_PROTOCOL_MAX_LINE)
      g_string_append_c (line, c);

  return c != EOF || line->len > 0;
}

static void
converse (SpRecipe recipe, SpRules rules, SpLayout *board)
{
  g_autoptr (SpProtocol) protocol = sp_protocol_new (recipe, rules, board);
  g_autoptr (GString) line = g_string_new (NULL);

  while (sp_output_is_open () && read_line (line))
    {
      g_autofree char *answer = sp_protocol_answer (protocol, line->str, line->len);

      fputs (answer, stdout);
      sp_output_flush ();
    }
}

static SpExit
run (char **operands)
{
  static const char *const chord_rules[] = { "exact", "at-least", NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (SpLayout) board = NULL;
  guint chord = SP_CHORD_EXACT;
  SpRecipe recipe;
  SpMode mode;

  if (!sp_option_read_choice ("--chord", chord_option, chord_rules, &chord, &error) ||
      !sp_recipe_read_mode (&mode, &recipe_options, &error) ||
      !sp_recipe_read (&recipe, &recipe_options, &error))
    return sp_command_fail (error);

  if (operands[0] != NULL && (board = load_board (operands[0], &error)) == NULL)
    return sp_command_fail (error);
  if (!sp_minelayer_check_range (recipe, NULL, &error))
    return sp_command_fail (error);

  converse (recipe, (SpRules){ recipe.safety, recipe.no_guess, chord, auto_flag, .mode = mode },
            board);
  return SP_EXIT_DONE;
}

static const GOptionEntry options[] = {
  SP_OPTION_SIZE (recipe_options),
  SP_OPTION_GRID (recipe_options),
  SP_OPTION_SAFE (recipe_options),
  SP_OPTION_NO_GUESS (recipe_options),
  SP_OPTION_LEVEL (recipe_options),
  SP_OPTION_BBBV (recipe_options),
  SP_OPTION_MODE (recipe_options),
  SP_OPTION_SEED (recipe_options),
  { "chord", 0, 0, G_OPTION_ARG_FILENAME, &chord_option,
    "The flags that a chord needs: as many as the number (the default), or more too",
    "exact|at-least" },
  { "auto-flag", 0, 0, G_OPTION_ARG_NONE, &auto_flag,
    "Let a chord flag a number's neighbours when all must be mines" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_play = {
  .name = "play",
  .operands = "[BOARD]",
  .summary = "Play moves from standard input",
  .details =
    "Each line is open X Y, flag X Y, chord X Y, undo, redo, show, new, mines, hint or solve.\n"
    "A move is answered at once with the state and the cells that changed, as in\n"
    "“playing 4,2=1”.",
  .max_operands = 1,
  .options = options,
  .run = run,
};
