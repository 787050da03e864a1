/* Chooses a guess.
 *
 * A coin toss that nothing can ever resolve is taken first, since what it reveals then comes free.
 * A small endgame is searched exactly. Otherwise each of the safest cells is tried with every
 * number that it could show, and scored by the chance of surviving this guess and the next. */

#include "solver/playing/sp-guess.h"

#include <math.h>

#include "solver/playing/sp-endgame.h"

#define SAME_RISK 1e-9

/* Cells are tried if their chance of being safe is at least this share of the best. */
#define CANDIDATE_SAFETY 0.9

/* The work for trying cells, after which the best so far is taken. */
#define LOOKAHEAD_BUDGET (2 * SP_BUDGET_QUICK)

#define PROGRESS_BONUS 0.052 /* for a number that proves some cell safe */
#define RUNNER_UP_SHARE 0.2  /* of the second safest cell, in the safety of the next guess */

typedef struct
{
  int spot;
  double risk;
  int n_unknown; /* neighbours: with fewer, its number says more about each */
} Candidate;

/* Whether only mines touch one of the two cells of @box without touching the other. */
static gboolean
is_sealed (const SpKnowledge *knowledge, const SpBox *box)
{
  guint8 cells = box->cells;
  int pair[2];

  pair[0] = sp_knowledge_take_neighbour (knowledge, box->spot, &cells);
  pair[1] = sp_knowledge_take_neighbour (knowledge, box->spot, &cells);
  for (int i = 0; i < 2; i++)
    for (guint8 around = sp_knowledge_get_around (knowledge, pair[i], SP_SPOT_UNKNOWN);
         around != 0;)
      if (sp_knowledge_get_square_distance (
            knowledge, sp_knowledge_take_neighbour (knowledge, pair[i], &around), pair[1 - i]) > 2)
        return FALSE;

  return TRUE;
}

static gboolean
is_coin_toss (const SpRisks *risks, const SpBox *box)
{
  for (int i = 0; box->size == 2 && i < box->n_clues; i++)
    if (risks->frontier.clues[box->clues[i]].need == 1)
      return is_sealed (risks->knowledge, box);

  return FALSE;
}

gboolean
sp_guess_is_coin_toss (const SpRisks *risks, int spot)
{
  const SpBox *box = sp_frontier_get_box (&risks->frontier, spot);

  return box != NULL && is_coin_toss (risks, box);
}

/* A spot that is a coin toss, or 0. */
static int
find_coin_toss (const SpRisks *risks)
{
  const SpFrontier *frontier = &risks->frontier;

  for (const SpBox *box = frontier->boxes; box < frontier->boxes + frontier->n_boxes; box++)
    if (is_coin_toss (risks, box))
      return sp_knowledge_step (risks->knowledge, box->spot, __builtin_ctz (box->cells));

  return 0;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;
  int order = lround (first->risk / SAME_RISK) - lround (second->risk / SAME_RISK);

  return order != 0 ? order : first->n_unknown - second->n_unknown;
}

/* Whether no unknown neighbour of @spot, nor the spot itself, touches a clue. */
static gboolean
is_remote (const SpRisks *risks, int spot, guint8 around)
{
  while (around != 0)
    if (sp_frontier_get_box (&risks->frontier,
                             sp_knowledge_take_neighbour (risks->knowledge, spot, &around)))
      return FALSE;

  return sp_frontier_get_box (&risks->frontier, spot) == NULL;
}

/* The cells with at most @most_risk, the likeliest to be best first. Remote cells with equally
 * many neighbours fare alike, so one stands for them all. */
