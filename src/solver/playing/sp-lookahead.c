/* Each of the safest cells is tried with every number that it could show. Its score is the chance
 * of each number times the worth of the position that follows, which is about 1. docs/solver.md
 * says how the weights were fitted. */

#include "solver/playing/sp-lookahead.h"

#include <math.h>

#include "core/sp-ints.h"

/* What a cell adds to the worth, whatever it shows. */
#define PER_STAKE 0.41
#define PER_RISK 0.336 /* some of a risk would have had to be taken later anyway */
#define PER_FREE_RISK 0.29
#define PER_NEIGHBOUR_IN_A_BOX (-0.0039)
#define FOR_NO_NEIGHBOUR (-0.055)

/* What a position with no safe cell adds: the next guess is due at once. */
#define PER_LOWEST_RISK (-0.68)
#define PER_GAP_TO_NEXT_RISK (-0.2)

/* What one with safe cells adds. Each makes it less likely that they all lead nowhere. */
#define FOR_PROGRESS 0.018
#define CHANCE_OF_A_DEAD_END 0.6
#define FOR_A_DEAD_END (-0.031)
#define PER_RISK_AT_A_DEAD_END (-0.636)

#define PER_DOUBT (-0.015)

/* Hardly any position adds more than this. */
#define MOST_GAIN 0.05

/* A cell is not tried if its promise is less than this share of that of the best so far. */
#define LEAST_PROMISE 0.93

typedef struct
{
  int spot;
  int n_unknown; /* neighbours */
  double mines;  /* that are to be expected among them */
  double safety;
  double worth;
} Candidate;

static double
get_promise (const Candidate *candidate)
{
  return candidate->safety * candidate->worth;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  double lead = get_promise (a) - get_promise (b);

  return (lead < -SP_SAME_RISK) - (lead > SP_SAME_RISK);
}

static gboolean
is_free (const SpRisks *risks, int spot)
{
  return sp_frontier_get_box (&risks->frontier, spot) == NULL;
}

/* Returns whether it is remote: neither it nor an unknown neighbour touches a clue. */
static gboolean
describe (Candidate *candidate, const SpRisks *risks, int spot, double stake)
{
  guint8 around = sp_knowledge_get_around (risks->knowledge, spot, SP_SPOT_UNKNOWN);
  double risk = sp_risks_get (risks, spot);
  int n_in_boxes = 0;

  *candidate = (Candidate){ spot, sp_mask_count (around), .safety = 1 - risk };
  while (around != 0)
    {
      int neighbour = sp_knowledge_take_neighbour (risks->knowledge, spot, &around);

      candidate->mines += sp_risks_get (risks, neighbour);
      n_in_boxes += !is_free (risks, neighbour);
    }

  candidate->worth =
    1 + PER_STAKE * stake + (is_free (risks, spot) ? PER_FREE_RISK : PER_RISK) * risk +
    PER_NEIGHBOUR_IN_A_BOX * n_in_boxes + FOR_NO_NEIGHBOUR / (1 + candidate->n_unknown);
  return n_in_boxes == 0 && is_free (risks, spot);
}

/* The most promising first. Remote cells with equally many neighbours fare alike, so one stands for
 * them all. */
static GArray *
list_candidates (const SpRisks *risks, const SpPart *part, const float *stakes)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  Candidate remote[SP_N_DIRECTIONS + 1] = { 0 };

  for (guint i = 0; i < part->spots->len; i++)
    {
      int spot = sp_ints_get (part->spots, i);
      Candidate candidate;

      if (!describe (&candidate, risks, spot, stakes[spot]))
        g_array_append_val (candidates, candidate);
      else if (candidate.worth > remote[candidate.n_unknown].worth)
        remote[candidate.n_unknown] = candidate;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (remote); i++)
    if (remote[i].spot != 0)
      g_array_append_val (candidates, remote[i]);

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* How undecided the cells beside the numbers are, in all. */
static double
sum_doubt (const SpFrontier *frontier)
{
  double doubt = 0;

  for (const SpBox *box = frontier->boxes; box < frontier->boxes + frontier->n_boxes; box++)
    doubt += box->size * box->risk * (1 - box->risk);

  return doubt;
}

/* The two lowest risks above 0, which count as a half at most. */
static void
find_lowest (const SpRisks *trial, double lowest[2])
{
  lowest[0] = lowest[1] =
    trial->n_free > 0 && trial->free_risk > 0 ? MIN (trial->free_risk, 0.5) : 0.5;
  for (int i = 0; i < trial->frontier.n_boxes; i++)
    {
      double risk = trial->frontier.boxes[i].risk;

      if (risk > 0)
        {
          lowest[1] = MIN (lowest[1], MAX (lowest[0], risk));
          lowest[0] = MIN (lowest[0], risk);
        }
    }
}

