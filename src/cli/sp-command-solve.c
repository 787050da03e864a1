/* sapper-cli solve: prints the chance of a mine in each unopened cell. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-output.h"
#include "solver/counting/sp-probabilities.h"

static gboolean as_json;

/* Twelve digits, or all of them where twelve would round a doubt to a certainty. */
static void
format_probability (char text[G_ASCII_DTOSTR_BUF_SIZE], double probability)
{
  g_ascii_formatd (text, G_ASCII_DTOSTR_BUF_SIZE, "%.12g", probability);
  if (probability < 1 && g_str_equal (text, "1"))
    g_ascii_dtostr (text, G_ASCII_DTOSTR_BUF_SIZE, probability);
}

static void
print_cells (const SpPosition *position, const SpProbabilities *probabilities)
{
  int width = position->size.width;
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "";
  double last = -1;

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      const char *comma = last >= 0 ? "," : "";

      if (sp_cell_is_number (position->cells[cell]) || position->cells[cell] == SP_CELL_HIT)
        continue;

      /* All the cells away from the numbers share one value. */
      if (probabilities->cells[cell] != last)
        format_probability (text, probabilities->cells[cell]);
      last = probabilities->cells[cell];

      if (as_json)
        printf ("%s[%d,%d,%s]", comma, cell % width, cell / width, text);
      else
        printf ("%d %d %s\n", cell % width, cell / width, text);
    }
}

/* The cells are streamed into the object: as JSON nodes, a million would fill the memory. */
static void
print_json (const SpInput *input, const SpPosition *position, const SpProbabilities *probabilities,
            double ms)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *head = NULL;

  json_object_set_string_member (object, "file", input->file);
  json_object_set_boolean_member (object, "exact", probabilities->exact);
  json_object_set_double_member (object, "ms", ms);
  head = sp_output_format_json (object);

  printf ("%.*s,\"cells\":[", (int) strlen (head) - 1, head);
  print_cells (position, probabilities);
  puts ("]}");
}

static gboolean
solve (const SpInput *input, GError **error)
{
  g_autoptr (SpPosition) position = sp_input_dup_position (input, error);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (SpProbabilities) probabilities =
    position != NULL ? sp_probabilities_new (position, NULL, error) : NULL;

  if (probabilities == NULL)
    return FALSE;

  if (as_json)
    {
      print_json (input, position, probabilities, g_timer_elapsed (timer, NULL) * 1000);
      return TRUE;
    }

  if (!probabilities->exact)
    sp_output_complain ("%s: Too hard to solve exactly, so these are estimates", input->file);
  if (!input->is_first)
    putchar ('\n');
  print_cells (position, probabilities);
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
