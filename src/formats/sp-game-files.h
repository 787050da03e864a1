/* Games as files in a folder, under names that tell what they are. Any thread may call these. */

#pragma once

#include "formats/sp-formats.h"

/* Writes @record, whose mines must be laid, under a name such as "expert_52.340_3BV=145_Ann.evf",
 * with a number added if that is taken, and returns the file. It makes @folder if need be. A
 * failure leaves no file. The game is signed with @own_name, which may be NULL or empty. */
GFile *sp_game_file_save (SpRecord *record, const char *own_name, const SpFormat *format,
                          GFile *folder, GError **error);

/* A name of that kind for a finished game. Any other game or position has its size and @now. */
char *sp_game_file_propose_name (const SpDocument *document, GDateTime *now);

/* A document of a copy of @record, which names @own_name as its player unless it has one. */
SpDocument *sp_game_file_sign (const SpRecord *record, const char *own_name);
