/* Where the model gets the time from, so that a test can supply its own. */

#pragma once

#include <glib.h>

typedef struct
{
  gint64 (*get_monotonic_us) (void);
  gint64 (*get_real_us) (void); /* since 1970 UTC */

  /* As g_timeout_add_once(): it returns the id of a GSource. */
  guint (*call_later) (guint delay_ms, GSourceOnceFunc func, gpointer data);
} SpTimeSource;

#define SP_SYSTEM_TIME ((SpTimeSource){ g_get_monotonic_time, g_get_real_time, g_timeout_add_once })

/* The local date, as YYYYMMDD. */
static inline int
sp_time_source_get_today (const SpTimeSource *time)
{
  g_autoptr (GDateTime) now =
    g_date_time_new_from_unix_local (time->get_real_us () / G_USEC_PER_SEC);

  return g_date_time_get_year (now) * 10000 + g_date_time_get_month (now) * 100 +
         g_date_time_get_day_of_month (now);
}
