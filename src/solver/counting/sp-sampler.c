/* Draws a layout by walking back through the tables of a count.
 *
 * Every choice is weighted by the number of layouts that it leaves: first how many mines each
 * component has, then how many each box has, and last which cells of a box those are. */

#include "solver/counting/sp-sampler.h"

/* Whether the next of @n_cells cells, which hold @mines between them, has one. Counts both down. */
static inline gboolean
deal (int *mines, int *n_cells, SpRandom *random)
{
  gboolean is_mine = (int) sp_random_below (random, (*n_cells)--) < *mines;

  *mines -= is_mine;
  return is_mine;
}

static void
fill_box (const SpKnowledge *knowledge, const SpBox *box, int mines, SpRandom *random,
          guint8 *is_mine)
{
  int n_cells = box->size;

  for (guint8 cells = box->cells; cells != 0;)
    {
      int spot = sp_knowledge_take_neighbour (knowledge, box->spot, &cells);

      is_mine[sp_knowledge_get_cell (knowledge, spot)] = deal (&mines, &n_cells, random);
    }
}

/* The cells that are known, and the free ones, which get @mines. */
static void
fill_rest (const SpRisks *risks, int mines, SpRandom *random, guint8 *is_mine)
{
  const SpKnowledge *knowledge = risks->knowledge;
  int n_cells = risks->n_free;

  for (int y = 0; y < knowledge->size.height; y++)
    for (int spot = sp_knowledge_get_row (knowledge, y), end = spot + knowledge->size.width;
         spot < end; spot++)
      *is_mine++ = knowledge->state[spot] == SP_SPOT_UNKNOWN &&
                       sp_frontier_get_box (&risks->frontier, spot) == NULL
                     ? deal (&mines, &n_cells, random)
                     : knowledge->state[spot] == SP_SPOT_MINE;
}

SpLayout *
sp_sampler_draw (const SpRisks *risks, int start, SpRandom *random)
{
  const SpFrontier *frontier = &risks->frontier;
  SpSize size = risks->knowledge->size;
  g_autofree int *mines = g_new (int, frontier->n_components);
  g_autofree guint8 *box_mines = g_malloc0 (frontier->n_boxes);
  g_autofree guint8 *is_mine = g_malloc0 (sp_size_get_cells (size));
  int free_mines = risks->exact ? sp_mine_count_weights_draw (&risks->weighting, risks->counts,
                                                              frontier->n_components, random, mines)
                                : -1;

  if (free_mines < 0)
    return NULL;

  fill_rest (risks, free_mines, random, is_mine);
  for (int i = 0; i < frontier->n_components; i++)
    sp_component_count_draw (&risks->counts[i], frontier, mines[i], random, box_mines);
  for (int i = 0; i < frontier->n_boxes; i++)
    fill_box (risks->knowledge, &frontier->boxes[i], box_mines[i], random, is_mine);

  return sp_layout_new (size, is_mine, start != SP_NO_CELL && is_mine[start] ? SP_NO_CELL : start);
}
