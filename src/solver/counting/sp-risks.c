/* Counts each component, weighs them by the mine count, and estimates what is left.
 *
 * The cells of a component that is too hard are weighed as if they were free. That only forgets
 * clues, so whatever is then certain or impossible is so with those clues too. */

#include "solver/counting/sp-risks.h"

#include <string.h>

#include "core/sp-ints.h"
#include "solver/counting/sp-estimate.h"

/* When hard components have spent the budget, easy ones may still take this many bytes for each
 * box, up to a quarter of the budget again. */
#define ALLOWANCE_PER_BOX 1024

#define NO_RISK_KNOWN 0.5

/* A board this small is always read whole. */
#define SMALL_BOARD_CELLS 2000
#define FIRST_RADIUS 16

/* The components, sorted by whether they could be counted. */
typedef struct
{
  SpComponentCount *counts;
  int n_counts;
  const SpComponent **hard;
  int n_hard;
  int n_hard_cells;
} Sorting;

SpRisks *
sp_risks_new (SpSize size, const SpRectangle *area, gsize budget, GCancellable *cancellable)
{
  SpKnowledge *knowledge = sp_knowledge_new (size, area);
  SpRisks *risks = g_new (SpRisks, 1);

  *risks = (SpRisks){
    .knowledge = knowledge,
    .budget = budget,
    .cancellable = cancellable,
    .frontier.index = g_new0 (int, knowledge->n_spots),
    .clues = g_new (int, knowledge->n_spots),
  };
  return risks;
}

void
sp_risks_free (SpRisks *risks)
{
  sp_arena_clear (&risks->arena);
  g_free (risks->frontier.index);
  g_free (risks->clues);
  sp_knowledge_free (risks->knowledge);
  g_free (risks);
}

static void
set_risks (SpRisks *risks, const SpComponent *component, double risk)
{
  for (int i = 0; i < component->n_boxes; i++)
    risks->frontier.boxes[component->boxes[i]].risk = risk;
}

