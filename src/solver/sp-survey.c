/* Takes the census of ever larger windows around a cell, until one has an answer. */

#include "solver/sp-survey.h"

/* A board this small is always read whole. */
#define SMALL_BOARD_CELLS 2000
#define FIRST_RADIUS 16

static gboolean
has_answer (const SpCensus *survey, int cell)
{
  if (cell != SP_NO_CELL)
    return sp_risk_is_certain (
      sp_census_get_risk (survey, sp_field_get_spot (survey->field, cell)));

  return survey->field->safe.length > 0 || sp_census_get_lowest_risk (survey) == 0;
}

static SpRectangle
get_window (SpSize size, int centre, int radius)
{
  int x = MAX (centre % size.width - radius, 0);
  int y = MAX (centre / size.width - radius, 0);

  return (SpRectangle){ x, y, MIN (centre % size.width + radius + 1, size.width) - x,
                        MIN (centre / size.width + radius + 1, size.height) - y };
}

SpCensus *
sp_survey_new (const SpPosition *position, int near, int cell, GCancellable *cancellable,
               GError **error)
{
  int n_cells = sp_size_get_cells (position->size);
  gboolean whole = near == SP_NO_CELL || n_cells <= SMALL_BOARD_CELLS;

  for (int radius = FIRST_RADIUS;; radius *= 3)
    {
      SpRectangle window = get_window (position->size, near, radius);
      g_autoptr (SpCensus) survey = NULL;

      whole = whole || 2 * window.width * window.height > n_cells;
      survey = sp_census_new (position->size, whole ? NULL : &window,
                              whole ? SP_BUDGET_FULL : SP_BUDGET_QUICK, cancellable);
      if (!sp_census_take_position (survey, position, error))
        return NULL;
      if (whole || has_answer (survey, cell))
        return g_steal_pointer (&survey);
    }
}
