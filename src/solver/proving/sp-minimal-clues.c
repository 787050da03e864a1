/* Takes ever more of the nearest clues until they decide a cell, then drops those that it can do
 * without, farthest first and in shrinking runs. */

#include "solver/proving/sp-minimal-clues.h"

#define WORK_PER_PROOF (SP_BUDGET_FULL / 4)
#define WORK_PER_SORTED_CLUE 256
#define FEWEST_CLUES 4

/* Whether the work of @risks has reached what one proof is worth. */
static gboolean
is_spent (const SpRisks *risks)
{
  return risks->work > (gint64) WORK_PER_PROOF || g_cancellable_is_cancelled (risks->cancellable);
}

static gboolean
decide (SpRisks *risks, const GArray *clues, guint n_clues, int target, SpEvidence evidence)
{
  return sp_risks_count_some (risks, (const int *) clues->data, n_clues, evidence) &&
         sp_risk_is_certain (sp_risks_get (risks, target));
}

static void
thin_out (SpRisks *risks, GArray *clues, int target, SpEvidence evidence)
{
  for (guint run = (clues->len + 1) / 2; run > 0; run /= 2)
    for (guint end = clues->len; end > 0 && !is_spent (risks);)
      {
        guint length = MIN (run, end);
        g_autoptr (GArray) rest = g_array_copy (clues);

        end -= length;
        g_array_remove_range (rest, end, length);
        if (decide (risks, rest, rest->len, target, evidence))
          g_array_remove_range (clues, end, length);
      }
}

GArray *
sp_minimal_clues_find (SpRisks *risks, const GArray *clues, int target, SpEvidence evidence)
{
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (int));
  guint n_chosen = MIN (FEWEST_CLUES, clues->len);

  if (is_spent (risks))
    return NULL;

  g_array_append_vals (chosen, clues->data, clues->len);
  sp_knowledge_sort_by_distance (risks->knowledge, chosen, target);
  risks->work += (gint64) clues->len * WORK_PER_SORTED_CLUE;

  while (!decide (risks, chosen, n_chosen, target, evidence))
    {
      if (n_chosen == clues->len || !risks->exact || is_spent (risks))
        return NULL;
      n_chosen = MIN (2 * n_chosen, clues->len);
    }

  thin_out (risks, g_array_set_size (chosen, n_chosen), target, evidence);
  return g_steal_pointer (&chosen);
}
