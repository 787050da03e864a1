/* The search for the simplest proof.
 *
 * It makes every inference of the easiest tier that has any, round by round, until one reaches the
 * goal. Each is noted with the earlier lines that it rests on, and the proof is just those that the
 * last one needs. When no inference is left it tries what-ifs: the same search under a supposition,
 * with a conflict for its goal. */

#include "solver/proving/sp-prover.h"

#include <math.h>

#include "solver/proving/sp-minimal-clues.h"

#define NO_LINE (-1)
#define ALL_CLUES G_MAXUINT

/* Work is counted in looks around a clue, about 0.1 µs each. */
#define WORK_LIMIT 400000
#define WORK_LIMIT_PER_CLUE 32
#define RISKS_BYTES_PER_WORK 32

#define MAX_TARGETS 48       /* cells for which a what-if is tried */
#define MAX_NESTED_TARGETS 8 /* and for which a nested one is weighed */
#define MAX_DEPTH 8
#define SHORT_PROOF 8 /* lines */

/* What makes one proof worse than another; a cell of distance costs 1. */
#define COST_PER_LINE 1e6
#define COST_PER_CLUE 1e4
#define COST_OF_UNFINISHED 1e9
#define BONUS_FOR_WALL 1.5

typedef struct
{
  SpProofLine line;
  guint first_premise, n_premises; /* a slice of the prover's premises */
  guint stamp;
} Note;

typedef struct
{
  SpClueGraph *graph;
  SpRisks *known_risks;
  int near;            /* a cell, or SP_NO_CELL */
  int goal;            /* the one cell to decide, or SP_NO_CELL for any safe one */
  gboolean wants_flag; /* only a flagged safe cell will do */

  GArray *notes;    /* of Note */
  GArray *premises; /* of int indices of notes */
  int *reasons;     /* by decided node, the index of its note */
  int depth;
  gboolean hurries;   /* a conflict of several numbers comes before what single ones force */
  gboolean counts;    /* the mine count may be used */
  const GArray *core; /* if what-ifs may nest, the clues that they need */
  gint64 work;

  /* Scratch. */
  SpParts parts;
  GArray *hubs, *needed;
  guint *clue_stamps;
  guint stamp;
} Prover;

/* A point of the search to come back to. */
typedef struct
{
  guint n_decided, n_notes, n_premises;
} Mark;

static Mark
get_mark (const Prover *prover)
{
  return (Mark){ prover->graph->trail->len, prover->notes->len, prover->premises->len };
}

static void
return_to (Prover *prover, Mark mark)
{
  sp_clue_graph_rewind (prover->graph, mark.n_decided);
  g_array_set_size (prover->notes, mark.n_notes);
  g_array_set_size (prover->premises, mark.n_premises);
}

static Note *
get_note (const Prover *prover, int index)
{
  return &g_array_index (prover->notes, Note, index);
}

static gboolean
is_spent (const Prover *prover)
{
  return prover->work > WORK_LIMIT + (gint64) WORK_LIMIT_PER_CLUE * prover->graph->n_clues ||
         g_cancellable_is_cancelled (prover->known_risks->cancellable);
}

static int
get_spot (const Prover *prover, int cell)
{
  return sp_knowledge_get_spot (prover->graph->area, cell);
}

static SpSpotState
get_opposite (SpSpotState state)
{
  return state == SP_SPOT_MINE ? SP_SPOT_SAFE : SP_SPOT_MINE;
}

/* What the known risks show @node to be. */
static SpSpotState
get_truth (const Prover *prover, int node)
{
  double risk =
    sp_risks_get (prover->known_risks, get_spot (prover, prover->graph->nodes[node].cell));

  return risk == 0 ? SP_SPOT_SAFE : risk == 1 ? SP_SPOT_MINE : SP_SPOT_UNKNOWN;
}

/* Whether finding @node to be in @state would end the proof. */
static gboolean
is_wanted (const Prover *prover, int node, SpSpotState state)
{
  int cell = prover->graph->nodes[node].cell;

  if (prover->depth > 0 || state == SP_SPOT_UNKNOWN)
    return FALSE;
  if (prover->goal != SP_NO_CELL)
    return cell == prover->goal;

  return state == SP_SPOT_SAFE &&
         (!prover->wants_flag || prover->graph->position->cells[cell] == SP_CELL_FLAG);
}

