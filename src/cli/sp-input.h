/* The boards, positions and games in the files that a command is given. */

#pragma once

#include "cli/sp-command.h"
#include "formats/sp-document.h"

/* One board, position or game of a file. */
typedef struct
{
  const SpDocument *document;
  const char *file; /* as given, made valid UTF-8 */
  gboolean is_first;
  gboolean is_alone;
} SpInput;

typedef gboolean (*SpInputFunc) (const SpInput *input, GError **error);

/* Tells on standard error what the reader of @input assumed or left out. */
void sp_input_tell_notes (const SpInput *input);

/* Calls @func on every document in the files. Each note and failure is told with its place, and
 * does not stop the rest. */
SpExit sp_input_for_each (char **paths, SpInputFunc func);

/* What a player sees in @input. Fails on scores, and on a board, which shows only mines. */
SpPosition *sp_input_dup_position (const SpInput *input, GError **error);
