/* Lists of ints, such as cells. */

#pragma once

#include <glib.h>

static inline GArray *
sp_ints_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

static inline int
sp_ints_get (const GArray *ints, guint index)
{
  return g_array_index (ints, int, index);
}

/* The first index of @value, or -1. */
static inline int
sp_ints_find (const GArray *ints, int value)
{
  for (guint i = 0; i < ints->len; i++)
    if (sp_ints_get (ints, i) == value)
      return (int) i;

  return -1;
}

static inline gboolean
sp_ints_contain (const GArray *ints, int value)
{
  return sp_ints_find (ints, value) >= 0;
}

static inline int
sp_ints_compare (gconstpointer a, gconstpointer b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}
