/* How a command of sapper-cli reads its arguments. */

#include "cli/sp-command.h"

#include "cli/sp-output.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"

SpExit
sp_command_run (const SpCommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("sapper-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) operands = NULL;
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (GError) error = NULL;
  GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, command->operands },
    G_OPTION_ENTRY_NULL,
  };
  int n_operands;

  g_set_prgname (program);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_description (context, command->details);
  g_option_context_add_main_entries (context, rest, NULL);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, NULL);

  if (!g_option_context_parse_strv (context, &arguments, &error))
    {
      sp_output_complain ("%s; see “%s --help”", error->message, program);
      return SP_EXIT_USAGE;
    }

  if (operands == NULL)
    operands = g_new0 (char *, 1);

  n_operands = g_strv_length (operands);
  if (n_operands > command->max_operands)
    sp_output_complain ("Unexpected argument “%s”; see “%s --help”",
                        operands[command->max_operands], program);
  else if (n_operands < command->min_operands)
    sp_output_complain ("Too few arguments; the usage is “%s %s”", program, command->operands);
  else
    return command->run (operands);

  return SP_EXIT_USAGE;
}

gboolean
sp_option_fail (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, args));
  va_end (args);
  return FALSE;
}

gboolean
sp_option_read_number (const char *option, const char *text, guint min, guint max, guint *value,
                       GError **error)
{
  guint64 number = *value;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    return sp_option_fail (error, "%s takes a whole number from %u to %u, not “%s”", option, min,
                           max, text);

  *value = number;
  return TRUE;
}

gboolean
sp_option_read_choice (const char *option, const char *text, const char *const *choices,
                       guint *index, GError **error)
{
  g_autofree char *list = NULL;

  if (text == NULL)
    return TRUE;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      {
        *index = i;
        return TRUE;
      }

  list = g_strjoinv ("|", (char **) choices);
  return sp_option_fail (error, "%s takes %s, not “%s”", option, list, text);
}

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;

  return text;
}

/* Returns what follows the number, or NULL if there is none. */
static const char *
read_coordinate (const char *text, int *value)
{
  char *end;
  gint64 number = g_ascii_strtoll (text, &end, 10);

  *value = CLAMP (number, G_MININT, G_MAXINT);
  return end != text ? end : NULL;
}

gboolean
sp_read_coordinates (const char *text, int *x, int *y)
{
  text = read_coordinate (text, x);
  if (text == NULL || (*text != ',' && !g_ascii_isspace (*text)))
    return FALSE;

  text = skip_spaces (text);
  text = read_coordinate (text + (*text == ','), y);
  return text != NULL && *skip_spaces (text) == '\0';
}

SpExit
sp_command_fail (const GError *error)
{
  sp_output_complain ("%s", error->message);
  return error->domain == G_OPTION_ERROR ? SP_EXIT_USAGE : SP_EXIT_FAILED;
}

static void
complain_of_input (const SpInput *input, const GError *error)
{
  const char *file = g_str_equal (input->file, "-") ? "standard input" : input->file;

  if (input->document->line > 0 && !input->is_alone)
    sp_output_complain ("%s, from line %d: %s", file, input->document->line, error->message);
  else
    sp_output_complain ("%s: %s", file, error->message);
}

SpExit
sp_command_for_each_input (char **paths, SpInputFunc func)
{
  SpExit status = SP_EXIT_DONE;
  gboolean is_first = TRUE;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) documents = sp_formats_load_path (paths[i], &error);
      g_autofree char *file = g_utf8_make_valid (paths[i], -1);

      if (documents == NULL)
        status = sp_command_fail (error);

      for (guint j = 0; documents != NULL && j < documents->len; j++)
        {
          SpInput input = { documents->pdata[j], file, is_first,
                            documents->len == 1 && paths[1] == NULL };

          if (func (&input, &error))
            is_first = FALSE;
          else
            {
              complain_of_input (&input, error);
              g_clear_error (&error);
              status = SP_EXIT_FAILED;
            }
        }
    }

  return status;
}

SpPosition *
sp_input_dup_position (const SpInput *input, GError **error)
{
  SpDocumentKind kind = input->document->format->kind;

  if (kind == SP_DOCUMENT_BOARD || kind == SP_DOCUMENT_SCORES)
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED, "It holds %s, not a position",
               kind == SP_DOCUMENT_BOARD ? "a board" : "scores");
      return NULL;
    }

  return sp_document_dup_position (input->document);
}
