/* Where the model gets the time from, so that a test can supply its own. */

#pragma once

#include "core/sp-day.h"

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
  return sp_day_at (time->get_real_us ());
}