static gboolean
any_is_wanted (const Prover *prover, const GArray *nodes, SpSpotState state)
{
  for (guint i = 0; i < nodes->len; i++)
    if (is_wanted (prover, sp_ints_get (nodes, i), state))
      return TRUE;

  return FALSE;
}

static gboolean
can_reach_goal (const Prover *prover)
{
  for (int node = 0; node < prover->graph->n_nodes; node++)
    if (is_wanted (prover, node, SP_SPOT_SAFE) &&
        prover->graph->nodes[node].state == SP_SPOT_UNKNOWN &&
        is_wanted (prover, node, get_truth (prover, node)))
      return TRUE;

  return FALSE;
}

static double
get_distance (const Prover *prover, int cell)
{
  return prover->near != SP_NO_CELL
           ? sqrt (sp_knowledge_get_square_distance (
               prover->graph->area, get_spot (prover, prover->near), get_spot (prover, cell)))
           : 0;
}

/* Notes */

static void
rest_on (Prover *prover, int node, guint states)
{
  const SpGraphNode *known = &prover->graph->nodes[node];

  if ((known->state & states) != 0 && !known->is_given)
    g_array_append_val (prover->premises, prover->reasons[node]);
}

/* The decided nodes that @inference needs to know. One number alone, or the count, needs only its
 * mines or only its safe cells; but what a number still needs is plain only if all is known. */
static void
add_premises (Prover *prover, const SpInference *inference)
{
  const SpClueGraph *graph = prover->graph;
  guint both = SP_SPOT_MINE | SP_SPOT_SAFE;
  gboolean is_single = inference->rule == SP_RULE_COMPARE && inference->n_clues == 1;
  guint around = !is_single ? both : inference->n_needy > 0 ? SP_SPOT_SAFE : SP_SPOT_MINE;
  guint anywhere = inference->rule == SP_RULE_COUNT_LIMITS ? SP_SPOT_MINE : both;

  for (int i = 0; i < inference->n_clues; i++)
    for (int j = 0; j < graph->clues[inference->clues[i]].n_nodes; j++)
      rest_on (prover, graph->clues[inference->clues[i]].nodes[j], around);
  for (guint i = 0; sp_inference_uses_count (inference) && i < graph->trail->len; i++)
    rest_on (prover, sp_ints_get (graph->trail, i), anywhere);
}

static int
add_note (Prover *prover, SpProofLine line)
{
  Note note = { line, prover->premises->len };

  add_premises (prover, &line.inference);
  note.n_premises = prover->premises->len - note.first_premise;
  return g_array_append_val (prover->notes, note)->len - 1;
}

static int
add_inference (Prover *prover, SpInference inference)
{
  return add_note (prover, (SpProofLine){ inference.is_conflict ? SP_STEP_CONFLICT : SP_STEP_DEDUCE,
                                          inference, -1 });
}

static void
decide (Prover *prover, int node, SpSpotState state)
{
  sp_clue_graph_decide (prover->graph, node, state);
  prover->reasons[node] = prover->notes->len - 1;
}

/* Lists the note at @last and all that it rests on, in the prover's scratch. */
static GArray *
list_needed (Prover *prover, int last)
{
  GArray *needed = g_array_append_val (g_array_set_size (prover->needed, 0), last);

  prover->stamp++;
  for (guint i = 0; i < needed->len; i++)
    {
      const Note *note = get_note (prover, sp_ints_get (needed, i));

      for (guint j = 0; j < note->n_premises; j++)
        {
          int premise = sp_ints_get (prover->premises, note->first_premise + j);

          if (get_note (prover, premise)->stamp != prover->stamp)
            g_array_append_val (needed, premise);
          get_note (prover, premise)->stamp = prover->stamp;
        }
    }

  prover->work += needed->len / 8;
  return needed;
}

/* The cost of the proof that ends with the note at @last. */
static double
get_cost (Prover *prover, int last)
{
  const GArray *needed = list_needed (prover, last);
  const SpInference *ending = &get_note (prover, last)->line.inference;
  double distance = ending->n_clues > 0 ? G_MAXDOUBLE : 0, cost = 0;

  for (guint i = 0; i < needed->len; i++)
    {
      const SpInference *inference = &get_note (prover, sp_ints_get (needed, i))->line.inference;

      /* A wall is no harder than the pair at its end, and tells more. */
      cost +=
        COST_PER_LINE + (inference->rule == SP_RULE_WALL ? 2 * COST_PER_CLUE - BONUS_FOR_WALL
                                                         : inference->n_clues * COST_PER_CLUE);
    }

  for (int i = 0; i < ending->n_clues; i++)
    distance = MIN (distance, get_distance (prover, prover->graph->clues[ending->clues[i]].cell));

  return cost + distance;
}

