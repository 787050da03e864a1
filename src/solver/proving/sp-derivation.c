/* Makes every inference of the easiest tier that has any, round by round, until one reaches the
 * goal: the wanted cell or, under a supposition, a conflict. */

#include "solver/proving/sp-derivation.h"

#include <math.h>

/* Work is counted in looks around a clue, about 0.1 µs each. */
#define WORK_LIMIT 400000
#define WORK_LIMIT_PER_CLUE 32
#define RISKS_BYTES_PER_WORK 32

/* What makes one proof worse than another; a cell of distance costs 1. */
#define COST_PER_LINE 1e6
#define COST_PER_CLUE 1e4
#define BONUS_FOR_WALL 1.5

typedef struct
{
  SpProofLine line;
  guint first_premise, n_premises; /* a slice of the derivation's premises */
  guint stamp;
} Note;

SpDerivation *
sp_derivation_new (SpClueGraph *graph, SpRisks *risks, int near, int goal)
{
  SpDerivation *self = g_new (SpDerivation, 1);

  *self = (SpDerivation){
    .graph = graph,
    .known_risks = risks,
    .near = near,
    .goal = goal,
    .notes = g_array_new (FALSE, FALSE, sizeof (Note)),
    .premises = sp_ints_new (),
    .reasons = g_new (int, graph->n_nodes),
    .hubs = sp_ints_new (),
    .needed = sp_ints_new (),
    .clue_stamps = g_new0 (guint, graph->n_clues),
  };
  sp_parts_init (&self->parts);
  return self;
}

void
sp_derivation_free (SpDerivation *self)
{
  sp_clue_graph_rewind (self->graph, 0);
  self->known_risks->work += self->work * RISKS_BYTES_PER_WORK;
  g_array_unref (self->notes);
  g_array_unref (self->premises);
  g_free (self->reasons);
  sp_parts_clear (&self->parts);
  g_array_unref (self->hubs);
  g_array_unref (self->needed);
  g_free (self->clue_stamps);
  g_free (self);
}

SpDerivationMark
sp_derivation_get_mark (const SpDerivation *self)
{
  return (SpDerivationMark){ self->graph->trail->len, self->notes->len, self->premises->len };
}

void
sp_derivation_return_to (SpDerivation *self, SpDerivationMark mark)
{
  sp_clue_graph_rewind (self->graph, mark.n_decided);
  g_array_set_size (self->notes, mark.n_notes);
  g_array_set_size (self->premises, mark.n_premises);
}

static Note *
get_note (const SpDerivation *self, int index)
{
  return &g_array_index (self->notes, Note, index);
}

gboolean
sp_derivation_is_spent (const SpDerivation *self)
{
  return self->work > WORK_LIMIT + (gint64) WORK_LIMIT_PER_CLUE * self->graph->n_clues ||
         g_cancellable_is_cancelled (self->known_risks->cancellable);
}

SpSpotState
sp_derivation_get_truth (const SpDerivation *self, int node)
{
  double risk =
    sp_risks_get (self->known_risks, sp_derivation_get_spot (self, self->graph->nodes[node].cell));

  return risk == 0 ? SP_SPOT_SAFE : risk == 1 ? SP_SPOT_MINE : SP_SPOT_UNKNOWN;
}

gboolean
sp_derivation_is_wanted (const SpDerivation *self, int node, SpSpotState state)
{
  int cell = self->graph->nodes[node].cell;

  if (self->depth > 0 || state == SP_SPOT_UNKNOWN)
    return FALSE;
  if (self->goal != SP_NO_CELL)
    return cell == self->goal || self->goal == SP_ANY_CELL;

  return state == SP_SPOT_SAFE &&
         (!self->wants_flag || self->graph->position->cells[cell] == SP_CELL_FLAG);
}

static gboolean
any_is_wanted (const SpDerivation *self, const GArray *nodes, SpSpotState state)
{
  for (guint i = 0; i < nodes->len; i++)
    if (sp_derivation_is_wanted (self, sp_ints_get (nodes, i), state))
      return TRUE;

  return FALSE;
}

