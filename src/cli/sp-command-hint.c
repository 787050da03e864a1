/* sapper-cli hint: prints the next step and why. */

#include <stdio.h>

#include "cli/sp-advice.h"
#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-output.h"

static gboolean as_json;

static void
print_json (const SpInput *input, const SpHint *hint, SpSize size)
{
  g_autoptr (JsonObject) object = sp_advice_hint_to_json (hint, size, input->file);

  sp_output_print_json (object);
}

static void
print_cells (const char *label, GArray *cells, SpSize size)
{
  if (cells->len == 0)
    return;

  fputs (label, stdout);
  for (guint i = 0; i < cells->len; i++)
    {
      int cell = g_array_index (cells, int, i);

      printf (" %d,%d", cell % size.width, cell / size.width);
    }
  putchar ('\n');
}

static void
print_text (const SpInput *input, const SpHint *hint, SpSize size)
{
  if (!input->is_alone)
    printf ("%s%s:\n", input->is_first ? "" : "\n", input->file);

  puts (hint->explanation.text[SP_NAMING_XY]);
  print_cells ("Safe:", hint->explanation.safe, size);
  print_cells ("Mines:", hint->explanation.mines, size);
  if (hint->kind == SP_HINT_GUESS)
    print_cells ("Guess:", hint->explanation.others, size);
}

static gboolean
give_hint (const SpInput *input, GError **error)
{
  g_autoptr (SpPosition) position = sp_input_dup_position (input, error);
  g_autoptr (SpHint) hint =
    position != NULL ? sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, NULL, error) : NULL;

  if (hint != NULL)
    (as_json ? print_json : print_text) (input, hint, position->size);

  return hint != NULL;
}

static SpExit
run (char **operands)
{
  return sp_input_for_each (operands, give_hint);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each position" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_hint = {
  .name = "hint",
  .operands = "POSITION…",
  .summary = "Print the next step in a position, and why",
  .details = "The step is a safe cell with its proof or, if no cell is safe, the best guess.",
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .options = options,
  .run = run,
};
