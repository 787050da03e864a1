/* A stopwatch. It is given the monotonic time, so it cannot see the system's clock jump. */

#pragma once

#include <glib.h>

/* A plain value: all zero is stopped at zero. */
typedef struct
{
  gint64 banked_us;
  gint64 since_us;
  gboolean running;
} SpClock;

/* A stopped clock that shows @time_ms. */
SpClock sp_clock_at (guint32 time_ms);

void sp_clock_set_running (SpClock *clock, gboolean running, gint64 now_us);
guint32 sp_clock_read_ms (const SpClock *clock, gint64 now_us);