/* Inferences */

static void
add_hub (Prover *prover, int clue)
{
  if (prover->clue_stamps[clue] != prover->stamp)
    g_array_append_val (prover->hubs, clue);
  prover->clue_stamps[clue] = prover->stamp;
}

/* Lists the clues at which @tier may find something new, given the decisions from @first on. */
static void
list_hubs (Prover *prover, SpTier tier, guint first)
{
  const SpClueGraph *graph = prover->graph;
  guint n_changed;

  g_array_set_size (prover->hubs, 0);
  prover->stamp++;
  if (tier == SP_TIER_COUNT)
    {
      g_array_append_val (prover->hubs, (int){ 0 });
      return;
    }

  for (int clue = 0; first == ALL_CLUES && clue < graph->n_clues; clue++)
    add_hub (prover, clue);
  for (guint i = first; i < graph->trail->len; i++)
    for (int j = 0; j < graph->nodes[sp_ints_get (graph->trail, i)].n_clues; j++)
      add_hub (prover, graph->nodes[sp_ints_get (graph->trail, i)].clues[j]);

  n_changed = first != ALL_CLUES && tier != SP_TIER_SINGLES ? prover->hubs->len : 0;
  for (guint i = 0; i < n_changed; i++)
    {
      int partners[SP_MAX_PARTNERS];
      int n = sp_inference_list_partners (graph, sp_ints_get (prover->hubs, i), partners, NULL);

      for (int j = 0; j < n; j++)
        add_hub (prover, partners[j]);
    }
}

static int
find_inferences (Prover *prover, SpTier tier, int hub, SpInference found[SP_MAX_INFERENCES])
{
  prover->work += tier == SP_TIER_COUNT ? 2 * prover->graph->n_clues + prover->graph->n_nodes / 8
                                        : 1 + (int) tier;
  return sp_inference_find (prover->graph, tier, hub, found);
}

/* Whether @inference reaches the goal. Unless it is a conflict, it sets the prover's parts. */
static gboolean
is_ending (Prover *prover, const SpInference *inference)
{
  if (inference->is_conflict)
    return TRUE;

  sp_inference_get_parts (inference, prover->graph, &prover->parts);
  return any_is_wanted (prover, prover->parts.safe, SP_SPOT_SAFE) ||
         any_is_wanted (prover, prover->parts.mines, SP_SPOT_MINE);
}

/* Notes the cheapest inference at the hubs that reaches the goal, and returns its index or NO_LINE.
 * Keeps only the hubs that have any inference. */
static int
add_ending (Prover *prover, SpTier tier)
{
  double best_cost = G_MAXDOUBLE;
  SpInference best = { 0 };
  guint n_kept = 0;

  for (guint i = 0; i < prover->hubs->len; i++)
    {
      SpInference found[SP_MAX_INFERENCES];
      int n_found = find_inferences (prover, tier, sp_ints_get (prover->hubs, i), found);

      if (n_found > 0)
        g_array_index (prover->hubs, int, n_kept++) = sp_ints_get (prover->hubs, i);
      for (int j = 0; j < n_found; j++)
        if (found[j].is_conflict ? prover->depth > 0 : is_ending (prover, &found[j]))
          {
            Mark mark = get_mark (prover);
            double cost = get_cost (prover, add_inference (prover, found[j]));

            return_to (prover, mark);
            best = cost < best_cost ? found[j] : best;
            best_cost = MIN (cost, best_cost);
          }
    }

  g_array_set_size (prover->hubs, n_kept);
  return best_cost < G_MAXDOUBLE ? add_inference (prover, best) : NO_LINE;
}

/* Makes an inference at each hub. One that has come to reach the goal waits for the next round, to
 * be weighed against the others. Returns whether it made any. */
