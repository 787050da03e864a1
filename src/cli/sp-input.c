/* The files that a command is given. */

#include "cli/sp-input.h"

#include "cli/sp-output.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"

static void
tell_of_input (const SpInput *input, const char *message)
{
  const char *file = g_str_equal (input->file, "-") ? "standard input" : input->file;

  if (input->document->line > 0 && !input->is_alone)
    sp_output_complain ("%s, from line %d: %s", file, input->document->line, message);
  else
    sp_output_complain ("%s: %s", file, message);
}

void
sp_input_tell_notes (const SpInput *input)
{
  for (guint i = 0; i < input->document->notes->len; i++)
    tell_of_input (input, input->document->notes->pdata[i]);
}

SpExit
sp_input_for_each (char **paths, SpInputFunc func)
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

          sp_input_tell_notes (&input);
          if (func (&input, &error))
            is_first = FALSE;
          else
            {
              tell_of_input (&input, error->message);
              g_clear_error (&error);
              status = SP_EXIT_FAILED;
            }

          if (!sp_output_is_open ())
            return SP_EXIT_FAILED;
        }
    }

  return status;
}

SpPosition *
sp_input_dup_position (const SpInput *input, GError **error)
{
  const SpDocument *document = input->document;

  if (document->position == NULL && document->record == NULL)
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED, "It holds %s, not a position",
               document->kind == SP_DOCUMENT_BOARD ? "a board" : "scores");
      return NULL;
    }

  return sp_document_dup_position (document);
}
