/* Counts and draws the layouts that grant a wish.
 *
 * A wish is split into cases, in each of which some cells are simply known. That all are safe is
 * one case. That some cell is a mine is a case for each cell: it is the first of them that is. */

#include "solver/refereeing/sp-redraw.h"

#include <float.h>
#include <math.h>

#include "solver/counting/sp-sampler.h"

#define WHOLE_BOARD 0
#define FIRST_RADIUS 2

static gboolean
assume (SpKnowledge *knowledge, int cell, gboolean is_mine)
{
  int spot = sp_knowledge_get_spot (knowledge, cell);

  if (knowledge->state[spot] == SP_SPOT_UNKNOWN)
    sp_knowledge_settle (knowledge, spot, is_mine ? SP_SPOT_MINE : SP_SPOT_SAFE);

  return (knowledge->state[spot] == SP_SPOT_MINE) == is_mine;
}

/* Starts @trial from @risks, with the first @n_safe of @cells safe and any next one a mine. */
static gboolean
assume_case (SpRisks *trial, const SpRisks *risks, const int *cells, int n_cells, int n_safe)
{
  sp_knowledge_copy (trial->knowledge, risks->knowledge);
  for (int i = 0; i < MIN (n_safe + 1, n_cells); i++)
    if (!assume (trial->knowledge, cells[i], i == n_safe))
      return FALSE;

  return TRUE;
}

/* Settles as in @old each cell along the numbers that is more than @radius from @centre. */
static void
keep_far_cells (SpRisks *trial, const SpRisks *risks, const SpLayout *old, int centre, int radius)
{
  SpKnowledge *knowledge = trial->knowledge;
  int centre_spot = sp_knowledge_get_spot (knowledge, centre);

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (sp_frontier_get_box (&risks->frontier, spot) != NULL &&
        sp_knowledge_get_square_distance (knowledge, centre_spot, spot) > radius * radius)
      {
        int cell = sp_knowledge_get_cell (knowledge, spot);

        assume (knowledge, cell, sp_layout_is_mine (old, cell));
      }
}

double
sp_redraw_get_chance_safe (const SpRisks *risks, const int *cells, int n_cells)
{
  g_autoptr (SpRisks) trial = NULL;
  double most_risk = 0;
  int n_risky = 0;

  for (int i = 0; i < n_cells; i++)
    {
      double risk = sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, cells[i]));

      most_risk = MAX (most_risk, risk);
      n_risky += risk > 0;
    }
  if (n_risky <= 1 || !risks->exact)
    return 1 - most_risk;

  trial = sp_risks_new_like (risks);
  if (!assume_case (trial, risks, cells, n_cells, n_cells) ||
      !sp_risks_count (trial, SP_EVIDENCE_ALL))
    return 0;

  return trial->exact ? CLAMP (exp (trial->log_layouts - risks->log_layouts), DBL_MIN, 1)
                      : 1 - most_risk;
}

static SpCountResult
draw (const SpRisks *risks, const SpLayout *old, const SpWish *wish, int radius, SpRandom *random,
      SpLayout **layout)
{
  g_autoptr (SpRisks) trial = sp_risks_new_like (risks);
  g_autoptr (SpLayout) picked = NULL;
  int last_case = wish->n_cells - wish->has_mine;
  double log_unit = 0, total = 0;

  for (int n_safe = wish->has_mine ? 0 : last_case; n_safe <= last_case; n_safe++)
    {
      if (!assume_case (trial, risks, wish->cells, wish->n_cells, n_safe))
        continue;
      if (radius != WHOLE_BOARD)
        keep_far_cells (trial, risks, old, wish->cells[0], radius);
      if (!sp_risks_count (trial, SP_EVIDENCE_ALL))
        continue;
      if (!trial->exact)
        return SP_COUNT_TOO_HARD;

      log_unit = picked == NULL ? trial->log_layouts : log_unit;
      if (!sp_random_picks (random, exp (trial->log_layouts - log_unit), &total))
        continue;

      g_clear_pointer (&picked, sp_layout_unref);
      picked = sp_sampler_draw (trial, old->start, random);
      if (picked == NULL)
        return SP_COUNT_TOO_HARD;
    }

  *layout = g_steal_pointer (&picked);
  return *layout != NULL ? SP_COUNT_DONE : SP_COUNT_IMPOSSIBLE;
}

SpCountResult
sp_redraw_whole (const SpRisks *risks, const SpLayout *old, const SpWish *wish, SpRandom *random,
                 SpLayout **layout)
{
  return risks->exact ? draw (risks, old, wish, WHOLE_BOARD, random, layout) : SP_COUNT_TOO_HARD;
}

SpLayout *
sp_redraw_near (const SpRisks *risks, const SpLayout *old, const SpWish *wish, SpRandom *random)
{
  SpLayout *layout = NULL;

  for (int radius = FIRST_RADIUS; radius < 2 * (old->size.width + old->size.height);
       radius += radius / 2)
    if (g_cancellable_is_cancelled (risks->cancellable) ||
        draw (risks, old, wish, radius, random, &layout) != SP_COUNT_IMPOSSIBLE)
      break;

  return layout;
}
