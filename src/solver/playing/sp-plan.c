/* The automatic player's next moves in a position. */

#include "solver/playing/sp-plan.h"

#include "solver/counting/sp-risks.h"
#include "solver/playing/sp-guess.h"

static void
sort_and_name_cells (const SpKnowledge *knowledge, GArray *spots, int last_move)
{
  if (last_move != SP_NO_CELL)
    sp_knowledge_sort_by_distance (knowledge, spots, sp_knowledge_get_spot (knowledge, last_move));
  for (guint i = 0; i < spots->len; i++)
    g_array_index (spots, int, i) =
      sp_knowledge_get_cell (knowledge, g_array_index (spots, int, i));
}

SpPlan *
sp_plan_new (const SpPosition *position, int last_move, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpRisks) risks =
    sp_risks_new_near (position, last_move, SP_NO_CELL, cancellable, error);
  const SpKnowledge *knowledge;
  SpPlan *plan;

  if (risks == NULL)
    return NULL;

  knowledge = risks->knowledge;
  plan = g_new0 (SpPlan, 1);
  plan->mines = g_array_new (FALSE, FALSE, sizeof (int));
  plan->open = g_array_new (FALSE, FALSE, sizeof (int));
  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if ((knowledge->state[spot] & ~SP_SPOT_OPEN) != 0)
      {
        double risk = sp_risks_get (risks, spot);

        if (risk == 0)
          g_array_append_val (plan->open, spot);
        if (risk == 1 &&
            sp_cell_is_covered (position->cells[sp_knowledge_get_cell (knowledge, spot)]))
          g_array_append_val (plan->mines, spot);
      }

  if (plan->open->len == 0 && sp_risks_get_lowest (risks) < 1)
    {
      int guess = sp_guess_choose (risks);

      plan->risk = sp_risks_get (risks, guess);
      g_array_append_val (plan->open, guess);
    }

  sort_and_name_cells (knowledge, plan->mines, last_move);
  sort_and_name_cells (knowledge, plan->open, last_move);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    g_clear_pointer (&plan, sp_plan_free);
  return plan;
}

void
sp_plan_free (SpPlan *plan)
{
  g_array_unref (plan->mines);
  g_array_unref (plan->open);
  g_free (plan);
}
