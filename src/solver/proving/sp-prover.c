/* The search for the simplest step that reaches a goal.
 *
 * It tries one number, then two, then a group, then the mine count. Before each harder kind it
 * proves the mines that the easier kinds can, flagged ones first, and starts over. */

#include "solver/proving/sp-prover.h"

#include <math.h>

#include "solver/proving/sp-minimal-clues.h"

#define MAX_ROUNDS 32
#define MAX_TARGETS 16 /* cells for which a group of numbers is sought */
#define MAX_WALL 4

/* What makes one step of a kind worse than another. */
#define COST_PER_CELL_AWAY 2
#define COST_PER_FLAG 1
#define COST_PER_UNFLAGGED_MINE 7
#define BONUS_FOR_WALL 3

typedef struct
{
  double cost;
  SpRule rule;
  int clues[MAX_WALL];
  int n_clues;
} Candidate;

static gboolean
is_flagged (const SpProver *prover, int spot)
{
  return !sp_cell_is_covered (sp_prover_get_value (prover, spot));
}

/* Whether the known risks show the unopened @spot to be what the goal asks for. */
static gboolean
is_wanted (const SpProver *prover, int spot)
{
  double risk = sp_risks_get (prover->known_risks, spot);

  if (prover->goal != 0)
    return spot == prover->goal && sp_risk_is_certain (risk);

  return risk == 0 && (!prover->wants_flag || is_flagged (prover, spot));
}

static gboolean
is_flagged_mine (const SpProver *prover, int spot)
{
  return sp_risks_get (prover->known_risks, spot) == 1 && is_flagged (prover, spot);
}

static gboolean
any_is_wanted (const SpProver *prover)
{
  const SpKnowledge *knowledge = prover->known_risks->knowledge;

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if ((knowledge->state[spot] & ~SP_SPOT_OPEN) != 0 && is_wanted (prover, spot))
      return TRUE;

  return FALSE;
}

SpProver *
sp_prover_new (const SpRisks *known_risks, const SpPosition *position, int near, int cell)
{
  const SpKnowledge *knowledge = known_risks->knowledge;
  g_autoptr (SpProver) prover = g_new (SpProver, 1);

  *prover = (SpProver){
    .position = position,
    .known_risks = known_risks,
    .risks =
      sp_risks_new (knowledge->size, &knowledge->area, SP_BUDGET_QUICK, known_risks->cancellable),
    .near = near != SP_NO_CELL ? sp_knowledge_get_spot (knowledge, near) : 0,
    .goal = cell != SP_NO_CELL ? sp_knowledge_get_spot (knowledge, cell) : 0,
    .wants_flag = TRUE,
    .steps = g_array_new (FALSE, FALSE, sizeof (SpProverStep)),
    .clues = g_array_new (FALSE, FALSE, sizeof (int)),
    .reasons = g_new0 (int, knowledge->n_spots),
  };

  prover->wants_flag = any_is_wanted (prover);
  if (!any_is_wanted (prover))
    return NULL;

  sp_knowledge_load (prover->risks->knowledge, position);
  return g_steal_pointer (&prover);
}

void
sp_prover_free (SpProver *prover)
{
  sp_risks_free (prover->risks);
  g_array_unref (prover->steps);
  g_array_unref (prover->clues);
  g_free (prover->reasons);
  g_free (prover);
}

static void
add_step (SpProver *prover, SpRule rule, const int *clues, int n_clues, int target)
{
  SpProverStep step = { rule, prover->clues->len, n_clues, target };

  g_array_append_vals (prover->clues, clues, n_clues);
  g_array_append_val (prover->steps, step);
}

/* Records that the last step proved a mine at @spot. */
static void
add_mine (SpProver *prover, int spot)
{
  sp_knowledge_settle (prover->risks->knowledge, spot, SP_SPOT_MINE);
  prover->reasons[spot] = prover->steps->len;
}

static int
count_around (const SpProver *prover, int clue, guint8 mask,
              gboolean (*holds) (const SpProver *prover, int spot))
{
  int n = 0;

  while (mask != 0)
    n += holds (prover, sp_knowledge_take_neighbour (prover->risks->knowledge, clue, &mask));

  return n;
}

static double
get_distance (const SpProver *prover, int spot)
{
  return prover->near
           ? sqrt (sp_knowledge_get_square_distance (prover->risks->knowledge, prover->near, spot))
           : 0;
}

/* Keeps @candidate in @best if it costs less. */
static void
offer (const SpProver *prover, Candidate *best, Candidate candidate)
{
  double distance = G_MAXDOUBLE;

  for (int i = 0; i < candidate.n_clues; i++)
    {
      int clue = candidate.clues[i];
      guint8 mines = sp_knowledge_get_around (prover->risks->knowledge, clue, SP_SPOT_MINE);
      int n_flags = count_around (prover, clue, mines, is_flagged);

      distance = MIN (distance, get_distance (prover, clue));
      candidate.cost +=
        (n_flags * COST_PER_FLAG + (sp_mask_count (mines) - n_flags) * COST_PER_UNFLAGGED_MINE) /
        (double) candidate.n_clues;
    }

  candidate.cost += distance * COST_PER_CELL_AWAY;
  if (best->n_clues == 0 || candidate.cost < best->cost)
    *best = candidate;
}

