/* The openings, lone cells and islands of a layout. */

#include "core/sp-board-metrics.h"

#define UNSEEN_ZERO (-3)

/* Gives the label @to to @seed and to all that is connected with it through cells of its label.
 * Lone cells beside an opening turn out to be its border. */
static void
spread (int *labels, SpSize size, int seed, int to, int *stack)
{
  int from = labels[seed];
  int depth = 0;

  labels[seed] = to;
  stack[depth++] = seed;
  while (depth > 0)
    {
      int around[8];
      int n = sp_size_get_neighbours (size, stack[--depth], around);

      for (int i = 0; i < n; i++)
        if (labels[around[i]] == from)
          {
            labels[around[i]] = to;
            stack[depth++] = around[i];
          }
        else if (labels[around[i]] == SP_REGION_LONE)
          labels[around[i]] = SP_REGION_OTHER;
    }
}

SpRegions *
sp_regions_new (const SpLayout *layout)
{
  int n_cells = sp_size_get_cells (layout->size);
  SpRegions *regions = g_malloc0 (sizeof (SpRegions) + n_cells * sizeof (int));
  g_autofree int *stack = g_new (int, n_cells);

  for (int cell = 0; cell < n_cells; cell++)
    if (sp_layout_is_mine (layout, cell))
      regions->labels[cell] = SP_REGION_OTHER;
    else
      regions->labels[cell] = layout->cells[cell] == 0 ? UNSEEN_ZERO : SP_REGION_LONE;

  for (int cell = 0; cell < n_cells; cell++)
    if (regions->labels[cell] == UNSEEN_ZERO)
      spread (regions->labels, layout->size, cell, regions->n_openings++, stack);

  for (int cell = 0; cell < n_cells; cell++)
    regions->n_lone += regions->labels[cell] == SP_REGION_LONE;

  return regions;
}

SpBoardMetrics
sp_board_metrics_measure (const SpLayout *layout)
{
  int n_cells = sp_size_get_cells (layout->size);
  g_autofree SpRegions *regions = sp_regions_new (layout);
  g_autofree int *stack = g_new (int, n_cells);
  SpBoardMetrics metrics = { sp_regions_get_bbbv (regions), regions->n_openings };

  for (int cell = 0; cell < n_cells; cell++)
    if (regions->labels[cell] == SP_REGION_LONE)
      {
        spread (regions->labels, layout->size, cell, SP_REGION_OTHER, stack);
        metrics.islands++;
      }

  return metrics;
}
