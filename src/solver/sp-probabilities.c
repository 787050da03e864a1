/* The chance of a mine in every cell of a position. */

#include "solver/sp-probabilities.h"

#include "solver/sp-census.h"

SpProbabilities *
sp_probabilities_new (const SpPosition *position, GCancellable *cancellable, GError **error)
{
  SpSize size = position->size;
  g_autoptr (SpCensus) census = sp_census_new (size, NULL, SP_BUDGET_FULL, cancellable);
  const SpField *field = census->field;
  double by_state[SP_SPOT_OPEN + 1] = { [SP_SPOT_MINE] = 1 };
  SpProbabilities *probabilities;
  double *cell;

  if (!sp_census_take_position (census, position, error))
    return NULL;

  probabilities = g_malloc (sizeof (SpProbabilities) + sp_size_get_cells (size) * sizeof (double));
  probabilities->size = size;
  probabilities->exact = census->exact;

  /* Two passes, so that the one over the whole board has no branch. */
  by_state[SP_SPOT_UNKNOWN] = census->free_risk;
  cell = probabilities->cells;
  for (int row = field->first; row < field->end; row += field->stride)
    for (int x = 0; x < size.width; x++)
      *cell++ = by_state[field->state[row + x]];

  for (int i = 0; i < census->frontier.n_boxes; i++)
    {
      const SpBox *box = &census->frontier.boxes[i];

      for (guint8 cells = box->cells; cells != 0;)
        {
          int spot = sp_field_take_neighbour (field, box->spot, &cells);

          probabilities->cells[sp_field_get_cell (field, spot)] = box->risk;
        }
    }

  return probabilities;
}

void
sp_probabilities_free (SpProbabilities *probabilities)
{
  g_free (probabilities);
}
