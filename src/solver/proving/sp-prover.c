/* The search for the simplest proof: plain inferences, then the mine count, then what-ifs, and at
 * last what-ifs inside what-ifs. */

#include "solver/proving/sp-prover.h"

#include "solver/proving/sp-minimal-clues.h"

#define MAX_TARGETS 48       /* cells for which a what-if is tried */
#define MAX_NESTED_TARGETS 8 /* and for which a nested one is weighed */
#define MAX_DEPTH 8
#define SHORT_PROOF 8 /* lines */

#define COST_OF_UNFINISHED 1e9 /* more than any proof costs */

static SpSpotState
get_opposite (SpSpotState state)
{
  return state == SP_SPOT_MINE ? SP_SPOT_SAFE : SP_SPOT_MINE;
}

typedef struct
{
  int node;
  SpSpotState state; /* to be supposed */
  double order;
} Target;

static gboolean branch (SpDerivation *self, int *ending);

/* Supposes @target and seeks a conflict. If there is one it decides the opposite, and otherwise it
 * changes nothing. */
static gboolean
refute (SpDerivation *self, Target target, gboolean nests)
{
  SpDerivationMark mark = sp_derivation_get_mark (self);
  int ending;

  sp_derivation_add_note (
    self, (SpProofLine){ SP_STEP_SUPPOSE, .node = target.node, .state = target.state });
  sp_derivation_decide (self, target.node, target.state);
  self->depth++;
  ending = sp_derivation_infer (self, mark.n_decided);
  while (ending == SP_NO_LINE && nests && branch (self, &ending))
    continue;
  self->depth--;

  if (ending == SP_NO_LINE)
    {
      sp_derivation_return_to (self, mark);
      return FALSE;
    }

  sp_derivation_close (self, mark, get_opposite (target.state));
  return TRUE;
}

/* Refutes @target and follows that up. Sets @ending to the note that reaches the goal, or to
 * SP_NO_LINE. */
static gboolean
make_what_if (SpDerivation *self, Target target, gboolean nests, int *ending)
{
  if (!refute (self, target, nests))
    return FALSE;

  *ending = sp_derivation_is_wanted (self, target.node, get_opposite (target.state))
              ? (int) self->notes->len - 1
              : sp_derivation_infer (self, self->graph->trail->len - 1);
  return TRUE;
}

typedef struct
{
  const Target *target; /* or NULL if none can be refuted */
  double cost;
  guint n_lines;
} Choice;

/* Finds the best what-if with no other inside it: one that leads to the goal if there is any. */
static Choice
choose_what_if (SpDerivation *self, const GArray *targets)
{
  SpDerivationMark mark = sp_derivation_get_mark (self);
  Choice best = { NULL, G_MAXDOUBLE };

  for (guint i = 0; i < targets->len && !sp_derivation_is_spent (self); i++)
    {
      const Target *target = &g_array_index (targets, Target, i);
      double cost;
      int last;

      if (!make_what_if (self, *target, FALSE, &last))
        continue;

      /* One that does not lead to the goal is weighed alone. */
      cost = last == SP_NO_LINE ? COST_OF_UNFINISHED : 0;
      last = last == SP_NO_LINE ? self->reasons[target->node] : last;
      cost += sp_derivation_get_cost (self, last);
      if (cost < best.cost)
        best = (Choice){ target, cost, sp_derivation_count_lines (self, last) };
      sp_derivation_return_to (self, mark);
    }

  return best;
}

/* What was found once is found again, however little work is left. */
static gboolean
make_choice (SpDerivation *self, Choice choice, int *ending)
{
  gint64 work = self->work;
  gboolean made;

  self->work = 0;
  made = choice.target != NULL && make_what_if (self, *choice.target, FALSE, ending);
  self->work += work;
  return made;
}

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  const Target *first = a, *second = b;

  return (first->order > second->order) - (first->order < second->order);
}

/* Under a supposition that is wrong, any further one ends in a conflict. Makes one about a cell of
 * the core, and returns FALSE if it cannot. */
