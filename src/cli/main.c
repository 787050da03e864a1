/* sapper-cli: Sapper's rules, solver, files and history, for scripts. It never calls setlocale(),
 * so it speaks English and prints numbers the same way everywhere. */

#include <signal.h>
#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-output.h"
#include "sp-config.h"

static const SpCommand *const commands[] = {
  &sp_command_generate, &sp_command_play,     &sp_command_solve,   &sp_command_hint,
  &sp_command_puzzle,   &sp_command_autoplay, &sp_command_inspect, &sp_command_coach,
  &sp_command_convert,  &sp_command_import,   &sp_command_history, &sp_command_records,
  &sp_command_export,
};

static void
print_help (void)
{
  puts ("Usage:\n"
        "  sapper-cli COMMAND [OPTION…] [ARGUMENT…]\n"
        "  sapper-cli --help | --version\n"
        "\n"
        "Commands:");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-10s%s\n", commands[i]->name, commands[i]->summary);
  puts ("\n"
        "Cells are X,Y, counted from zero at the top left. A file named - is standard input.\n"
        "“sapper-cli COMMAND --help” gives a command's options.");
}

static SpExit
dispatch (char **argv)
{
  const char *name = argv[0];

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (name, commands[i]->name) == 0)
      return sp_command_run (commands[i], argv);

  if (name == NULL)
    {
      sp_output_complain ("A command is needed; see “sapper-cli --help”");
      return SP_EXIT_USAGE;
    }

  if (g_str_equal (name, "--version"))
    puts ("sapper-cli " SP_VERSION);
  else if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    print_help ();
  else
    {
      sp_output_complain ("Unknown command “%s”; see “sapper-cli --help”", name);
      return SP_EXIT_USAGE;
    }

  return SP_EXIT_DONE;
}

/* GLib's own printer would turn all but ASCII into question marks. */
static void
print_as_is (const char *text)
{
  fputs (text, stdout);
}

int
main (int argc, char **argv)
{
  SpExit status;

  /* Files here are paths, so GIO need not load GVfs and reach for D-Bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_set_print_handler (print_as_is);

  /* A limit on file size then fails a write, as a full disk does, instead of killing. */
  signal (SIGXFSZ, SIG_IGN);
  status = dispatch (argv + MIN (argc, 1));
  return sp_output_finish () ? status : SP_EXIT_FAILED;
}