/* What the position in @trial adds to the worth, but for its doubt. */
static double
appraise (SpRisks *trial)
{
  const SpKnowledge *knowledge = trial->knowledge;
  double lowest[2], dead_end = 1, n_blanks = 0;

  sp_risks_settle (trial);
  if (knowledge->n_unknown == 0)
    return FOR_PROGRESS;

  /* A safe cell with no unknown neighbour is no progress. */
  for (int i = 0; i < knowledge->safe.length; i++)
    {
      int spot = knowledge->safe.spots[i];
      guint8 around = sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN);
      double blank = around != 0;

      dead_end *= around != 0 ? CHANCE_OF_A_DEAD_END : 1;
      while (around != 0)
        blank *= 1 - sp_risks_get (trial, sp_knowledge_take_neighbour (knowledge, spot, &around));
      n_blanks += blank;
    }

  find_lowest (trial, lowest);
  if (dead_end == 1)
    return PER_LOWEST_RISK * lowest[0] + PER_GAP_TO_NEXT_RISK * (lowest[1] - lowest[0]);

  return FOR_PROGRESS +
         dead_end * (FOR_A_DEAD_END + PER_RISK_AT_A_DEAD_END * exp (-n_blanks) * lowest[0]);
}

/* The chance that @spot has @more mines around it than are known, which @trial is left to show. It
 * is negative if that cannot be counted. */
static double
try_number (const SpRisks *risks, int spot, int more, SpRisks *trial)
{
  sp_knowledge_copy (trial->knowledge, risks->knowledge);
  sp_knowledge_open (
    trial->knowledge, spot,
    sp_mask_count (sp_knowledge_get_around (risks->knowledge, spot, SP_SPOT_MINE)) + more);
  if (!sp_risks_count (trial, SP_EVIDENCE_ALL))
    return 0;

  return trial->exact ? exp (trial->log_layouts - risks->log_layouts) : -1;
}

static gboolean
is_no_news (const SpRisks *trial, double chance, double safety)
{
  return chance > safety - SP_SAME_RISK && !sp_risks_has_safe (trial);
}

gboolean
sp_lookahead_tells_nothing (const SpRisks *risks, int spot, SpRisks *trial)
{
  double chance = 0;

  for (int more = 0; more <= SP_N_DIRECTIONS && chance == 0; more++)
    chance = try_number (risks, spot, more, trial);

  return is_no_news (trial, chance, 1 - sp_risks_get (risks, spot));
}

/* The score of @candidate, or 0 once it is clear that it cannot beat @to_beat. The likeliest
 * numbers come first, to make that clear soon. */
static double
score_candidate (const SpRisks *risks, SpRisks *trial, const Candidate *candidate, double to_beat)
{
  double chance_left = candidate->safety, score = 0;
  double doubt = sum_doubt (&risks->frontier);
  int low = (int) candidate->mines, high = low + 1;

  while (chance_left > SP_SAME_RISK && (low >= 0 || high <= candidate->n_unknown))
    {
      gboolean goes_down =
        high > candidate->n_unknown || (low >= 0 && 2 * candidate->mines <= low + high);
      double chance;

      if (score + chance_left * (candidate->worth + MOST_GAIN) <= to_beat)
        return 0;

      chance = try_number (risks, candidate->spot, goes_down ? low-- : high++, trial);
      if (chance < 0)
        return 0;
      if (is_no_news (trial, chance, candidate->safety))
        return chance * SP_SAME_RISK;

      if (chance > 0)
        score += chance * (candidate->worth + appraise (trial) +
                           PER_DOUBT * (sum_doubt (&trial->frontier) - doubt));
      chance_left -= chance;
    }

  return score;
}

int
sp_lookahead_choose (const SpRisks *risks, const SpPart *part, const float *stakes, SpRisks *trial,
                     gint64 budget)
{
  g_autoptr (GArray) candidates = list_candidates (risks, part, stakes);
  const Candidate *first = &g_array_index (candidates, Candidate, 0), *best = first;
  double best_score = 0;

  for (const Candidate *next = first; next < first + candidates->len && trial->work < budget;
       next++)
    {
      double score;

      /* Cells that tell nothing set no standard. */
      if (best_score > SP_SAME_RISK && get_promise (next) < LEAST_PROMISE * get_promise (best))
        break;

      score = score_candidate (risks, trial, next, best_score);
      if (score > best_score * (1 + SP_SAME_RISK))
        {
          best_score = score;
          best = next;
        }
    }

  return best->spot;
}
