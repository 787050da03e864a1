/* Estimates risks by belief propagation: each clue in turn tells its boxes how much it changes
 * their odds of a mine, given what the other clues told them. */

#include "solver/counting/sp-estimate.h"

#include <math.h>

/* Rounds are cut from the most to the fewest to keep within this many updates of a box. */
#define UPDATE_BUDGET 6000000
#define FEWEST_ROUNDS 6
#define MOST_ROUNDS 60

/* No clue changes the odds by more than this, and no estimate has longer odds. */
#define MOST_ODDS 1e3

typedef struct
{
  SpFrontier *frontier;
  GArray *boxes, *clues; /* the indices of those to estimate */
  double *odds;          /* by box: the product of the factors from its clues */
  float (*factors)[8];   /* by clue, for each of its boxes */
  double prior;          /* the odds of a cell that touches no clue */
} Beliefs;

static double
limit_odds (double odds)
{
  return CLAMP (odds, 1 / MOST_ODDS, MOST_ODDS);
}

static double
to_risk (double odds)
{
  return limit_odds (odds) / (1 + limit_odds (odds));
}

static void
update_clue (Beliefs *beliefs, int index)
{
  const SpClue *clue = &beliefs->frontier->clues[index];
  float *factors = beliefs->factors[index];
  double odds[8];

  for (int i = 0; i < clue->n_boxes; i++)
    odds[i] = beliefs->prior * beliefs->odds[clue->boxes[i]] / factors[i];

  for (int i = 0; i < clue->n_boxes; i++)
    {
      double ways[9] = { 1 }; /* to put each number of mines in all the cells but one of box i */
      float factor;

      for (int j = 0; j < clue->n_boxes; j++)
        for (int n = beliefs->frontier->boxes[clue->boxes[j]].size - (i == j); n > 0; n--)
          for (int mines = clue->need; mines > 0; mines--)
            ways[mines] += ways[mines - 1] * odds[j];

      /* Going only halfway keeps loops of clues from oscillating. */
      factor = sqrt (factors[i] * limit_odds (ways[clue->need - 1] / ways[clue->need]));
      beliefs->odds[clue->boxes[i]] *= (double) factor / factors[i];
      factors[i] = factor;
    }
}

/* Sets the risks of the boxes, and returns the mean risk with @n_free other cells. */
static double
set_risks (Beliefs *beliefs, int n_free)
{
  double mines = n_free * to_risk (beliefs->prior);
  int n_cells = n_free;

  for (guint i = 0; i < beliefs->boxes->len; i++)
    {
      int index = g_array_index (beliefs->boxes, int, i);
      SpBox *box = &beliefs->frontier->boxes[index];

      box->risk = to_risk (beliefs->prior * beliefs->odds[index]);
      mines += box->size * box->risk;
      n_cells += box->size;
    }

  return mines / n_cells;
}

static void
add_box (Beliefs *beliefs, int index)
{
  const SpBox *box = &beliefs->frontier->boxes[index];

  g_array_append_val (beliefs->boxes, index);
  beliefs->odds[index] = 1;
  for (int i = 0; i < box->n_clues; i++)
    if (beliefs->frontier->clues[box->clues[i]].boxes[0] == index)
      {
        g_array_append_val (beliefs->clues, box->clues[i]);
        for (int j = 0; j < 8; j++)
          beliefs->factors[box->clues[i]][j] = 1;
      }
}

double
sp_estimate (SpFrontier *frontier, const SpComponent *const *components, int n_components,
             int n_free, double density, GCancellable *cancellable)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) clues = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree double *odds = g_new (double, frontier->n_boxes);
  g_autofree gpointer factors = g_malloc_n (frontier->n_clues, 8 * sizeof (float));
  double wanted = density / (1 - density);
  Beliefs beliefs = { frontier, boxes, clues, odds, factors, limit_odds (wanted) };
  int rounds;

  for (int i = 0; i < n_components; i++)
    for (int j = 0; j < components[i]->n_boxes; j++)
      add_box (&beliefs, components[i]->boxes[j]);

  rounds = CLAMP (UPDATE_BUDGET / boxes->len, FEWEST_ROUNDS, MOST_ROUNDS);
  for (;;)
    {
      double mean;

      for (guint i = 0; i < clues->len; i++)
        update_clue (&beliefs, g_array_index (clues, int, i));

      mean = set_risks (&beliefs, n_free);
      if (--rounds == 0 || g_cancellable_is_cancelled (cancellable))
        return to_risk (beliefs.prior);

      beliefs.prior = limit_odds (beliefs.prior * wanted * (1 - mean) / mean);
    }
}