gboolean
sp_derivation_can_reach_goal (const SpDerivation *self)
{
  for (int node = 0; node < self->graph->n_nodes; node++)
    if (sp_derivation_is_wanted (self, node, SP_SPOT_SAFE) &&
        self->graph->nodes[node].state == SP_SPOT_UNKNOWN &&
        sp_derivation_is_wanted (self, node, sp_derivation_get_truth (self, node)))
      return TRUE;

  return FALSE;
}

double
sp_derivation_get_distance (const SpDerivation *self, int cell)
{
  return self->near != SP_NO_CELL
           ? sqrt (sp_knowledge_get_square_distance (self->graph->area,
                                                     sp_derivation_get_spot (self, self->near),
                                                     sp_derivation_get_spot (self, cell)))
           : 0;
}

/* Notes */

static void
rest_on (SpDerivation *self, int node, guint states)
{
  const SpGraphNode *known = &self->graph->nodes[node];

  if ((known->state & states) != 0 && !known->is_given)
    g_array_append_val (self->premises, self->reasons[node]);
}

/* The decided nodes that @inference needs to know. One number alone, or the count, needs only its
 * mines or only its safe cells; but what a number still needs is plain only if all is known. */
static void
add_premises (SpDerivation *self, const SpInference *inference)
{
  const SpClueGraph *graph = self->graph;
  guint both = SP_SPOT_MINE | SP_SPOT_SAFE;
  gboolean is_single = inference->rule == SP_RULE_COMPARE && inference->n_clues == 1;
  guint around = !is_single ? both : inference->n_needy > 0 ? SP_SPOT_SAFE : SP_SPOT_MINE;
  guint anywhere = inference->rule == SP_RULE_COUNT_LIMITS ? SP_SPOT_MINE : both;

  for (int i = 0; i < inference->n_clues; i++)
    for (int j = 0; j < graph->clues[inference->clues[i]].n_nodes; j++)
      rest_on (self, graph->clues[inference->clues[i]].nodes[j], around);
  for (guint i = 0; sp_inference_uses_count (inference) && i < graph->trail->len; i++)
    rest_on (self, sp_ints_get (graph->trail, i), anywhere);
}

int
sp_derivation_add_note (SpDerivation *self, SpProofLine line)
{
  Note note = { line, self->premises->len };

  add_premises (self, &line.inference);
  note.n_premises = self->premises->len - note.first_premise;
  return g_array_append_val (self->notes, note)->len - 1;
}

static int
add_inference (SpDerivation *self, SpInference inference)
{
  return sp_derivation_add_note (
    self,
    (SpProofLine){ inference.is_conflict ? SP_STEP_CONFLICT : SP_STEP_DEDUCE, inference, -1 });
}

void
sp_derivation_decide (SpDerivation *self, int node, SpSpotState state)
{
  sp_clue_graph_decide (self->graph, node, state);
  self->reasons[node] = self->notes->len - 1;
}

/* Lists the note at @last and all that it rests on, in the derivation's scratch. */
static GArray *
list_needed (SpDerivation *self, int last)
{
  GArray *needed = g_array_append_val (g_array_set_size (self->needed, 0), last);

  self->stamp++;
  for (guint i = 0; i < needed->len; i++)
    {
      const Note *note = get_note (self, sp_ints_get (needed, i));

      for (guint j = 0; j < note->n_premises; j++)
        {
          int premise = sp_ints_get (self->premises, note->first_premise + j);

          if (get_note (self, premise)->stamp != self->stamp)
            g_array_append_val (needed, premise);
          get_note (self, premise)->stamp = self->stamp;
        }
    }

  self->work += needed->len / 8;
  return needed;
}

