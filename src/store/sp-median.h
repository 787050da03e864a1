/* The usual time of some games. */

#pragma once

#include <glib.h>
#include <stdlib.h>

static inline int
sp_median_compare (const void *a, const void *b)
{
  return (*(const guint32 *) a > *(const guint32 *) b) -
         (*(const guint32 *) a < *(const guint32 *) b);
}

/* Sorts @times_ms, of which there is at least one. */
static inline guint32
sp_median_take (guint32 *times_ms, gsize n)
{
  qsort (times_ms, n, sizeof *times_ms, sp_median_compare);
  return ((guint64) times_ms[(n - 1) / 2] + times_ms[n / 2]) / 2;
}
