/* Games as files in a folder, under names that tell what they are. Any thread may call these. */

#pragma once

#include "formats/sp-formats.h"

/* As in "expert_52.340_3BV=145_Ann.evf". The mines of @record must be laid. A game that names no
 * player is taken for that of @own_name, which may be NULL or empty. */
char *sp_game_file_name (SpRecord *record, const char *own_name, const SpFormat *format);

/* Writes @record under that name, with a number added if the name is taken, and returns the file.
 * It makes @folder if need be. A failure leaves no file. */
GFile *sp_game_file_save (SpRecord *record, const char *own_name, const SpFormat *format,
                          GFile *folder, GError **error);

/* A document of a copy of @record, which names @own_name as its player unless it has one, or
 * another program recorded it. */
SpDocument *sp_game_file_sign (const SpRecord *record, const char *own_name);