static gboolean
count_components (SpRisks *risks, Sorting *sorting)
{
  SpFrontier *frontier = &risks->frontier;
  SpArena *arena = &risks->arena;
  gsize limit;

  sorting->counts = sp_arena_new (arena, SpComponentCount, frontier->n_components);
  sorting->hard = sp_arena_new (arena, const SpComponent *, frontier->n_components);
  risks->n_free = risks->knowledge->n_unknown;
  limit = arena->total + risks->budget;

  for (int i = 0; i < frontier->n_components; i++)
    {
      const SpComponent *component = &frontier->components[i];
      SpComponentCount *count = &sorting->counts[sorting->n_counts];
      gsize allowed = arena->total + (gsize) component->n_boxes * ALLOWANCE_PER_BOX;

      risks->n_free -= component->n_cells;
      switch (sp_component_count_run (count, frontier, component, arena,
                                      CLAMP (allowed, limit, limit + risks->budget / 4),
                                      risks->cancellable))
        {
        case SP_COUNT_DONE:
          sorting->n_counts++;
          break;
        case SP_COUNT_TOO_HARD:
          sorting->hard[sorting->n_hard++] = component;
          sorting->n_hard_cells += component->n_cells;
          break;
        case SP_COUNT_IMPOSSIBLE:
          risks->broken = count->broken;
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
weigh_components (SpRisks *risks, const Sorting *sorting, SpEvidence evidence)
{
  SpWeighting weighting = { NO_RISK_KNOWN, 0, TRUE };

  if (evidence == SP_EVIDENCE_NUMBERS)
    for (int i = 0; i < sorting->n_counts; i++)
      for (int j = 0; j < sorting->counts[i].layouts.length; j++)
        sorting->counts[i].weights[j] = 1;
  else if (!sp_mine_count_weights_set (&weighting, sorting->counts, sorting->n_counts,
                                       risks->n_free + sorting->n_hard_cells,
                                       risks->knowledge->mines_left, &risks->arena))
    return FALSE;

  for (int i = 0; i < sorting->n_counts; i++)
    sp_component_count_set_risks (&sorting->counts[i], &risks->frontier, &risks->arena);
  for (int i = 0; i < sorting->n_hard; i++)
    set_risks (risks, sorting->hard[i], weighting.free_risk);

  risks->counts = sorting->counts;
  risks->weighting = weighting;
  risks->free_risk = weighting.free_risk;
  risks->log_layouts = weighting.log_layouts;
  risks->exact = weighting.exact && sorting->n_hard == 0;
  return TRUE;
}

static gboolean
count_clues (SpRisks *risks, const int *clues, int n_clues, SpEvidence evidence, Sorting *sorting)
{
  gboolean possible;

  sp_frontier_reset (&risks->frontier, risks->knowledge);
  sp_arena_reset (&risks->arena);
  risks->broken = 0;

  sp_frontier_build (&risks->frontier, risks->knowledge, clues, n_clues, &risks->arena);
  possible = count_components (risks, sorting) && weigh_components (risks, sorting, evidence);
  risks->work += risks->arena.total;
  return possible;
}

gboolean
sp_risks_count_some (SpRisks *risks, const int *clues, int n_clues, SpEvidence evidence)
{
  return count_clues (risks, clues, n_clues, evidence, &(Sorting){ 0 });
}

gboolean
sp_risks_count (SpRisks *risks, SpEvidence evidence)
{
  SpKnowledge *knowledge = risks->knowledge;
  Sorting sorting = { 0 };

  sp_knowledge_deduce (knowledge);
  risks->broken = knowledge->broken;
  risks->work += knowledge->n_spots / 8;
  if (knowledge->broken != 0 ||
      !count_clues (risks, risks->clues, sp_knowledge_list_clues (knowledge, risks->clues),
                    evidence, &sorting))
    return FALSE;

  if (sorting.n_hard == 0 || evidence == SP_EVIDENCE_NUMBERS)
    return TRUE;

  /* Every clue that is left needs both a mine and a safe cell. */
  if (sp_risk_is_certain (risks->free_risk))
    return FALSE;

  sp_estimate (risks, sorting.hard, sorting.n_hard);
  return TRUE;
}

gboolean
sp_risks_count_position (SpRisks *risks, const SpPosition *position, GError **error)
{
  SpKnowledge *knowledge = risks->knowledge;
  SpEvidence evidence = sp_knowledge_is_whole (knowledge) ? SP_EVIDENCE_ALL : SP_EVIDENCE_NUMBERS;

  sp_knowledge_load (knowledge, position);
  risks->work += knowledge->n_spots;
  if (!sp_risks_count (risks, evidence))
    return sp_knowledge_refuse (knowledge, position, risks->broken, error);

  return !g_cancellable_set_error_if_cancelled (risks->cancellable, error);
}

static void
settle_if_certain (SpRisks *risks, int spot)
{
  double risk = sp_risks_get (risks, spot);

  if (risks->knowledge->state[spot] == SP_SPOT_UNKNOWN && sp_risk_is_certain (risk))
    sp_knowledge_settle (risks->knowledge, spot, risk == 0 ? SP_SPOT_SAFE : SP_SPOT_MINE);
}

gboolean
sp_risks_settle (SpRisks *risks)
{
  SpKnowledge *knowledge = risks->knowledge;
  int n_unknown = knowledge->n_unknown;

  for (int i = 0; i < risks->frontier.n_boxes; i++)
    {
      const SpBox *box = &risks->frontier.boxes[i];

      for (guint8 cells = sp_risk_is_certain (box->risk) ? box->cells : 0; cells != 0;)
        settle_if_certain (risks, sp_knowledge_take_neighbour (knowledge, box->spot, &cells));
    }

  if (risks->n_free > 0 && sp_risk_is_certain (risks->free_risk))
    for (int spot = knowledge->first; spot < knowledge->end; spot++)
      settle_if_certain (risks, spot);

  return knowledge->n_unknown < n_unknown;
}

double
sp_risks_get_lowest (const SpRisks *risks)
{
  double lowest = risks->n_free > 0 ? risks->free_risk : 1;

  for (int i = 0; i < risks->frontier.n_boxes; i++)
    lowest = MIN (lowest, risks->frontier.boxes[i].risk);

  return lowest;
}

int
sp_risks_find_safest (const SpRisks *risks, const GArray *spots)
{
  int safest = sp_ints_get (spots, 0);

  for (guint i = 1; i < spots->len; i++)
    if (sp_risks_get (risks, sp_ints_get (spots, i)) < sp_risks_get (risks, safest) - SP_SAME_RISK)
      safest = sp_ints_get (spots, i);

  return safest;
}

gboolean
sp_risks_has_safe (const SpRisks *risks)
{
  const SpKnowledge *knowledge = risks->knowledge;

  return sp_risks_get_lowest (risks) == 0 ||
         memchr (knowledge->state, SP_SPOT_SAFE, knowledge->n_spots) != NULL;
}

static gboolean
has_answer (const SpRisks *risks, int cell)
{
  if (cell != SP_NO_CELL)
    return sp_risk_is_certain (
      sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, cell)));

  return sp_risks_has_safe (risks);
}

/* Cuts the cells from @first to before @end to a side of @length, and returns how many are left. */
static int
cut_to_side (SpSize size, int *first, int end, int length)
{
  int count = end - *first;

  if (!sp_grid_wraps (size.grid))
    {
      *first = MAX (*first, 0);
      return MIN (end, length) - *first;
    }

  *first = count < length ? sp_modulo (*first, length) : 0;
  return MIN (count, length);
}

static SpRectangle
get_window (SpSize size, int centre, int radius)
{
  SpPlace place = sp_size_get_place (size, centre);
  SpRectangle window = { place.x - radius, place.y - radius };

  window.y -= sp_grid_is_shifted (size.grid, window.y);
  window.width = cut_to_side (size, &window.x, place.x + radius + 1, size.width);
  window.height = cut_to_side (size, &window.y, place.y + radius + 1, size.height);
  return window;
}

SpRisks *
sp_risks_new_around (SpSize size, int centre, int radius, gsize budget)
{
  SpRectangle window = get_window (size, centre, radius);

  return sp_risks_new (size, &window, budget, NULL);
}

SpRisks *
sp_risks_new_like (const SpRisks *risks)
{
  return sp_risks_new (risks->knowledge->size, &risks->knowledge->area, risks->budget,
                       risks->cancellable);
}

SpRisks *
sp_risks_new_near (const SpPosition *position, int near, int cell, GCancellable *cancellable,
                   GError **error)
{
  int n_cells = sp_size_get_cells (position->size);
  gboolean whole = near == SP_NO_CELL || n_cells <= SMALL_BOARD_CELLS;

  for (int radius = FIRST_RADIUS;; radius *= 3)
    {
      SpRectangle window = get_window (position->size, near, radius);
      g_autoptr (SpRisks) risks = NULL;

      whole = whole || 2 * window.width * window.height > n_cells;
      risks = sp_risks_new (position->size, whole ? NULL : &window,
                            whole ? SP_BUDGET_FULL : SP_BUDGET_QUICK, cancellable);
      if (!sp_risks_count_position (risks, position, error))
        return NULL;
      if (whole || has_answer (risks, cell))
        return g_steal_pointer (&risks);
    }
}