double
sp_derivation_get_cost (SpDerivation *self, int last)
{
  const GArray *needed = list_needed (self, last);
  const SpInference *ending = &get_note (self, last)->line.inference;
  double distance = ending->n_clues > 0 ? G_MAXDOUBLE : 0, cost = 0;

  for (guint i = 0; i < needed->len; i++)
    {
      const SpInference *inference = &get_note (self, sp_ints_get (needed, i))->line.inference;

      /* A wall is no harder than the pair at its end, and tells more. */
      cost +=
        COST_PER_LINE + (inference->rule == SP_RULE_WALL ? 2 * COST_PER_CLUE - BONUS_FOR_WALL
                                                         : inference->n_clues * COST_PER_CLUE);
    }

  for (int i = 0; i < ending->n_clues; i++)
    distance =
      MIN (distance, sp_derivation_get_distance (self, self->graph->clues[ending->clues[i]].cell));

  return cost + distance;
}

/* Inferences */

static void
add_hub (SpDerivation *self, int clue)
{
  if (self->clue_stamps[clue] != self->stamp)
    g_array_append_val (self->hubs, clue);
  self->clue_stamps[clue] = self->stamp;
}

/* Lists the clues at which @tier may find something new, given the decisions from @first on. */
static void
list_hubs (SpDerivation *self, SpTier tier, guint first)
{
  const SpClueGraph *graph = self->graph;
  guint n_changed;

  g_array_set_size (self->hubs, 0);
  self->stamp++;
  if (tier == SP_TIER_COUNT)
    {
      g_array_append_val (self->hubs, (int){ 0 });
      return;
    }

  for (int clue = 0; first == SP_ALL_CLUES && clue < graph->n_clues; clue++)
    add_hub (self, clue);
  for (guint i = first; i < graph->trail->len; i++)
    for (int j = 0; j < graph->nodes[sp_ints_get (graph->trail, i)].n_clues; j++)
      add_hub (self, graph->nodes[sp_ints_get (graph->trail, i)].clues[j]);

  n_changed = first != SP_ALL_CLUES && tier != SP_TIER_SINGLES ? self->hubs->len : 0;
  for (guint i = 0; i < n_changed; i++)
    {
      int partners[SP_MAX_PARTNERS];
      int n = sp_inference_list_partners (graph, sp_ints_get (self->hubs, i), partners, NULL);

      for (int j = 0; j < n; j++)
        add_hub (self, partners[j]);
    }
}

static int
find_inferences (SpDerivation *self, SpTier tier, int hub, SpInference found[SP_MAX_INFERENCES])
{
  self->work +=
    tier == SP_TIER_COUNT ? 2 * self->graph->n_clues + self->graph->n_nodes / 8 : 1 + (int) tier;
  return sp_inference_find (self->graph, tier, hub, found);
}

/* Whether @inference reaches the goal. Unless it is a conflict, it sets the derivation's parts. */
static gboolean
is_ending (SpDerivation *self, const SpInference *inference)
{
  if (inference->is_conflict)
    return TRUE;

  sp_inference_get_parts (inference, self->graph, &self->parts);
  return any_is_wanted (self, self->parts.safe, SP_SPOT_SAFE) ||
         any_is_wanted (self, self->parts.mines, SP_SPOT_MINE);
}

/* Notes the cheapest inference at the hubs that reaches the goal, and returns its index or
 * SP_NO_LINE. Keeps only the hubs that have any inference. */
static int
add_ending (SpDerivation *self, SpTier tier)
{
  double best_cost = G_MAXDOUBLE;
  SpInference best = { 0 };
  guint n_kept = 0;

  for (guint i = 0; i < self->hubs->len; i++)
    {
      SpInference found[SP_MAX_INFERENCES];
      int n_found = find_inferences (self, tier, sp_ints_get (self->hubs, i), found);

      if (n_found > 0)
        g_array_index (self->hubs, int, n_kept++) = sp_ints_get (self->hubs, i);
      for (int j = 0; j < n_found; j++)
        if (found[j].is_conflict ? self->depth > 0 : is_ending (self, &found[j]))
          {
            SpDerivationMark mark = sp_derivation_get_mark (self);
            double cost = sp_derivation_get_cost (self, add_inference (self, found[j]));

            sp_derivation_return_to (self, mark);
            best = cost < best_cost ? found[j] : best;
            best_cost = MIN (cost, best_cost);
          }
    }

  g_array_set_size (self->hubs, n_kept);
  return best_cost < G_MAXDOUBLE ? add_inference (self, best) : SP_NO_LINE;
}

