/* A command of sapper-cli, and how it reads its arguments. */

#pragma once

#include "core/sp-rules.h"
#include "core/sp-size.h"
#include "formats/sp-document.h"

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

  /* Values arrive as raw text (G_OPTION_ARG_FILENAME), whatever the locale, for the functions
   * below to read. */
  const GOptionEntry *options;

  /* @operands end in NULL. */
  SpExit (*run) (char **operands);
} SpCommand;

extern const SpCommand sp_command_autoplay;
extern const SpCommand sp_command_convert;
extern const SpCommand sp_command_generate;
extern const SpCommand sp_command_hint;
extern const SpCommand sp_command_history;
extern const SpCommand sp_command_import;
extern const SpCommand sp_command_inspect;
extern const SpCommand sp_command_play;
extern const SpCommand sp_command_solve;

/* Parses the arguments that follow the command's name in @argv[0], and runs it. */
SpExit sp_command_run (const SpCommand *command, char **argv);

/* As sp_fail(), with an error that sp_command_fail() takes for wrong usage. */
gboolean sp_option_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each of these reads the @text of an option, and leaves the value alone if @text is NULL. A text
 * that makes no sense is wrong usage. */
gboolean sp_option_read_number (const char *option, const char *text, guint min, guint max,
                                guint *value, GError **error);

/* Stores the index of @text in @choices, which end in NULL. */
gboolean sp_option_read_choice (const char *option, const char *text, const char *const *choices,
                                guint *index, GError **error);

/* Reads "X,Y" or "X Y", with nothing after it. The cell may be off any board. */
gboolean sp_read_coordinates (const char *text, int *x, int *y);

/* Says what is wrong, and returns the exit status for it. */
SpExit sp_command_fail (const GError *error);

/* One board, position or game of a file. */
typedef struct
{
  const SpDocument *document;
  const char *file; /* as given, made valid UTF-8 */
  gboolean is_first;
  gboolean is_alone;
} SpInput;

typedef gboolean (*SpInputFunc) (const SpInput *input, GError **error);

/* Calls @func on every document in the files. Each failure is told with its place, and does not
 * stop the rest. */
SpExit sp_command_for_each_input (char **paths, SpInputFunc func);

/* What a player sees in @input. Fails on scores, and on a board, which shows only mines. */
SpPosition *sp_input_dup_position (const SpInput *input, GError **error);