static gboolean
branch (SpDerivation *self, int *ending)
{
  const SpClueGraph *graph = self->graph;
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));

  if (self->depth == MAX_DEPTH || sp_derivation_is_spent (self))
    return FALSE;

  self->stamp++;
  for (guint i = 0; i < self->core->len; i++)
    self->clue_stamps[sp_ints_get (self->core, i)] = self->stamp;

  self->work += graph->n_nodes / 8;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      int n_core = 0;

      for (int i = 0; i < graph->nodes[node].n_clues; i++)
        n_core += self->clue_stamps[graph->nodes[node].clues[i]] == self->stamp;
      if (n_core > 0 && graph->nodes[node].state == SP_SPOT_UNKNOWN)
        g_array_append_vals (
          targets, ((Target[]){ { node, SP_SPOT_MINE, -n_core }, { node, SP_SPOT_SAFE, -n_core } }),
          2);
    }

  g_array_sort (targets, compare_targets);
  g_array_set_size (targets, MIN (targets->len, MAX_TARGETS));
  return make_choice (self, choose_what_if (self, targets), ending) ||
         (targets->len > 0 &&
          make_what_if (self, g_array_index (targets, Target, 0), TRUE, ending));
}

/* The unknown nodes that the risks show to be certain, each with the state that it is not in: the
 * wanted ones first, and the nearest. Nodes that touch no clue fare alike, so one stands for all.
 */
static GArray *
list_targets (SpDerivation *self)
{
  const SpClueGraph *graph = self->graph;
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));
  gboolean has_remote = FALSE;

  self->work += graph->n_nodes / 8;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      SpSpotState truth = sp_derivation_get_truth (self, node);
      gboolean wanted = sp_derivation_is_wanted (self, node, truth),
               remote = graph->nodes[node].n_clues == 0;
      Target target = { node, get_opposite (truth) };

      if (graph->nodes[node].state != SP_SPOT_UNKNOWN || truth == SP_SPOT_UNKNOWN ||
          (remote && (has_remote || !wanted)))
        continue;

      has_remote |= remote;
      target.order =
        sp_derivation_get_distance (self, graph->nodes[node].cell) + !wanted * COST_OF_UNFINISHED;
      g_array_append_val (targets, target);
    }

  g_array_sort (targets, compare_targets);
  return g_array_set_size (targets, MIN (targets->len, MAX_TARGETS));
}

/* Makes what-ifs with no other inside them until one reaches the goal, or none is left. Single
 * numbers are the easiest to follow, so it hurries only if they take too many lines. */
static int
try_what_ifs (SpDerivation *self)
{
  int ending = SP_NO_LINE;
  gboolean made = TRUE;

  while (made && ending == SP_NO_LINE)
    {
      g_autoptr (GArray) targets = list_targets (self);
      Choice best = choose_what_if (self, targets);

      if (best.n_lines > SHORT_PROOF)
        {
          Choice hurried;

          self->hurries = TRUE;
          hurried = choose_what_if (self, targets);
          self->hurries = hurried.cost < best.cost;
          best = self->hurries ? hurried : best;
        }

      made = make_choice (self, best, &ending);
      self->hurries = FALSE;
    }

  return ending;
}

/* The last resort */

/* Finds the wanted target that the fewest clues decide, and sets @core to those: at worst to all.
 */
