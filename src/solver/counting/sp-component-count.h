/* Counts the layouts of one component, without listing them. */

#pragma once

#include "core/sp-random.h"
#include "solver/counting/sp-frontier.h"
#include "solver/sp-work.h"

/* No count reaches more layouts than this, so the least weight cannot disturb a result. */
#define SP_MOST_LAYOUTS 1e280
#define SP_LEAST_WEIGHT 1e-300

/* A value for each number of mines from @low to @low + @length - 1. */
typedef struct
{
  int low;
  int length;
  double *values;
} SpSeries;

typedef enum
{
  SP_COUNT_DONE,
  SP_COUNT_IMPOSSIBLE,
  SP_COUNT_TOO_HARD, /* or cancelled */
} SpCountResult;

typedef struct
{
  const SpComponent *component;
  SpSeries layouts; /* the first and last values are not 0 */
  double *weights;  /* for the caller to set, beside each value of the layouts */
  int broken;       /* if it is impossible, the spot of a number that cannot be met */

  struct _SpLayer *layers;
  int largest_layer;
} SpComponentCount;

/* Counts the layouts of @component by their mines. Gives up rather than let the total of @arena
 * pass @limit. */
SpCountResult sp_component_count_run (SpComponentCount *count, SpFrontier *frontier,
                                      const SpComponent *component, SpArena *arena, gsize limit,
                                      GCancellable *cancellable);

/* Sets the risk of each box, given the weight of one layout with each number of mines. A weight is
 * 0 if such layouts are ruled out, and otherwise from SP_LEAST_WEIGHT to 1. */
void sp_component_count_set_risks (const SpComponentCount *count, SpFrontier *frontier,
                                   SpArena *arena);

/* Draws one of the layouts that have @mines, each as likely as any other, and stores how many of
 * those lie in each of its boxes. @box_mines is indexed like the boxes of @frontier. */
void sp_component_count_draw (const SpComponentCount *count, const SpFrontier *frontier, int mines,
                              SpRandom *random, guint8 *box_mines);

/* The share of @mine in the sum: exactly 0 or 1 only if one of the two is exactly 0. */
double sp_risk_from_weights (double mine, double safe);