static GArray *
list_candidates (const SpRisks *risks, double most_risk)
{
  const SpKnowledge *knowledge = risks->knowledge;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  gboolean has_remote[9] = { 0 };

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (knowledge->state[spot] == SP_SPOT_UNKNOWN)
      {
        guint8 around = sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN);
        Candidate candidate = { spot, sp_risks_get (risks, spot), sp_mask_count (around) };
        gboolean remote;

        if (candidate.risk > most_risk || candidate.risk == 1)
          continue;

        remote = is_remote (risks, spot, around);
        if (!remote || !has_remote[candidate.n_unknown])
          g_array_append_val (candidates, candidate);
        has_remote[candidate.n_unknown] |= remote;
      }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* How good the position in @trial is: over 1 if it has a safe move. */
static double
appraise (const SpRisks *trial)
{
  double lowest[2] = { 1, 1 };

  if (trial->knowledge->safe.length > 0 ||
      trial->knowledge->n_unknown == trial->knowledge->mines_left)
    return 1 + PROGRESS_BONUS;

  if (trial->n_free > 0)
    lowest[0] = lowest[1] = trial->free_risk;
  for (int i = 0; i < trial->frontier.n_boxes; i++)
    {
      double risk = trial->frontier.boxes[i].risk;

      lowest[1] = MIN (lowest[1], MAX (lowest[0], risk));
      lowest[0] = MIN (lowest[0], risk);
    }

  if (lowest[0] == 0)
    return 1 + PROGRESS_BONUS;

  return 1 - lowest[0] - RUNNER_UP_SHARE * (lowest[1] - lowest[0]);
}

/* The score of @candidate, or 0 once it is clear that it cannot beat @to_beat. */
static double
look_ahead (const SpRisks *risks, SpRisks *trial, const Candidate *candidate, double to_beat)
{
  int n_mines =
    sp_mask_count (sp_knowledge_get_around (risks->knowledge, candidate->spot, SP_SPOT_MINE));
  double chance_left = 1 - candidate->risk;
  double score = 0;

  for (int more = 0; more <= candidate->n_unknown && chance_left > SAME_RISK; more++)
    {
      double chance;

      if (score + chance_left * (1 + PROGRESS_BONUS) <= to_beat)
        return 0;

      sp_knowledge_copy (trial->knowledge, risks->knowledge);
      sp_knowledge_open (trial->knowledge, candidate->spot, n_mines + more);
      if (!sp_risks_count (trial, SP_EVIDENCE_ALL))
        continue;
      if (!trial->exact)
        return 0;

      /* A cell that can show only one number tells nothing. */
      chance = exp (trial->log_layouts - risks->log_layouts);
      if (chance > 1 - candidate->risk - SAME_RISK && trial->knowledge->safe.length == 0)
        return chance * SAME_RISK;

      score += chance * appraise (trial);
      chance_left -= chance;
    }

  return score;
}

int
sp_guess_choose (const SpRisks *risks, SpGuessAim aim)
{
  double lowest = sp_risks_get_lowest (risks);
  double most_risk =
    aim == SP_GUESS_SAFEST ? lowest + SAME_RISK : 1 - (1 - lowest) * CANDIDATE_SAFETY;
  g_autoptr (SpRisks) trial = NULL;
  g_autoptr (GArray) candidates = NULL;
  double best_score = 0;
  int best = 0;

  if (aim == SP_GUESS_TO_WIN &&
      ((best = find_coin_toss (risks)) || (best = sp_endgame_choose (risks))))
    return best;

  candidates = list_candidates (risks, most_risk);
  trial = sp_risks_new (risks->knowledge->size, NULL, SP_BUDGET_QUICK, risks->cancellable);
  best = g_array_index (candidates, Candidate, 0).spot;
  if (!risks->exact || candidates->len == 1 || risks->arena.total > SP_BUDGET_QUICK)
    return best;

  for (guint i = 0; i < candidates->len && trial->work < (gint64) LOOKAHEAD_BUDGET; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      double score = look_ahead (risks, trial, candidate, best_score);

      if (score > best_score * (1 + SAME_RISK))
        {
          best_score = score;
          best = candidate->spot;
        }
    }

  return best;
}
