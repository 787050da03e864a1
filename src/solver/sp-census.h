/* The risk of every unknown cell of a field, from a count of all the layouts that fit. */

#pragma once

#include "solver/sp-frontier.h"
#include "solver/sp-work.h"

/* Budgets, in bytes of tables. Filling them takes time in proportion: about a second for the full
 * one. The quick one is for callers that count many times. */
#define SP_BUDGET_FULL ((gsize) 384 << 20)
#define SP_BUDGET_QUICK ((gsize) 4 << 20)

typedef enum
{
  SP_EVIDENCE_NUMBERS, /* without the mine count, only risks of 0 and 1 mean anything */
  SP_EVIDENCE_ALL,     /* for a field of the whole board */
} SpEvidence;

typedef struct
{
  SpField *field;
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

  SpArena arena;
  int *clues;
} SpCensus;

/* A census with a new field of @area, or of the whole board if that is NULL. */
SpCensus *sp_census_new (SpSize size, const SpRectangle *area, gsize budget,
                         GCancellable *cancellable);
void sp_census_free (SpCensus *census);

/* Makes the field's own deductions, then counts. Returns FALSE if no layout fits. */
gboolean sp_census_take (SpCensus *census, SpEvidence evidence);

/* Loads @position into the field and takes the census, with the mine count if the field is of the
 * whole board. Fails if the position is impossible or the work was cancelled. */
gboolean sp_census_take_position (SpCensus *census, const SpPosition *position, GError **error);

/* Counts as if @clues were the only ones, and leaves the field as it is. Only risks of 0 and 1 mean
 * anything unless the count is exact. */
gboolean sp_census_take_some (SpCensus *census, const int *clues, int n_clues, SpEvidence evidence);

/* Settles the cells that the count proved. Returns whether there were any. */
gboolean sp_census_settle (SpCensus *census);

/* The lowest risk of an unknown cell, or 1 if there is none. */
double sp_census_get_lowest_risk (const SpCensus *census);

static inline gboolean
sp_risk_is_certain (double risk)
{
  return risk == 0 || risk == 1;
}

/* The risk of any spot: exactly 0 or 1 only if that is proven. */
static inline double
sp_census_get_risk (const SpCensus *census, int spot)
{
  const SpBox *box;

  if (census->field->state[spot] != SP_SPOT_UNKNOWN)
    return census->field->state[spot] == SP_SPOT_MINE;

  box = sp_frontier_get_box (&census->frontier, spot);
  return box != NULL ? box->risk : census->free_risk;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpCensus, sp_census_free)