static void
offer_single (const SpProver *prover, Candidate *best, int clue)
{
  const SpKnowledge *knowledge = prover->risks->knowledge;

  if (knowledge->need[clue] == 0 &&
      count_around (prover, clue, knowledge->unknown[clue], is_wanted) > 0)
    offer (prover, best, (Candidate){ 0, SP_RULE_SATISFIED, { clue }, 1 });
}

/* Like sp_knowledge_find_pairs(), but only those in which @clue is the greater of two that each
 * still need a mine. */
static int
find_pairs (const SpKnowledge *knowledge, int clue, SpPair pairs[SP_MAX_PAIRS])
{
  int n_found = sp_knowledge_find_pairs (knowledge, clue, pairs);
  int n = 0;

  for (int i = 0; i < n_found; i++)
    if (pairs[i].greater == clue && knowledge->need[pairs[i].lesser] > 0)
      pairs[n++] = pairs[i];

  return n;
}

static void
offer_pairs (const SpProver *prover, Candidate *best, int clue)
{
  SpPair pairs[SP_MAX_PAIRS];
  int n_pairs = find_pairs (prover->risks->knowledge, clue, pairs);

  for (int i = 0; i < n_pairs; i++)
    if (count_around (prover, pairs[i].lesser, pairs[i].safe, is_wanted) > 0)
      offer (
        prover, best,
        (Candidate){ sp_mask_count (pairs[i].mines), SP_RULE_PAIR, { clue, pairs[i].lesser }, 2 });
}

/* Whether @clue needs two mines, in just the three cells along one side of it. */
static gboolean
faces_wall (const SpKnowledge *knowledge, int clue, guint8 side)
{
  return knowledge->unknown[clue] == side && knowledge->need[clue] == 2;
}

/* Offers the 1-2-1 or 1-2-2-1 of which @clue is the first 2. */
static void
offer_wall (const SpProver *prover, Candidate *best, int clue)
{
  const SpKnowledge *knowledge = prover->risks->knowledge;
  guint8 side = knowledge->unknown[clue];
  int along = side == 0x07 || side == 0xe0   ? 1
              : side == 0x29 || side == 0x94 ? knowledge->stride
                                             : 0;
  Candidate wall = { -BONUS_FOR_WALL, SP_RULE_WALL, { clue - along, clue, clue + along }, 3 };
  int n_wanted = 0;

  if (along == 0 || !faces_wall (knowledge, clue, side))
    return;
  if (faces_wall (knowledge, clue + along, side))
    wall.clues[wall.n_clues++] = clue + 2 * along;

  for (int i = 0; i < wall.n_clues; i += wall.n_clues - 1)
    {
      if (knowledge->need[wall.clues[i]] != 1)
        return;
      n_wanted +=
        count_around (prover, wall.clues[i], knowledge->unknown[wall.clues[i]], is_wanted);
    }

  if (n_wanted > 0)
    offer (prover, best, wall);
}

void
sp_wall_get_mines (const SpKnowledge *knowledge, const int *clues, int n_clues, int mines[2])
{
  guint8 side = knowledge->unknown[clues[1]];
  int first_cell =
    sp_knowledge_take_neighbour (knowledge, clues[1], &side); /* beside the first 1 */
  int along = clues[1] - clues[0];

  mines[0] = first_cell + (n_clues - 3) * along;
  mines[1] = first_cell + 2 * along;
}

/* Makes the best step with one number, or with a pair or a wall, that reaches the goal. */
static gboolean
try_simple_steps (SpProver *prover, const GArray *clues, gboolean with_pairs)
{
  Candidate best = { 0 };

  for (guint i = 0; i < clues->len; i++)
    {
      int clue = g_array_index (clues, int, i);

      if (!with_pairs)
        offer_single (prover, &best, clue);
      else
        {
          offer_wall (prover, &best, clue);
          offer_pairs (prover, &best, clue);
        }
    }

  if (best.n_clues > 0)
    add_step (prover, best.rule, best.clues, best.n_clues, 0);
  return best.n_clues > 0;
}

