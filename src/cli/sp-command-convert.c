/* sapper-cli convert: writes a file in another format. */

#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-output.h"
#include "picture/sp-export.h"

static SpExit
run (char **operands)
{
  const char *in = operands[0], *out = operands[1];
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = sp_formats_load_path (in, &error);
  g_autoptr (GFile) file = g_file_new_for_path (out);
  g_auto (GStrv) notes = NULL;

  if (documents == NULL || !sp_export (documents->pdata[0], file, &notes, NULL, &error))
    return sp_command_fail (error);

  sp_input_tell_notes (&(SpInput){ documents->pdata[0], in, .is_alone = TRUE });
  if (documents->len > 1)
    sp_output_complain ("%s: Only the first of the %u in %s is written", out, documents->len, in);
  for (guint i = 0; notes != NULL && notes[i] != NULL; i++)
    sp_output_complain ("%s: %s", out, notes[i]);

  return SP_EXIT_DONE;
}

const SpCommand sp_command_convert = {
  .name = "convert",
  .operands = "IN OUT",
  .summary = "Write a replay, board or position in another format",
  .details = "The extension of OUT names the format. What that cannot carry is told on standard\n"
             "error.",
  .min_operands = 2,
  .max_operands = 2,
  .run = run,
};
