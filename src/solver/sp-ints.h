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

static inline gboolean
sp_ints_contain (const GArray *ints, int value)
{
  for (guint i = 0; i < ints->len; i++)
    if (sp_ints_get (ints, i) == value)
      return TRUE;

  return FALSE;
}

static inline int
sp_ints_compare (gconstpointer a, gconstpointer b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}
