/* What the benchmarks share. */

#pragma once

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline double
bench_read_clock_ms (clockid_t id)
{
  struct timespec now;

  clock_gettime (id, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* The CPU time of this process, all threads together. */
static inline double
bench_get_cpu_ms (void)
{
  return bench_read_clock_ms (CLOCK_PROCESS_CPUTIME_ID);
}

static inline double
bench_get_thread_cpu_ms (void)
{
  return bench_read_clock_ms (CLOCK_THREAD_CPUTIME_ID);
}

static inline int
bench_compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Sorts @values. */
static inline double
bench_take_median (double *values, gsize n_values)
{
  qsort (values, n_values, sizeof *values, bench_compare_doubles);
  return values[n_values / 2];
}

static inline const char *
bench_judge (gboolean met)
{
  return met ? "met" : "MISSED";
}

static inline void
bench_report (const char *what, double base, double value, const char *unit, double target)
{
  printf ("%-52s %9.3f %9.3f %-3s %5.2f× (target %g×) %s\n", what, base, value, unit, value / base,
          target, bench_judge (value / base <= target));
}

/* Makes a temporary folder the working one, and returns it. Results then appear line by line. */
static inline char *
bench_enter_new_folder (void)
{
  char *folder = g_dir_make_tmp ("sapper-bench-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (folder));
  setvbuf (stdout, NULL, _IOLBF, 0);
  return folder;
}
