/* Hints and probabilities as they are printed. */

#include "cli/sp-advice.h"

#include "cli/sp-output.h"
#include "solver/counting/sp-probabilities.h"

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

JsonObject *
sp_advice_hint_to_json (const SpHint *hint, SpSize size, const char *file)
{
  const SpExplanation *explanation = &hint->explanation;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "file", file);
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

  if (hint->win != SP_NOT_SEARCHED)
    json_object_set_double_member (object, "win", hint->win);
  else
    json_object_set_null_member (object, "win");

  json_object_set_boolean_member (object, "exact", hint->exact);
  json_object_set_string_member (object, "title", explanation->title);
  json_object_set_string_member (object, "text", explanation->text[SP_NAMING_XY]);
  json_object_set_string_member (object, "pattern", sp_pattern_get_id (explanation->pattern));
  sp_output_set_cells (object, "given", explanation->given, size);
  json_object_set_array_member (object, "steps", steps_to_json (explanation->steps, size));
  return object;
}

/* Twelve digits, or all of them where twelve would round a doubt to a certainty. */
static void
format_probability (char text[G_ASCII_DTOSTR_BUF_SIZE], double probability)
{
  g_ascii_formatd (text, G_ASCII_DTOSTR_BUF_SIZE, "%.12g", probability);
  if (probability < 1 && g_str_equal (text, "1"))
    g_ascii_dtostr (text, G_ASCII_DTOSTR_BUF_SIZE, probability);
}

static void
append_cells (GString *out, const SpPosition *position, const SpProbabilities *probabilities,
              gboolean as_json)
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
        g_string_append_printf (out, "%s[%d,%d,%s]", comma, cell % width, cell / width, text);
      else
        g_string_append_printf (out, "%d %d %s\n", cell % width, cell / width, text);
    }
}

/* The cells are written straight into the text: as JSON nodes, a million would fill the memory. */
static void
append_json (GString *out, const SpPosition *position, const SpProbabilities *probabilities,
             const char *file, double ms)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *head = NULL;

  json_object_set_string_member (object, "file", file);
  json_object_set_boolean_member (object, "exact", probabilities->exact);
  json_object_set_double_member (object, "ms", ms);
  head = sp_output_format_json (object);

  g_string_append_printf (out, "%.*s,\"cells\":[", (int) strlen (head) - 1, head);
  append_cells (out, position, probabilities, TRUE);
  g_string_append (out, "]}\n");
}

char *
sp_advice_solve (const SpPosition *position, const char *json_file, gboolean *exact, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (SpProbabilities) probabilities = sp_probabilities_new (position, NULL, error);
  double ms = g_timer_elapsed (timer, NULL) * 1000;
  GString *out;

  if (probabilities == NULL)
    return NULL;

  out = g_string_new (NULL);
  if (json_file != NULL)
    append_json (out, position, probabilities, json_file, ms);
  else
    append_cells (out, position, probabilities, FALSE);
  if (exact != NULL)
    *exact = probabilities->exact;

  return g_string_free (out, FALSE);
}