static gboolean
advance (Prover *prover, SpTier tier)
{
  guint n_notes = prover->notes->len;

  for (guint i = 0; i < prover->hubs->len; i++)
    {
      SpInference found[SP_MAX_INFERENCES];

      if (find_inferences (prover, tier, sp_ints_get (prover->hubs, i), found) == 0 ||
          is_ending (prover, &found[0]))
        continue;

      add_inference (prover, found[0]);
      for (guint j = 0; j < prover->parts.mines->len; j++)
        decide (prover, sp_ints_get (prover->parts.mines, j), SP_SPOT_MINE);
      for (guint j = 0; j < prover->parts.safe->len; j++)
        decide (prover, sp_ints_get (prover->parts.safe, j), SP_SPOT_SAFE);
    }

  return prover->notes->len > n_notes;
}

/* Notes a conflict that the decisions from @first on have made among up to three numbers. */
static int
add_any_conflict (Prover *prover, guint first)
{
  int conflict = NO_LINE;

  for (SpTier tier = 0; tier <= SP_TIER_TRIPLES && conflict == NO_LINE; tier++)
    {
      list_hubs (prover, tier, first);
      conflict = add_ending (prover, tier);
    }

  return conflict;
}

/* Follows up the decisions from @first on. Returns the note that reaches the goal, or NO_LINE. */
static int
infer (Prover *prover, guint first)
{
  guint unseen[] = { first, first, first, first };
  SpTier last_tier = prover->counts ? SP_TIER_COUNT : SP_TIER_TRIPLES;

  /* Single numbers cost little, and the last resort takes what they show for granted. */
  for (SpTier tier = 0; tier == SP_TIER_SINGLES || (tier <= last_tier && !is_spent (prover));)
    {
      int ending = prover->hurries && prover->depth > 0 && tier == SP_TIER_SINGLES
                     ? add_any_conflict (prover, unseen[tier])
                     : NO_LINE;

      if (ending != NO_LINE)
        return ending;

      list_hubs (prover, tier, unseen[tier]);
      unseen[tier] = prover->graph->trail->len;
      ending = add_ending (prover, tier);
      if (ending != NO_LINE)
        return ending;
      tier = advance (prover, tier) ? SP_TIER_SINGLES : tier + 1;
    }

  return NO_LINE;
}

/* What-ifs */

typedef struct
{
  int node;
  SpSpotState state; /* to be supposed */
  double order;
} Target;

static gboolean branch (Prover *prover, int *ending);

/* Supposes @target and seeks a conflict. If there is one it decides the opposite, and otherwise it
 * changes nothing. */
static gboolean
refute (Prover *prover, Target target, gboolean nests)
{
  Mark mark = get_mark (prover);
  int supposition =
    add_note (prover, (SpProofLine){ SP_STEP_SUPPOSE, .node = target.node, .state = target.state });
  int ending;
  Note *conflict;

  decide (prover, target.node, target.state);
  prover->depth++;
  ending = infer (prover, mark.n_decided);
  while (ending == NO_LINE && nests && branch (prover, &ending))
    continue;
  prover->depth--;

  if (ending == NO_LINE)
    {
      return_to (prover, mark);
      return FALSE;
    }

  /* It is the last note, so its premises are the last too. */
  conflict = get_note (prover, ending);
  conflict->line.node = target.node;
  conflict->line.state = get_opposite (target.state);
  conflict->n_premises++;
  g_array_append_val (prover->premises, supposition);

  sp_clue_graph_rewind (prover->graph, mark.n_decided);
  decide (prover, target.node, conflict->line.state);
  return TRUE;
}

/* Refutes @target and follows that up. Sets @ending to the note that reaches the goal, or to
 * NO_LINE. */
