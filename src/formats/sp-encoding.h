/* Text in an encoding that the file does not name. */

#pragma once

#include <glib.h>

#define SP_MAX_NAME_CHARS 200

/* Appends @bytes to @text as UTF-8. They are taken for UTF-8 if @may_be_utf8 and they can be, or
 * else for GB18030 if they can be, or else for Windows-1252. */
void sp_encoding_append (GString *text, const char *bytes, gsize length, gboolean may_be_utf8);

/* A name from a file, decoded likewise and made fit to show: one trimmed line of at most
 * SP_MAX_NAME_CHARS characters. NULL if that leaves nothing, or if @bytes is NULL. */
char *sp_encoding_dup_name (const char *bytes, gboolean may_be_utf8);
