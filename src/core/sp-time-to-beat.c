/* A friend's time on a board. */

#include "core/sp-time-to-beat.h"

#include <string.h>

/* Invisible characters could turn the words around a name backwards, and a bracket or a colon ends
 * it after a share code. */
static gboolean
is_fit_for_a_name (gunichar c)
{
  return g_unichar_isprint (c) && (c == ' ' || !g_unichar_isspace (c)) &&
         (c >= 0x80 || strchr ("[]:", (char) c) == NULL);
}

SpTimeToBeat
sp_time_to_beat_make (gint64 time_ms, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);
  SpTimeToBeat made = { 0 };
  char *end = made.name;
  int n_chars = 0;

  if (time_ms < SP_TIME_TO_BEAT_UNIT_MS || time_ms > G_MAXUINT32)
    return made;

  made.time_ms = time_ms - time_ms % SP_TIME_TO_BEAT_UNIT_MS;
  for (const char *at = g_strchug (valid); *at != '\0' && n_chars < SP_MAX_FRIEND_CHARS;
       at = g_utf8_next_char (at))
    if (is_fit_for_a_name (g_utf8_get_char (at)))
      {
        end += g_unichar_to_utf8 (g_utf8_get_char (at), end);
        n_chars++;
      }

  g_strstrip (made.name);
  return made;
}