/* Makes an inference at each hub. One that has come to reach the goal waits for the next round, to
 * be weighed against the others. Returns whether it made any. */
static gboolean
advance (SpDerivation *self, SpTier tier)
{
  guint n_notes = self->notes->len;

  for (guint i = 0; i < self->hubs->len; i++)
    {
      SpInference found[SP_MAX_INFERENCES];

      if (find_inferences (self, tier, sp_ints_get (self->hubs, i), found) == 0 ||
          is_ending (self, &found[0]))
        continue;

      add_inference (self, found[0]);
      for (guint j = 0; j < self->parts.mines->len; j++)
        sp_derivation_decide (self, sp_ints_get (self->parts.mines, j), SP_SPOT_MINE);
      for (guint j = 0; j < self->parts.safe->len; j++)
        sp_derivation_decide (self, sp_ints_get (self->parts.safe, j), SP_SPOT_SAFE);
    }

  return self->notes->len > n_notes;
}

/* Notes a conflict that the decisions from @first on have made among up to three numbers. */
static int
add_any_conflict (SpDerivation *self, guint first)
{
  int conflict = SP_NO_LINE;

  for (SpTier tier = 0; tier <= SP_TIER_TRIPLES && conflict == SP_NO_LINE; tier++)
    {
      list_hubs (self, tier, first);
      conflict = add_ending (self, tier);
    }

  return conflict;
}

int
sp_derivation_infer (SpDerivation *self, guint first)
{
  guint unseen[] = { first, first, first, first };
  SpTier last_tier = self->counts ? SP_TIER_COUNT : SP_TIER_TRIPLES;

  /* Single numbers cost little, and the last resort takes what they show for granted. */
  for (SpTier tier = 0;
       tier == SP_TIER_SINGLES || (tier <= last_tier && !sp_derivation_is_spent (self));)
    {
      int ending = self->hurries && self->depth > 0 && tier == SP_TIER_SINGLES
                     ? add_any_conflict (self, unseen[tier])
                     : SP_NO_LINE;

      if (ending != SP_NO_LINE)
        return ending;

      list_hubs (self, tier, unseen[tier]);
      unseen[tier] = self->graph->trail->len;
      ending = add_ending (self, tier);
      if (ending != SP_NO_LINE)
        return ending;
      tier = advance (self, tier) ? SP_TIER_SINGLES : tier + 1;
    }

  return SP_NO_LINE;
}

void
sp_derivation_close (SpDerivation *self, SpDerivationMark mark, SpSpotState state)
{
  Note *conflict = get_note (self, self->notes->len - 1);
  int supposition = mark.n_notes;

  /* It is the last note, so its premises are the last too. */
  conflict->line.node = get_note (self, supposition)->line.node;
  conflict->line.state = state;
  conflict->n_premises++;
  g_array_append_val (self->premises, supposition);

  sp_clue_graph_rewind (self->graph, mark.n_decided);
  sp_derivation_decide (self, conflict->line.node, state);
}

guint
sp_derivation_count_lines (SpDerivation *self, int last)
{
  return list_needed (self, last)->len;
}

GArray *
sp_derivation_dup_lines (SpDerivation *self, int last)
{
  GArray *needed = list_needed (self, last);
  GArray *lines = g_array_sized_new (FALSE, FALSE, sizeof (SpProofLine), needed->len);

  g_array_sort (needed, sp_ints_compare);
  for (guint i = 0; i < needed->len; i++)
    g_array_append_val (lines, get_note (self, sp_ints_get (needed, i))->line);

  return lines;
}