static gboolean
make_what_if (Prover *prover, Target target, gboolean nests, int *ending)
{
  if (!refute (prover, target, nests))
    return FALSE;

  *ending = is_wanted (prover, target.node, get_opposite (target.state))
              ? (int) prover->notes->len - 1
              : infer (prover, prover->graph->trail->len - 1);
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
choose_what_if (Prover *prover, const GArray *targets)
{
  Mark mark = get_mark (prover);
  Choice best = { NULL, G_MAXDOUBLE };

  for (guint i = 0; i < targets->len && !is_spent (prover); i++)
    {
      const Target *target = &g_array_index (targets, Target, i);
      double cost;
      int last;

      if (!make_what_if (prover, *target, FALSE, &last))
        continue;

      cost = last != NO_LINE
               ? get_cost (prover, last)
               : get_cost (prover, prover->reasons[target->node]) + COST_OF_UNFINISHED;
      if (cost < best.cost)
        best = (Choice){ target, cost, prover->needed->len };
      return_to (prover, mark);
    }

  return best;
}

/* What was found once is found again, however little work is left. */
static gboolean
make_choice (Prover *prover, Choice choice, int *ending)
{
  gint64 work = prover->work;
  gboolean made;

  prover->work = 0;
  made = choice.target != NULL && make_what_if (prover, *choice.target, FALSE, ending);
  prover->work += work;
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
branch (Prover *prover, int *ending)
{
  const SpClueGraph *graph = prover->graph;
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));

  if (prover->depth == MAX_DEPTH || is_spent (prover))
    return FALSE;

  prover->stamp++;
  for (guint i = 0; i < prover->core->len; i++)
    prover->clue_stamps[sp_ints_get (prover->core, i)] = prover->stamp;

  prover->work += graph->n_nodes / 8;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      int n_core = 0;

      for (int i = 0; i < graph->nodes[node].n_clues; i++)
        n_core += prover->clue_stamps[graph->nodes[node].clues[i]] == prover->stamp;
      if (n_core > 0 && graph->nodes[node].state == SP_SPOT_UNKNOWN)
        g_array_append_vals (
          targets, ((Target[]){ { node, SP_SPOT_MINE, -n_core }, { node, SP_SPOT_SAFE, -n_core } }),
          2);
    }

  g_array_sort (targets, compare_targets);
  g_array_set_size (targets, MIN (targets->len, MAX_TARGETS));
  return make_choice (prover, choose_what_if (prover, targets), ending) ||
         (targets->len > 0 &&
          make_what_if (prover, g_array_index (targets, Target, 0), TRUE, ending));
}

/* The unknown nodes that the risks show to be certain, each with the state that it is not in: the
 * wanted ones first, and the nearest. Nodes that touch no clue fare alike, so one stands for all.
 */
static GArray *
list_targets (Prover *prover)
{
  const SpClueGraph *graph = prover->graph;
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));
  gboolean has_remote = FALSE;

  prover->work += graph->n_nodes / 8;
  for (int node = 0; node < graph->n_nodes; node++)
    {
      SpSpotState truth = get_truth (prover, node);
      gboolean wanted = is_wanted (prover, node, truth), remote = graph->nodes[node].n_clues == 0;
      Target target = { node, get_opposite (truth) };

      if (graph->nodes[node].state != SP_SPOT_UNKNOWN || truth == SP_SPOT_UNKNOWN ||
          (remote && (has_remote || !wanted)))
        continue;

      has_remote |= remote;
      target.order = get_distance (prover, graph->nodes[node].cell) + !wanted * COST_PER_LINE;
      g_array_append_val (targets, target);
    }

  g_array_sort (targets, compare_targets);
  return g_array_set_size (targets, MIN (targets->len, MAX_TARGETS));
}

/* Makes what-ifs with no other inside them until one reaches the goal, or none is left. Single
 * numbers are the easiest to follow, so it hurries only if they take too many lines. */
static int
try_what_ifs (Prover *prover)
{
  int ending = NO_LINE;
  gboolean made = TRUE;

  while (made && ending == NO_LINE)
    {
      g_autoptr (GArray) targets = list_targets (prover);
      Choice best = choose_what_if (prover, targets);

      if (best.n_lines > SHORT_PROOF)
        {
          Choice hurried;

          prover->hurries = TRUE;
          hurried = choose_what_if (prover, targets);
          prover->hurries = hurried.cost < best.cost;
          best = prover->hurries ? hurried : best;
        }

      made = make_choice (prover, best, &ending);
      prover->hurries = FALSE;
    }

  return ending;
}

/* The last resort */

/* Finds the wanted target that the fewest clues decide, and sets @core to those: at worst to all.
 */
