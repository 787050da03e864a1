/* Times for people to read. */

#include "app/model/sp-duration.h"

#include <glib/gi18n.h>

char *
sp_duration_format_clock (guint32 time_ms)
{
  guint seconds = time_ms / 1000;

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);

  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/* Speed players count in seconds well past a minute; nobody does past a quarter of an hour. */
char *
sp_duration_format (guint32 time_ms)
{
  if (time_ms >= 1000 * 1000)
    return sp_duration_format_clock (time_ms);

  /* Translators: a time in seconds. */
  return g_strdup_printf (_ ("%.3f s"), time_ms / 1000.0);
}
