/* A stopwatch. */

#include "core/sp-clock.h"

static gint64
read_us (const SpClock *clock, gint64 now_us)
{
  return clock->banked_us + (clock->running ? now_us - clock->since_us : 0);
}

SpClock
sp_clock_at (guint32 time_ms)
{
  return (SpClock){ .banked_us = time_ms * G_TIME_SPAN_MILLISECOND };
}

void
sp_clock_set_running (SpClock *clock, gboolean running, gint64 now_us)
{
  *clock = (SpClock){ read_us (clock, now_us), now_us, running };
}

guint32
sp_clock_read_ms (const SpClock *clock, gint64 now_us)
{
  return MIN (read_us (clock, now_us) / G_TIME_SPAN_MILLISECOND, G_MAXUINT32);
}
