/* Counts each component, balances them against the mine count, and estimates what is left.
 *
 * The cells of a component that is too hard are balanced as if they were free. That only forgets
 * clues, so whatever is then certain or impossible is so with those clues too. */

#include "solver/sp-census.h"

#include "solver/sp-balance.h"
#include "solver/sp-estimate.h"

/* When hard components have spent the budget, easy ones may still take this many bytes for each
 * box, up to a quarter of the budget again. */
#define ALLOWANCE_PER_BOX 1024

#define NO_RISK_KNOWN 0.5

/* The components, sorted by whether they could be counted. */
typedef struct
{
  SpTally *tallies;
  int n_tallies;
  const SpComponent **hard;
  int n_hard;
  int n_hard_cells;
} Sorting;

SpCensus *
sp_census_new (SpSize size, const SpRectangle *area, gsize budget, GCancellable *cancellable)
{
  SpField *field = sp_field_new (size, area);
  SpCensus *census = g_new (SpCensus, 1);

  *census = (SpCensus){
    .field = field,
    .budget = budget,
    .cancellable = cancellable,
    .frontier.index = g_new0 (int, field->n_spots),
    .clues = g_new (int, field->n_spots),
  };
  return census;
}

void
sp_census_free (SpCensus *census)
{
  sp_arena_clear (&census->arena);
  g_free (census->frontier.index);
  g_free (census->clues);
  sp_field_free (census->field);
  g_free (census);
}

static void
set_risks (SpCensus *census, const SpComponent *component, double risk)
{
  for (int i = 0; i < component->n_boxes; i++)
    census->frontier.boxes[component->boxes[i]].risk = risk;
}

static gboolean
count_components (SpCensus *census, Sorting *sorting)
{
  SpFrontier *frontier = &census->frontier;
  SpArena *arena = &census->arena;
  gsize limit;

  sorting->tallies = sp_arena_new (arena, SpTally, frontier->n_components);
  sorting->hard = sp_arena_new (arena, const SpComponent *, frontier->n_components);
  census->n_free = census->field->n_unknown;
  limit = arena->total + census->budget;

  for (int i = 0; i < frontier->n_components; i++)
    {
      const SpComponent *component = &frontier->components[i];
      SpTally *tally = &sorting->tallies[sorting->n_tallies];
      gsize allowed = arena->total + (gsize) component->n_boxes * ALLOWANCE_PER_BOX;

      census->n_free -= component->n_cells;
      switch (sp_tally_count (tally, frontier, component, arena,
                              CLAMP (allowed, limit, limit + census->budget / 4),
                              census->cancellable))
        {
        case SP_TALLY_DONE:
          sorting->n_tallies++;
          break;
        case SP_TALLY_TOO_HARD:
          sorting->hard[sorting->n_hard++] = component;
          sorting->n_hard_cells += component->n_cells;
          break;
        case SP_TALLY_IMPOSSIBLE:
          census->broken = tally->broken;
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
weigh_components (SpCensus *census, const Sorting *sorting, SpEvidence evidence)
{
  SpBalance balance = { NO_RISK_KNOWN, 0, TRUE };

  if (evidence == SP_EVIDENCE_NUMBERS)
    for (int i = 0; i < sorting->n_tallies; i++)
      for (int j = 0; j < sorting->tallies[i].layouts.length; j++)
        sorting->tallies[i].weights[j] = 1;
  else if (!sp_balance (&balance, sorting->tallies, sorting->n_tallies,
                        census->n_free + sorting->n_hard_cells, census->field->mines_left,
                        &census->arena))
    return FALSE;

  for (int i = 0; i < sorting->n_tallies; i++)
    sp_tally_weigh (&sorting->tallies[i], &census->frontier, &census->arena);
  for (int i = 0; i < sorting->n_hard; i++)
    set_risks (census, sorting->hard[i], balance.free_risk);

  census->free_risk = balance.free_risk;
  census->log_layouts = balance.log_layouts;
  census->exact = balance.exact && sorting->n_hard == 0;
  return TRUE;
}

static gboolean
count (SpCensus *census, const int *clues, int n_clues, SpEvidence evidence, Sorting *sorting)
{
  gboolean possible;

  sp_frontier_reset (&census->frontier, census->field);
  sp_arena_reset (&census->arena);
  census->broken = 0;

  sp_frontier_build (&census->frontier, census->field, clues, n_clues, &census->arena);
  possible = count_components (census, sorting) && weigh_components (census, sorting, evidence);
  census->work += census->arena.total;
  return possible;
}

gboolean
sp_census_take_some (SpCensus *census, const int *clues, int n_clues, SpEvidence evidence)
{
  return count (census, clues, n_clues, evidence, &(Sorting){ 0 });
}

gboolean
sp_census_take (SpCensus *census, SpEvidence evidence)
{
  SpField *field = census->field;
  Sorting sorting = { 0 };

  sp_field_deduce (field);
  census->broken = field->broken;
  census->work += field->n_spots / 8;
  if (field->broken != 0 || !count (census, census->clues,
                                    sp_field_list_clues (field, census->clues), evidence, &sorting))
    return FALSE;

  if (sorting.n_hard == 0 || evidence == SP_EVIDENCE_NUMBERS)
    return TRUE;

  /* Every clue that is left needs both a mine and a safe cell. */
  if (sp_risk_is_certain (census->free_risk))
    return FALSE;

  census->free_risk = sp_estimate (&census->frontier, sorting.hard, sorting.n_hard, census->n_free,
                                   census->free_risk, census->cancellable);
  census->work += (gint64) sorting.n_hard_cells * ALLOWANCE_PER_BOX;
  return TRUE;
}

gboolean
sp_census_take_position (SpCensus *census, const SpPosition *position, GError **error)
{
  SpField *field = census->field;
  SpEvidence evidence = sp_field_is_whole (field) ? SP_EVIDENCE_ALL : SP_EVIDENCE_NUMBERS;

  sp_field_load (field, position);
  census->work += field->n_spots;
  if (!sp_census_take (census, evidence))
    return sp_field_refuse (field, position, census->broken, error);

  return !g_cancellable_set_error_if_cancelled (census->cancellable, error);
}

static void
settle_if_certain (SpCensus *census, int spot)
{
  double risk = sp_census_get_risk (census, spot);

  if (census->field->state[spot] == SP_SPOT_UNKNOWN && sp_risk_is_certain (risk))
    sp_field_settle (census->field, spot, risk == 0 ? SP_SPOT_SAFE : SP_SPOT_MINE);
}

gboolean
sp_census_settle (SpCensus *census)
{
  SpField *field = census->field;
  int n_unknown = field->n_unknown;

  for (int i = 0; i < census->frontier.n_boxes; i++)
    {
      const SpBox *box = &census->frontier.boxes[i];

      for (guint8 cells = sp_risk_is_certain (box->risk) ? box->cells : 0; cells != 0;)
        settle_if_certain (census, sp_field_take_neighbour (field, box->spot, &cells));
    }

  if (census->n_free > 0 && sp_risk_is_certain (census->free_risk))
    for (int spot = field->first; spot < field->end; spot++)
      settle_if_certain (census, spot);

  return field->n_unknown < n_unknown;
}

double
sp_census_get_lowest_risk (const SpCensus *census)
{
  double lowest = census->n_free > 0 ? census->free_risk : 1;

  for (int i = 0; i < census->frontier.n_boxes; i++)
    lowest = MIN (lowest, census->frontier.boxes[i].risk);

  return lowest;
}
