/* Finds a layout by deciding one cell after another, each as the rest still allow. */

#include "solver/teaching/sp-fitting-layout.h"

#include <glib/gi18n.h>

#include "solver/counting/sp-risks.h"

/* Returns what @cell is afterwards. */
static gboolean
decide (SpRisks *risks, int cell, gboolean would_be_mine)
{
  int spot = sp_knowledge_get_spot (risks->knowledge, cell);

  if (sp_risks_count (risks, SP_EVIDENCE_ALL))
    sp_risks_settle (risks);
  if (risks->knowledge->state[spot] == SP_SPOT_UNKNOWN)
    sp_knowledge_settle (risks->knowledge, spot, would_be_mine ? SP_SPOT_MINE : SP_SPOT_SAFE);

  return risks->knowledge->state[spot] == SP_SPOT_MINE;
}

static SpRisks *
load (const SpPosition *position)
{
  SpRisks *risks = sp_risks_new (position->size, NULL, SP_BUDGET_FULL, NULL);

  sp_knowledge_load (risks->knowledge, position);
  return risks;
}

SpLayout *
sp_fitting_layout_new (const SpPosition *position)
{
  g_autoptr (SpRisks) risks = load (position);
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (position->size));

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    is_mine[cell] = decide (risks, cell, position->cells[cell] == SP_CELL_FLAG);

  return sp_layout_new (position->size, is_mine, SP_NO_CELL);
}

void
sp_fitting_layout_explain (SpExplanation *explanation, const SpPosition *position,
                           const SpLayout *layout, int cell, gboolean is_mine)
{
  g_autoptr (SpRisks) risks = load (position);
  SpStep *step = sp_explanation_add_step (explanation, SP_STEP_DEDUCE, 0);

  decide (risks, cell, is_mine);
  for (int other = 0; other < sp_size_get_cells (position->size); other++)
    if (decide (risks, other, sp_layout_is_mine (layout, other)) &&
        sp_cell_is_covered (position->cells[other]))
      g_array_append_val (step->mines, other);

  step->is_layout = TRUE;
  sp_explanation_say (explanation, position,
                      explanation->steps->len == 1
                        ? ngettext ("{mines} could hold the last mine: every number would fit.",
                                    "{mines} could hold the mines: every number would fit.",
                                    step->mines->len)
                        : _ ("But {mines} would fit just as well."),
                      (SpTerms){ step });
  sp_explanation_join_text (explanation);
}
