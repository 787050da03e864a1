/* sapper-cli hint: prints the next step and why. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-output.h"
#include "solver/proving/sp-hint.h"

static gboolean as_json;

static JsonArray *
steps_to_json (const GPtrArray *steps, SpSize size)
{
  static const char *const kinds[] = {
    [SP_STEP_DEDUCE] = "deduce",
    [SP_STEP_SUPPOSE] = "suppose",
    [SP_STEP_CONFLICT] = "conflict",
  };
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < steps->len; i++)
    {
      const SpStep *step = steps->pdata[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "kind", kinds[step->kind]);
      sp_output_set_cells (object, "numbers", step->numbers, size);
      json_object_set_boolean_member (object, "uses_count", step->uses_count);
      sp_output_set_cells (object, "safe", step->safe, size);
      sp_output_set_cells (object, "mines", step->mines, size);
      json_object_set_string_member (object, "text", step->text[SP_NAMING_XY]);
      json_array_add_object_element (list, object);
    }

  return list;
}

static void
print_json (const SpInput *input, const SpHint *hint, SpSize size)
{
  const SpExplanation *explanation = &hint->explanation;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "file", input->file);
  sp_output_set_cells (object, "safe", explanation->safe, size);
  sp_output_set_cells (object, "mines", explanation->mines, size);
  sp_output_set_cells (object, "because", explanation->because, size);
  json_object_set_boolean_member (object, "uses_count", explanation->uses_count);

  if (hint->kind == SP_HINT_GUESS)
    {
      sp_output_set_cell (object, "guess", hint->guess, size);
      json_object_set_double_member (object, "risk", hint->risk);
    }
  else
    {
      json_object_set_null_member (object, "guess");
      json_object_set_null_member (object, "risk");
    }

  json_object_set_boolean_member (object, "exact", hint->exact);
  json_object_set_string_member (object, "title", explanation->title);
  json_object_set_string_member (object, "text", explanation->text[SP_NAMING_XY]);
  json_object_set_string_member (object, "pattern", sp_pattern_get_id (explanation->pattern));
  sp_output_set_cells (object, "given", explanation->given, size);
  json_object_set_array_member (object, "steps", steps_to_json (explanation->steps, size));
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