static Target
find_core (Prover *prover, GArray *core)
{
  const SpClueGraph *graph = prover->graph;
  gboolean whole = sp_knowledge_is_whole (graph->area);
  g_autoptr (GArray) targets = list_targets (prover);
  g_autoptr (SpRisks) risks = sp_risks_new (graph->area->size, &graph->area->area, SP_BUDGET_QUICK,
                                            prover->known_risks->cancellable);
  g_autoptr (GArray) spots = sp_ints_new ();
  g_autoptr (GArray) fewest = NULL;
  Target best = g_array_index (targets, Target, 0);

  sp_knowledge_load (risks->knowledge, graph->position);
  for (int node = 0; node < graph->n_nodes; node++)
    {
      int spot = get_spot (prover, graph->nodes[node].cell);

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
          is_wanted (prover, target.node, get_opposite (target.state))
            ? sp_minimal_clues_find (risks, spots,
                                     get_spot (prover, graph->nodes[target.node].cell),
                                     counts ? SP_EVIDENCE_ALL : SP_EVIDENCE_NUMBERS)
            : NULL;

        prover->counts = counts;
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
  prover->known_risks->work += risks->work;
  return best;
}

/* Nests what-ifs or, if that takes too long, falls back on the count of all layouts. */
static int
conclude (Prover *prover)
{
  g_autoptr (GArray) core = sp_ints_new ();
  Target target = find_core (prover, core);
  int *clues = sp_arena_new (&prover->graph->arena, int, core->len + 1);

  prover->core = core;
  prover->hurries = TRUE;
  if (refute (prover, target, TRUE))
    return prover->notes->len - 1;

  for (guint i = 0; i < core->len; i++)
    clues[i] = sp_ints_get (core, i);
  return add_note (
    prover,
    (SpProofLine){ SP_STEP_DEDUCE,
                   { prover->counts ? SP_RULE_COUNTED_LAYOUTS : SP_RULE_LAYOUTS, clues, core->len },
                   target.node,
                   get_opposite (target.state) });
}

/* Tries the mine count with no supposition, and keeps the proof if it has at most @most_lines. */
static int
try_count (Prover *prover, guint most_lines)
{
  Mark mark = get_mark (prover);
  int ending;

  prover->counts = TRUE;
  ending = infer (prover, mark.n_decided);
  if (ending != NO_LINE && list_needed (prover, ending)->len <= most_lines)
    return ending;

  if (most_lines != G_MAXUINT)
    return_to (prover, mark);
  return NO_LINE;
}

static int
search (Prover *prover)
{
  gboolean whole = sp_knowledge_is_whole (prover->graph->area);
  int ending = infer (prover, ALL_CLUES);

  /* A count rests on every mine of the board, which is much to ask if they have no flags. */
  if (ending == NO_LINE && whole)
    ending = try_count (prover, SHORT_PROOF);

  prover->counts = FALSE;
  if (ending == NO_LINE)
    ending = try_what_ifs (prover);
  if (ending == NO_LINE && whole)
    ending = try_count (prover, G_MAXUINT);
  if (ending == NO_LINE && whole)
    ending = try_what_ifs (prover);

  /* Only in an impossible position, which risks that are not exact may have let pass. */
  if (ending == NO_LINE && !can_reach_goal (prover))
    return_to (prover, (Mark){ 0 });

  return ending != NO_LINE ? ending : conclude (prover);
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

GArray *
sp_prover_search (SpClueGraph *graph, SpRisks *risks, int near, int cell, gboolean *is_of_flag)
{
  Prover prover = { graph, risks, near, cell, .wants_flag = TRUE };
  g_autoptr (GArray) notes = prover.notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_autoptr (GArray) premises = prover.premises = sp_ints_new ();
  g_autoptr (GArray) hubs = prover.hubs = sp_ints_new ();
  g_autoptr (GArray) needed = prover.needed = sp_ints_new ();
  g_autofree int *reasons = prover.reasons = g_new (int, graph->n_nodes);
  g_autofree guint *clue_stamps = prover.clue_stamps = g_new0 (guint, graph->n_clues);
  GArray *lines;

  *is_of_flag = prover.wants_flag = cell == SP_NO_CELL && can_reach_goal (&prover);
  if (!can_reach_goal (&prover))
    return NULL;

  sp_parts_init (&prover.parts);
  g_array_sort (list_needed (&prover, search (&prover)), compare_ints);
  sp_parts_clear (&prover.parts);

  lines = g_array_sized_new (FALSE, FALSE, sizeof (SpProofLine), needed->len);
  for (guint i = 0; i < needed->len; i++)
    g_array_append_val (lines, get_note (&prover, sp_ints_get (needed, i))->line);

  sp_clue_graph_rewind (graph, 0);
  risks->work += prover.work * RISKS_BYTES_PER_WORK;
  return lines;
}
