/* Most flags are proven by one number that has no room to spare. The others need a search. */

#include "solver/proving/sp-support.h"

#include "solver/proving/sp-minimal-clues.h"

struct _SpSupport
{
  const SpClueGraph *graph;
  SpRisks *known_risks;
  SpExplanation *explanation;
  guint8 *listed; /* by spot */

  /* Made when first needed. */
  SpRisks *risks; /* its knowledge has only the evident mines */
  GArray *clues;  /* the spots of its clues */
};

SpSupport *
sp_support_new (const SpClueGraph *graph, SpRisks *risks, SpExplanation *explanation)
{
  SpSupport *support = g_new (SpSupport, 1);

  *support = (SpSupport){ graph, risks, explanation, g_malloc0 (graph->area->n_spots) };
  return support;
}

void
sp_support_free (SpSupport *support)
{
  if (support->risks != NULL)
    {
      support->known_risks->work += support->risks->work;
      sp_risks_free (support->risks);
      g_array_unref (support->clues);
    }

  g_free (support->listed);
  g_free (support);
}

static void
list (SpSupport *support, GArray *cells, int cell)
{
  guint8 *listed = &support->listed[sp_knowledge_get_spot (support->graph->area, cell)];

  if (!*listed)
    g_array_append_val (cells, cell);
  *listed = TRUE;
}

static void
list_if_given (SpSupport *support, int node)
{
  const SpGraphNode *flag = &support->graph->nodes[node];

  if (flag->is_given && support->graph->position->cells[flag->cell] == SP_CELL_FLAG)
    list (support, support->explanation->given, flag->cell);
}

void
sp_support_add_step (SpSupport *support, const SpStep *step)
{
  const SpClueGraph *graph = support->graph;
  SpExplanation *explanation = support->explanation;

  for (guint i = 0; i < step->numbers->len; i++)
    {
      int cell = sp_ints_get (step->numbers, i);
      const SpGraphClue *clue =
        &graph->clues[graph->index[sp_knowledge_get_spot (graph->area, cell)]];

      list (support, explanation->because, cell);
      for (int j = 0; j < clue->n_nodes; j++)
        list_if_given (support, clue->nodes[j]);
    }

  for (int node = 0; step->uses_count && !explanation->uses_count && node < graph->n_nodes; node++)
    list_if_given (support, node);
  explanation->uses_count |= step->uses_count;
}

/* Adds a number that makes @mine evident, if there is one: one that is listed already, or else the
 * largest, which serves for the most other mines too. */
static gboolean
add_full_number (SpSupport *support, int mine)
{
  const SpPosition *position = support->graph->position;
  const SpKnowledge *area = support->graph->area;
  int around[8], beyond[8], best = SP_NO_CELL;

  for (int i = sp_size_get_neighbours (position->size, mine, around); i-- > 0;)
    {
      int spot = sp_knowledge_get_spot (area, around[i]);
      int number = position->cells[around[i]];

      if (area->state[spot] != SP_SPOT_OPEN ||
          sp_size_get_neighbours (position->size, around[i], beyond) !=
            number + sp_position_look_around (position, around[i]).n_numbers)
        continue;
      if (support->listed[spot])
        return TRUE;
      if (best == SP_NO_CELL || number > position->cells[best])
        best = around[i];
    }

  if (best != SP_NO_CELL)
    list (support, support->explanation->because, best);
  return best != SP_NO_CELL;
}

static void
load_clues (SpSupport *support)
{
  const SpKnowledge *area = support->graph->area;

  support->risks =
    sp_risks_new (area->size, &area->area, SP_BUDGET_QUICK, support->known_risks->cancellable);
  sp_knowledge_load (support->risks->knowledge, support->graph->position);
  support->clues = g_array_set_size (sp_ints_new (), area->n_spots);
  g_array_set_size (support->clues, sp_knowledge_list_clues (support->risks->knowledge,
                                                             (int *) support->clues->data));
}

static void
add_evident_mine (SpSupport *support, int cell)
{
  const SpKnowledge *knowledge = support->risks->knowledge;

  if (knowledge->state[sp_knowledge_get_spot (knowledge, cell)] == SP_SPOT_MINE &&
      support->graph->position->cells[cell] != SP_CELL_HIT)
    add_full_number (support, cell);
}

/* Adds the clues at @spots, and numbers that prove the evident mines around them. */
static void
add_clues (SpSupport *support, const GArray *spots)
{
  for (guint i = 0; i < spots->len; i++)
    {
      int cell = sp_knowledge_get_cell (support->graph->area, sp_ints_get (spots, i));
      int around[8];

      list (support, support->explanation->because, cell);
      for (int j = sp_size_get_neighbours (support->graph->position->size, cell, around); j-- > 0;)
        add_evident_mine (support, around[j]);
    }
}

/* Adds all that the known risks were counted from. */
static void
add_everything (SpSupport *support)
{
  add_clues (support, support->clues);
  if (!sp_knowledge_is_whole (support->graph->area))
    return;

  support->explanation->uses_count = TRUE;
  for (int node = 0; node < support->graph->n_nodes; node++)
    add_evident_mine (support, support->graph->nodes[node].cell);
}

void
sp_support_prove_given (SpSupport *support)
{
  const GArray *given = support->explanation->given;

  for (guint i = 0; i < given->len; i++)
    {
      int spot = sp_knowledge_get_spot (support->graph->area, sp_ints_get (given, i));
      g_autoptr (GArray) enough = NULL;

      if (add_full_number (support, sp_ints_get (given, i)))
        continue;
      if (support->risks == NULL)
        load_clues (support);

      enough = sp_minimal_clues_find (support->risks, support->clues, spot, SP_EVIDENCE_NUMBERS);
      if (enough == NULL)
        {
          add_everything (support);
          return;
        }
      add_clues (support, enough);
    }
}
