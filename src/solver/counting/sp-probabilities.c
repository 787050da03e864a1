/* The chance of a mine in every cell of a position. */

#include "solver/counting/sp-probabilities.h"

#include "solver/counting/sp-risks.h"

SpProbabilities *
sp_probabilities_new (const SpPosition *position, GCancellable *cancellable, GError **error)
{
  SpSize size = position->size;
  g_autoptr (SpRisks) risks = sp_risks_new (size, NULL, SP_BUDGET_FULL, cancellable);
  const SpKnowledge *knowledge = risks->knowledge;
  double by_state[SP_SPOT_OPEN + 1] = { [SP_SPOT_MINE] = 1 };
  SpProbabilities *probabilities;
  double *cell;

  if (!sp_risks_count_position (risks, position, error))
    return NULL;

  probabilities = g_malloc (sizeof (SpProbabilities) + sp_size_get_cells (size) * sizeof (double));
  probabilities->size = size;
  probabilities->exact = risks->exact;

  /* Two passes, so that the one over the whole board has no branch. */
  by_state[SP_SPOT_UNKNOWN] = risks->free_risk;
  cell = probabilities->cells;
  for (int y = 0; y < size.height; y++)
    for (int x = 0, row = sp_knowledge_get_row (knowledge, y); x < size.width; x++)
      *cell++ = by_state[knowledge->state[row + x]];

  for (int i = 0; i < risks->frontier.n_boxes; i++)
    {
      const SpBox *box = &risks->frontier.boxes[i];

      for (guint8 cells = box->cells; cells != 0;)
        {
          int spot = sp_knowledge_take_neighbour (knowledge, box->spot, &cells);

          probabilities->cells[sp_knowledge_get_cell (knowledge, spot)] = box->risk;
        }
    }

  return probabilities;
}

void
sp_probabilities_free (SpProbabilities *probabilities)
{
  g_free (probabilities);
}