/* Makes the steps in which a pair proves mines, or only those whose mines all have flags. */
static gboolean
prove_mines_by_pairs (SpProver *prover, const GArray *clues, gboolean only_flagged)
{
  guint n_steps = prover->steps->len;

  for (guint i = 0; i < clues->len; i++)
    {
      int clue = g_array_index (clues, int, i);
      SpPair pairs[SP_MAX_PAIRS];
      int n_pairs = find_pairs (prover->risks->knowledge, clue, pairs);

      for (SpPair *pair = pairs; pair < pairs + n_pairs; pair++)
        if (pair->mines != 0 &&
            (!only_flagged ||
             count_around (prover, clue, pair->mines, is_flagged) == sp_mask_count (pair->mines)))
          {
            add_step (prover, SP_RULE_PAIR, (int[]){ clue, pair->lesser }, 2, 0);
            while (pair->mines != 0)
              add_mine (prover,
                        sp_knowledge_take_neighbour (prover->risks->knowledge, clue, &pair->mines));
            break;
          }
    }

  return prover->steps->len > n_steps;
}

/* The nearest unknown spots that @holds of. Without the mine count, only those that @clues can
 * decide, as far as a quick count tells. */
static GArray *
list_targets (SpProver *prover, const GArray *clues, SpEvidence evidence,
              gboolean (*holds) (const SpProver *prover, int spot))
{
  const SpKnowledge *knowledge = prover->risks->knowledge;
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean filters =
    evidence == SP_EVIDENCE_NUMBERS &&
    sp_risks_count_some (prover->risks, (int *) clues->data, clues->len, evidence) &&
    prover->risks->exact;

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (knowledge->state[spot] == SP_SPOT_UNKNOWN && holds (prover, spot) &&
        (!filters || sp_risk_is_certain (sp_risks_get (prover->risks, spot))))
      g_array_append_val (targets, spot);

  if (prover->near != 0)
    sp_knowledge_sort_by_distance (knowledge, targets, prover->near);
  return g_array_set_size (targets, MIN (targets->len, MAX_TARGETS));
}

/* Makes the step with the fewest numbers that decides a spot that @holds of. */
static gboolean
try_groups (SpProver *prover, const GArray *clues, SpEvidence evidence,
            gboolean (*holds) (const SpProver *prover, int spot))
{
  g_autoptr (GArray) targets = list_targets (prover, clues, evidence, holds);
  g_autoptr (GArray) best = NULL;
  int best_target = 0;

  for (guint i = 0; i < targets->len; i++)
    {
      int target = g_array_index (targets, int, i);
      g_autoptr (GArray) minimal = sp_minimal_clues_find (prover->risks, clues, target, evidence);

      if (minimal != NULL && (best == NULL || minimal->len < best->len))
        {
          g_clear_pointer (&best, g_array_unref);
          best = g_steal_pointer (&minimal);
          best_target = target;
        }
    }

  if (best != NULL)
    add_step (prover, evidence == SP_EVIDENCE_ALL ? SP_RULE_COUNT : SP_RULE_GROUP,
              (int *) best->data, best->len, best_target);
  return best != NULL;
}

static gboolean
prove_flag_by_group (SpProver *prover, const GArray *clues)
{
  if (sp_minimal_clues_are_spent (prover->risks) ||
      !try_groups (prover, clues, SP_EVIDENCE_NUMBERS, is_flagged_mine))
    return FALSE;

  add_mine (prover, g_array_index (prover->steps, SpProverStep, prover->steps->len - 1).target);
  return TRUE;
}

/* Ends the search with a group of numbers: at worst all of them, as the known risks took. */
static void
conclude (SpProver *prover, const GArray *clues)
{
  gboolean whole = sp_knowledge_is_whole (prover->risks->knowledge);
  g_autoptr (GArray) targets = NULL;

  if (try_groups (prover, clues, SP_EVIDENCE_NUMBERS, is_wanted) ||
      (whole && try_groups (prover, clues, SP_EVIDENCE_ALL, is_wanted)))
    return;

  targets = list_targets (prover, clues, SP_EVIDENCE_ALL, is_wanted);
  add_step (prover, whole ? SP_RULE_COUNT : SP_RULE_GROUP, (int *) clues->data, clues->len,
            g_array_index (targets, int, 0));
}

int
sp_prover_search (SpProver *prover)
{
  const SpKnowledge *knowledge = prover->risks->knowledge;
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (int));

  for (int round = 0; knowledge->state[prover->goal] != SP_SPOT_MINE; round++)
    {
      gboolean may_go_on = round < MAX_ROUNDS;

      g_array_set_size (clues, knowledge->n_spots);
      g_array_set_size (clues, sp_knowledge_list_clues (knowledge, (int *) clues->data));
      if (try_simple_steps (prover, clues, FALSE))
        return prover->steps->len - 1;
      if (may_go_on && prove_mines_by_pairs (prover, clues, TRUE))
        continue;
      if (try_simple_steps (prover, clues, TRUE))
        return prover->steps->len - 1;
      if (may_go_on &&
          (prove_mines_by_pairs (prover, clues, FALSE) || prove_flag_by_group (prover, clues)))
        continue;

      conclude (prover, clues);
      return prover->steps->len - 1;
    }

  return prover->reasons[prover->goal] - 1;
}