static Target
find_core (SpDerivation *self, GArray *core)
{
  const SpClueGraph *graph = self->graph;
  gboolean whole = sp_knowledge_is_whole (graph->area);
  g_autoptr (GArray) targets = list_targets (self);
  g_autoptr (SpRisks) risks = sp_risks_new (graph->area->size, &graph->area->area, SP_BUDGET_QUICK,
                                            self->known_risks->cancellable);
  g_autoptr (GArray) spots = sp_ints_new ();
  g_autoptr (GArray) fewest = NULL;
  Target best = g_array_index (targets, Target, 0);

  sp_knowledge_load (risks->knowledge, graph->position);
  for (int node = 0; node < graph->n_nodes; node++)
    {
      int spot = sp_derivation_get_spot (self, graph->nodes[node].cell);

      if (risks->knowledge->state[spot] == SP_SPOT_UNKNOWN &&
          graph->nodes[node].state != SP_SPOT_UNKNOWN)
        sp_knowledge_settle (risks->knowledge, spot, graph->nodes[node].state);
    }

  g_array_set_size (spots, graph->area->n_spots);
  g_array_set_size (spots, sp_knowledge_list_clues (risks->knowledge, (int *) spots->data));
  for (int counts = 0; counts <= whole && fewest == NULL; counts++)
    for (guint i = 0; i < MIN (targets->len, MAX_NESTED_TARGETS); i++)
      {
        Target target = g_array_index (targets, Target, i);
        g_autoptr (GArray) enough =
          sp_derivation_is_wanted (self, target.node, get_opposite (target.state))
            ? sp_minimal_clues_find (risks, spots,
                                     sp_derivation_get_spot (self, graph->nodes[target.node].cell),
                                     counts ? SP_EVIDENCE_ALL : SP_EVIDENCE_NUMBERS)
            : NULL;

        self->counts = counts;
        if (enough != NULL && (fewest == NULL || enough->len < fewest->len))
          {
            g_clear_pointer (&fewest, g_array_unref);
            fewest = g_steal_pointer (&enough);
            best = target;
          }
      }

  if (fewest == NULL)
    fewest = g_array_ref (spots);
  for (guint i = 0; i < fewest->len; i++)
    g_array_append_val (core, graph->index[sp_ints_get (fewest, i)]);
  self->known_risks->work += risks->work;
  return best;
}

/* Nests what-ifs or, if that takes too long, falls back on the count of all layouts. */
static int
conclude (SpDerivation *self)
{
  g_autoptr (GArray) core = sp_ints_new ();
  Target target = find_core (self, core);
  int *clues = sp_arena_new (&self->graph->arena, int, core->len + 1);

  self->core = core;
  self->hurries = TRUE;
  if (refute (self, target, TRUE))
    return self->notes->len - 1;

  for (guint i = 0; i < core->len; i++)
    clues[i] = sp_ints_get (core, i);
  return sp_derivation_add_note (
    self,
    (SpProofLine){ SP_STEP_DEDUCE,
                   { clues, core->len, self->counts ? SP_RULE_COUNTED_LAYOUTS : SP_RULE_LAYOUTS },
                   target.node,
                   get_opposite (target.state) });
}

/* Tries the mine count with no supposition, and keeps the proof if it has at most @most_lines. */
static int
try_count (SpDerivation *self, guint most_lines)
{
  SpDerivationMark mark = sp_derivation_get_mark (self);
  int ending;

  self->counts = TRUE;
  ending = sp_derivation_infer (self, mark.n_decided);
  if (ending != SP_NO_LINE && sp_derivation_count_lines (self, ending) <= most_lines)
    return ending;

  if (most_lines != G_MAXUINT)
    sp_derivation_return_to (self, mark);
  return SP_NO_LINE;
}

static int
search (SpDerivation *self)
{
  gboolean whole = sp_knowledge_is_whole (self->graph->area);
  int ending = sp_derivation_infer (self, SP_ALL_CLUES);

  /* A count rests on every mine of the board, which is much to ask if they have no flags. */
  if (ending == SP_NO_LINE && whole)
    ending = try_count (self, SHORT_PROOF);

  self->counts = FALSE;
  if (ending == SP_NO_LINE)
    ending = try_what_ifs (self);
  if (ending == SP_NO_LINE && whole)
    ending = try_count (self, G_MAXUINT);
  if (ending == SP_NO_LINE && whole)
    ending = try_what_ifs (self);

  /* Only in an impossible position, which risks that are not exact may have let pass. */
  if (ending == SP_NO_LINE && !sp_derivation_can_reach_goal (self))
    sp_derivation_return_to (self, (SpDerivationMark){ 0 });

  return ending != SP_NO_LINE ? ending : conclude (self);
}

GArray *
sp_prover_search (SpClueGraph *graph, SpRisks *risks, int near, int cell, gboolean *is_of_flag)
{
  g_autoptr (SpDerivation) self = sp_derivation_new (graph, risks, near, cell);

  /* A wrong flag comes before any other safe cell. */
  self->wants_flag = TRUE;
  *is_of_flag = self->wants_flag = cell == SP_NO_CELL && sp_derivation_can_reach_goal (self);

  return sp_derivation_can_reach_goal (self) ? sp_derivation_dup_lines (self, search (self)) : NULL;
}
