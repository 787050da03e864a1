/* What the solver's benchmarks share. */

#pragma once

#include <glib.h>
#include <time.h>

/* The CPU time of this process, all threads together. */
static inline double
bench_get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static inline const char *
bench_judge (gboolean met)
{
  return met ? "met" : "MISSED";
}
