/* The signs that one step of a proof puts on the board. */

#include "picture/sp-proof-signs.h"

GHashTable *
sp_signs_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

void
sp_signs_put (GHashTable *signs, int cell, SpSign sign)
{
  if (cell != SP_NO_CELL)
    g_hash_table_insert (signs, GINT_TO_POINTER (cell), g_memdup2 (&sign, sizeof sign));
}

static void
put_all (GHashTable *signs, const GArray *cells, SpSign sign)
{
  for (guint i = 0; i < cells->len; i++)
    sp_signs_put (signs, g_array_index (cells, int, i), sign);
}

static void
put_findings (GHashTable *signs, const SpStep *step, guint index, gboolean is_earlier)
{
  gboolean is_supposed = step->depth > 0 || step->is_layout;
  SpSign sign = { .is_faint = is_earlier && !is_supposed, .step = step->depth > 0 ? index + 1 : 0 };

  sign.overlay = is_supposed ? SP_OVERLAY_SUPPOSED_SAFE : SP_OVERLAY_SAFE;
  put_all (signs, step->safe, sign);
  sign.overlay = is_supposed ? SP_OVERLAY_SUPPOSED_MINE : SP_OVERLAY_MINE;
  put_all (signs, step->mines, sign);
}

/* A conflict is checked against all that was supposed, so that is forgotten only after it. */
static void
put_earlier_findings (GHashTable *signs, const GPtrArray *steps, guint index)
{
  int least_depth = G_MAXINT;

  while (index-- > 0)
    {
      const SpStep *step = steps->pdata[index];

      if (step->depth <= least_depth && !step->is_layout)
        put_findings (signs, step, index, TRUE);
      least_depth = MIN (least_depth, step->depth);
    }
}

static void
put_groups (GHashTable *signs, const SpStep *step)
{
  guint at = 0;

  for (guint group = 0; step->group_sizes->len > 1 && group < step->group_sizes->len; group++)
    for (int i = 0; i < g_array_index (step->group_sizes, int, group); i++)
      sp_signs_put (signs, g_array_index (step->others, int, at++),
                    (SpSign){ SP_OVERLAY_INVOLVED, .group = group + 1 });
}

void
sp_signs_put_proof (GHashTable *signs, const SpExplanation *explanation, guint index)
{
  const SpStep *step;

  sp_signs_put (signs, explanation->wrong_flag, (SpSign){ SP_OVERLAY_SAFE });
  if (explanation->steps->len == 0)
    {
      put_all (signs, explanation->others, (SpSign){ SP_OVERLAY_INVOLVED });
      return;
    }

  step = explanation->steps->pdata[index];
  put_earlier_findings (signs, explanation->steps, index);
  put_all (signs, step->numbers,
           (SpSign){ step->kind == SP_STEP_CONFLICT ? SP_OVERLAY_UNMET : SP_OVERLAY_BECAUSE });
  put_all (signs, step->others, (SpSign){ SP_OVERLAY_INVOLVED });
  put_groups (signs, step);
  put_findings (signs, step, index, FALSE);
}
