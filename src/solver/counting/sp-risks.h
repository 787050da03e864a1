/* The risk of every unknown cell, from a count of all the layouts that fit. */

#pragma once

#include "solver/counting/sp-mine-count-weights.h"
#include "solver/sp-work.h"

/* Budgets, in bytes of tables. Filling them takes time in proportion: about a second for the full
 * one. The quick one is for callers that count many times. */
#define SP_BUDGET_FULL ((gsize) 384 << 20)
#define SP_BUDGET_QUICK ((gsize) 4 << 20)

/* Risks that differ by less are equal but for rounding. */
#define SP_SAME_RISK 1e-9

typedef enum
{
  SP_EVIDENCE_NUMBERS, /* without the mine count, only risks of 0 and 1 mean anything */
  SP_EVIDENCE_ALL,     /* for knowledge of the whole board */
} SpEvidence;

typedef struct
{
  SpKnowledge *knowledge;
  gsize budget;
  GCancellable *cancellable; /* once it is cancelled, results are sound but not exact */
  gint64 work;               /* the bytes of all the counts so far */

  /* The results of the last count. */
  SpFrontier frontier; /* each box has its risk */
  int n_free;          /* unknown cells in no box */
  double free_risk;
  double log_layouts;
  gboolean exact;
  int broken; /* after a failure: a number that cannot be met, or 0 for the mine count */

  /* The tables behind an exact count with all the evidence: one for each component, in order. */
  const SpComponentCount *counts;
  SpWeighting weighting;

  SpArena arena;
  int *clues;
} SpRisks;

/* Nothing counted yet, and new knowledge of @area, or of the whole board if that is NULL. */
SpRisks *sp_risks_new (SpSize size, const SpRectangle *area, gsize budget,
                       GCancellable *cancellable);

/* The same with knowledge of the cells that are at most @radius steps from @centre. */
SpRisks *sp_risks_new_around (SpSize size, int centre, int radius, gsize budget);

/* The same with room for a copy of the knowledge of @risks, and with its budget. */
SpRisks *sp_risks_new_like (const SpRisks *risks);

/* Counts ever larger windows around @near, so that the cost does not grow with the board, until
 * @cell is certain, or some cell is safe if @cell is SP_NO_CELL. Failing that, or if @near is
 * SP_NO_CELL, it counts the whole board. Fails like sp_risks_count_position(). */
SpRisks *sp_risks_new_near (const SpPosition *position, int near, int cell,
                            GCancellable *cancellable, GError **error);

void sp_risks_free (SpRisks *risks);

/* Makes the knowledge's own deductions, then counts. Returns FALSE if no layout fits. */
gboolean sp_risks_count (SpRisks *risks, SpEvidence evidence);

/* Loads @position into the knowledge and counts, with the mine count if the knowledge is of the
 * whole board. Fails if the position is impossible or the work was cancelled. */
gboolean sp_risks_count_position (SpRisks *risks, const SpPosition *position, GError **error);

/* Counts as if @clues were the only ones, and leaves the knowledge as it is. Only risks of 0 and 1
 * mean anything unless the count is exact. */
gboolean sp_risks_count_some (SpRisks *risks, const int *clues, int n_clues, SpEvidence evidence);

/* Settles the cells that the count proved. Returns whether there were any. */
gboolean sp_risks_settle (SpRisks *risks);

/* The lowest risk of an unknown cell, or 1 if there is none. */
double sp_risks_get_lowest (const SpRisks *risks);

/* The first of @spots, an array of int, that has their lowest risk. */
int sp_risks_find_safest (const SpRisks *risks, const GArray *spots);

/* Whether some unopened cell is proven safe. */
gboolean sp_risks_has_safe (const SpRisks *risks);

static inline gboolean
sp_risk_is_certain (double risk)
{
  return risk == 0 || risk == 1;
}

/* The risk of any spot: exactly 0 or 1 only if that is proven. */
static inline double
sp_risks_get (const SpRisks *risks, int spot)
{
  const SpBox *box;

  if (risks->knowledge->state[spot] != SP_SPOT_UNKNOWN)
    return risks->knowledge->state[spot] == SP_SPOT_MINE;

  box = sp_frontier_get_box (&risks->frontier, spot);
  return box != NULL ? box->risk : risks->free_risk;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRisks, sp_risks_free)
