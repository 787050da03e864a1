/* sapper-cli solve: prints the chance of a mine in each unopened cell. */

#include <stdio.h>

#include "cli/sp-advice.h"
#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-output.h"

static gboolean as_json;

static gboolean
solve (const SpInput *input, GError **error)
{
  g_autoptr (SpPosition) position = sp_input_dup_position (input, error);
  gboolean exact;
  g_autofree char *text =
    position != NULL ? sp_advice_solve (position, as_json ? input->file : NULL, &exact, error)
                     : NULL;

  if (text == NULL)
    return FALSE;

  if (!as_json && !exact)
    sp_output_complain ("%s: Too hard to solve exactly, so these are estimates", input->file);
  if (!as_json && !input->is_first)
    putchar ('\n');
  fputs (text, stdout);
  return TRUE;
}

static SpExit
run (char **operands)
{
  return sp_input_for_each (operands, solve);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each position" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_solve = {
  .name = "solve",
  .operands = "POSITION…",
  .summary = "Print the chance of a mine in each unopened cell",
  .details = "A position is the line WxHxM and then its rows: 0 to 8 are open, H is covered and F\n"
             "is a flag. Each line printed is X Y PROBABILITY; only a certainty is 0 or 1.",
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .options = options,
  .run = run,
};
