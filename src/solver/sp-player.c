/* The automatic player's next moves in a position. */

#include "solver/sp-player.h"

#include "solver/sp-guess.h"
#include "solver/sp-survey.h"

static void
sort_and_name_cells (const SpField *field, GArray *spots, int last_move)
{
  if (last_move != SP_NO_CELL)
    sp_field_sort_by_distance (field, spots, sp_field_get_spot (field, last_move));
  for (guint i = 0; i < spots->len; i++)
    g_array_index (spots, int, i) = sp_field_get_cell (field, g_array_index (spots, int, i));
}

SpPlan *
sp_plan_new (const SpPosition *position, int last_move, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpCensus) survey = sp_survey_new (position, last_move, SP_NO_CELL, cancellable, error);
  const SpField *field;
  SpPlan *plan;

  if (survey == NULL)
    return NULL;

  field = survey->field;
  plan = g_new0 (SpPlan, 1);
  plan->mines = g_array_new (FALSE, FALSE, sizeof (int));
  plan->open = g_array_new (FALSE, FALSE, sizeof (int));
  for (int spot = field->first; spot < field->end; spot++)
    if ((field->state[spot] & ~SP_SPOT_OPEN) != 0)
      {
        double risk = sp_census_get_risk (survey, spot);

        if (risk == 0)
          g_array_append_val (plan->open, spot);
        if (risk == 1 && sp_cell_is_covered (position->cells[sp_field_get_cell (field, spot)]))
          g_array_append_val (plan->mines, spot);
      }

  if (plan->open->len == 0 && sp_census_get_lowest_risk (survey) < 1)
    {
      int guess;

      if (sp_census_settle (survey))
        sp_census_take (survey, SP_EVIDENCE_ALL);
      guess = sp_guess_choose (survey, SP_GUESS_TO_WIN);
      plan->risk = sp_census_get_risk (survey, guess);
      g_array_append_val (plan->open, guess);
    }

  sort_and_name_cells (field, plan->mines, last_move);
  sort_and_name_cells (field, plan->open, last_move);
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
