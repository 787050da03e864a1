/* A command of sapper-cli: its arguments, its help and its exit status. */

#pragma once

#include <glib.h>

typedef enum
{
  SP_EXIT_DONE,
  SP_EXIT_FAILED, /* bad input, or a request that cannot be met */
  SP_EXIT_USAGE,
} SpExit;

typedef struct
{
  const char *name;
  const char *operands; /* for --help */
  const char *summary;
  const char *details;
  int min_operands;
  int max_operands;

  /* Values arrive as raw text (G_OPTION_ARG_FILENAME), whatever the locale, for sp-option.h to
   * read. */
  const GOptionEntry *options;

  /* @operands end in NULL. */
  SpExit (*run) (char **operands);
} SpCommand;

extern const SpCommand sp_command_autoplay;
extern const SpCommand sp_command_coach;
extern const SpCommand sp_command_convert;
extern const SpCommand sp_command_export;
extern const SpCommand sp_command_generate;
extern const SpCommand sp_command_hint;
extern const SpCommand sp_command_history;
extern const SpCommand sp_command_import;
extern const SpCommand sp_command_inspect;
extern const SpCommand sp_command_play;
extern const SpCommand sp_command_puzzle;
extern const SpCommand sp_command_records;
extern const SpCommand sp_command_solve;

/* Parses the arguments that follow the command's name in @argv[0], and runs it. */
SpExit sp_command_run (const SpCommand *command, char **argv);

/* Says what is wrong, and returns the exit status for it. */
SpExit sp_command_fail (const GError *error);
