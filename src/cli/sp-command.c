/* Running a command of sapper-cli. */

#include "cli/sp-command.h"

#include "cli/sp-output.h"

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

SpExit
sp_command_fail (const GError *error)
{
  sp_output_complain ("%s", error->message);
  return error->domain == G_OPTION_ERROR ? SP_EXIT_USAGE : SP_EXIT_FAILED;
}
