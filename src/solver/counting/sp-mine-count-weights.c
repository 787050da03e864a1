/* Joins the components, and the free cells, through the mine count.
 *
 * Each is a "part" with a number of layouts for each number of mines. Those numbers are far out of
 * range on a large board, so every mine is given the same odds: that changes no result, since all
 * layouts have equally many, and turns each part into a distribution. With odds at which the
 * expected total is the mine count, everything that matters is near a peak.
 *
 * The components are multiplied in a balanced tree, and walking down it gives each the
 * distribution of all the rest. */

#include "solver/counting/sp-mine-count-weights.h"

#include <math.h>
#include <string.h>

/* What is possible never sinks below this, nor a product of two such values to 0. */
#define FLOOR 1e-150

/* If the total can vary by more than this, the tree drops tails that are NEGLIGIBLE. */
#define LONG_SPAN 1024
#define NEGLIGIBLE 1e-30

#define MAX_LOG_ODDS 700

typedef struct
{
  SpComponentCount *count; /* NULL for the free cells */
  double *log_layouts;
  SpSeries chance;
} Part;

typedef struct _Node
{
  SpSeries chance;
  struct _Node *left, *right;
  const Part *part; /* of a leaf */
} Node;

typedef struct _SpScales
{
  SpArena *arena;
  Part *parts; /* the components whose mines can vary, then the free cells */
  int n_components;
  int n_free;
  int mines;
  int low, high; /* the fewest and most mines of all the parts */
  gboolean trims;
  const Node *root; /* of the components, once they are weighed; NULL if there are none */
} Scales;

static inline double
keep_possible (double value)
{
  return value > 0 && value < FLOOR ? FLOOR : value;
}

static double
log_binomial (int n, int k)
{
  int sign;

  return lgamma_r (n + 1, &sign) - lgamma_r (k + 1, &sign) - lgamma_r (n - k + 1, &sign);
}

static Part
part_new (SpComponentCount *count, int low, int length, SpArena *arena)
{
  double *values = sp_arena_new (arena, double, 2 * length);

  return (Part){ count, values + length, { low, length, values } };
}

static void
add_component (Scales *scales, SpComponentCount *count)
{
  SpSeries layouts = count->layouts;
  Part part = part_new (count, layouts.low, layouts.length, scales->arena);

  for (int i = 0; i < layouts.length; i++)
    part.log_layouts[i] = layouts.values[i] > 0 ? log (layouts.values[i]) : -INFINITY;

  scales->parts[scales->n_components++] = part;
  scales->low += layouts.low;
  scales->high += layouts.low + layouts.length - 1;
}

/* Their layouts are counted relative to those with @low mines. */
static void
add_free_cells (Scales *scales, int low, int high)
{
  Part part = part_new (NULL, low, high - low + 1, scales->arena);

  part.log_layouts[0] = 0;
  for (int mines = low; mines < high; mines++)
    part.log_layouts[mines - low + 1] =
      part.log_layouts[mines - low] + log ((double) (scales->n_free - mines) / (mines + 1));

  scales->parts[scales->n_components] = part;
  scales->low += low;
  scales->high += high;
}

/* Sets the chances of @part, adds their mean and variance to the sums, and returns the logarithm
 * of what they were divided by. */
static double
apply_odds (Part *part, double log_odds, double *mean, double *variance)
{
  SpSeries chance = part->chance;
  double peak = -INFINITY, sum = 0, first = 0, second = 0;

  for (int i = 0; i < chance.length; i++)
    peak = MAX (peak, part->log_layouts[i] + i * log_odds);
  for (int i = 0; i < chance.length; i++)
    sum += chance.values[i] = exp (part->log_layouts[i] + i * log_odds - peak);
  for (int i = 0; i < chance.length; i++)
    {
      chance.values[i] = isinf (part->log_layouts[i]) ? 0 : MAX (chance.values[i] / sum, FLOOR);
      first += chance.values[i] * i;
      second += chance.values[i] * i * i;
    }

  *mean += chance.low + first;
  *variance += MAX (second - first * first, 0);
  return peak + log (sum);
}

/* Bisects for odds that make the mine count likely. Returns the logarithm of the factor from the
 * chance of that count to its number of layouts. */
static double
choose_odds (Scales *scales)
{
  SpSeries free = scales->parts[scales->n_components].chance;
  double likely = free.low + (free.length - 1) / 2.0;
  double log_odds = log ((likely + 1) / (scales->n_free - likely + 1));
  double low = -MAX_LOG_ODDS, high = MAX_LOG_ODDS;

  for (;;)
    {
      double mean = 0, variance = 0, log_factor = 0;

      for (int i = 0; i <= scales->n_components; i++)
        log_factor += apply_odds (&scales->parts[i], log_odds, &mean, &variance);

      if (fabs (mean - scales->mines) <= 3 * sqrt (variance) + 0.5 || high - low < 1e-6)
        return log_factor - log_odds * (scales->mines - scales->low);

      *(mean < scales->mines ? &low : &high) = log_odds;
      log_odds = (low + high) / 2;
    }
}

static SpSeries
multiply (const Scales *scales, SpSeries a, SpSeries b)
{
  SpSeries product = { a.low + b.low, a.length + b.length - 1 };

  product.values = sp_arena_new0 (scales->arena, double, product.length);
  for (int i = 0; i < a.length; i++)
    for (int j = 0; j < b.length; j++)
      product.values[i + j] += a.values[i] * b.values[j];
  for (int i = 0; i < product.length; i++)
    product.values[i] = keep_possible (product.values[i]);

  while (scales->trims && product.values[product.length - 1] < NEGLIGIBLE)
    product.length--;
  while (scales->trims && product.values[0] < NEGLIGIBLE)
    product = (SpSeries){ product.low + 1, product.length - 1, product.values + 1 };

  return product;
}

static Node *
build_tree (const Scales *scales, const Part *parts, int n_parts)
{
  Node *node = sp_arena_new (scales->arena, Node, 1);

  *node = (Node){ parts->chance, .part = parts };
  if (n_parts > 1)
    {
      node->left = build_tree (scales, parts, n_parts / 2);
      node->right = build_tree (scales, parts + n_parts / 2, n_parts - n_parts / 2);
      node->chance = multiply (scales, node->left->chance, node->right->chance);
    }

  return node;
}

/* For each number of mines in @own, the chance that @sibling brings it to a total that the rest of
 * the board completes, as it does with the chances in @outside. */
static SpSeries
complete (const Scales *scales, SpSeries own, SpSeries sibling, SpSeries outside)
{
  SpSeries rest = { own.low, own.length, sp_arena_new (scales->arena, double, own.length) };

  for (int i = 0; i < own.length; i++)
    {
      int shift = own.low + i + sibling.low - outside.low;
      int end = MIN (sibling.length, outside.length - shift);
      double sum = 0;

      for (int j = MAX (-shift, 0); j < end; j++)
        sum += sibling.values[j] * outside.values[j + shift];
      rest.values[i] = keep_possible (sum);
    }

  return rest;
}

/* Whether some layout of the board has @index mines more than the fewest in @part. A trimmed tree
 * cannot tell, but the bounds of the other parts can: see totals_have_no_gap(). */
static gboolean
is_possible (const Scales *scales, const Part *part, SpSeries rest, int index)
{
  if (!scales->trims)
    return rest.values[index] > 0;

  return scales->low + index <= scales->mines &&
         scales->high - (part->chance.length - 1 - index) >= scales->mines;
}

static void
set_weights (const Scales *scales, const Node *node, SpSeries rest)
{
  const Part *part = node->part;

  if (node->left != NULL)
    {
      SpSeries left = node->left->chance, right = node->right->chance;

      set_weights (scales, node->left, complete (scales, left, right, rest));
      set_weights (scales, node->right, complete (scales, right, left, rest));
      return;
    }

  for (int i = 0; i < rest.length; i++)
    {
      double layouts = part->count->layouts.values[i];

      part->count->weights[i] =
        layouts > 0 && is_possible (scales, part, rest, i)
          ? MAX (part->chance.values[i] * rest.values[i] / layouts, SP_LEAST_WEIGHT)
          : 0;
    }
}

/* Whether all parts but any one reach every total between their bounds. Some components skip a
 * number of mines; the parts that skip none must be able to fill the widest such gap. */
static gboolean
totals_have_no_gap (const Scales *scales)
{
  int widest_gap = 0, filler = 0, longest_filler = 0;

  for (int i = 0; i <= scales->n_components; i++)
    {
      SpSeries chance = scales->parts[i].chance;
      int gap = 0, own_gap = 0;

      for (int j = 0; j < chance.length; j++)
        {
          gap = chance.values[j] > 0 ? 0 : gap + 1;
          own_gap = MAX (own_gap, gap);
        }
      widest_gap = MAX (widest_gap, own_gap);
      if (own_gap == 0)
        {
          filler += chance.length - 1;
          longest_filler = MAX (longest_filler, chance.length - 1);
        }
    }

  return filler - longest_filler >= widest_gap;
}

/* Weighs all the parts, and returns the chance of the mine count. */
static double
weigh (Scales *scales, double *free_risk)
{
  double one = 1, total = 0, mine = 0, safe = 0;
  const Part *free = &scales->parts[scales->n_components];
  SpSeries target = { scales->mines, 1, &one };
  SpSeries joined = { 0, 1, &one };
  SpSeries rest;

  if (scales->n_components > 0)
    {
      scales->root = build_tree (scales, scales->parts, scales->n_components);
      joined = scales->root->chance;
      set_weights (scales, scales->root, complete (scales, joined, free->chance, target));
    }

  rest = complete (scales, free->chance, joined, target);
  for (int i = 0; i < rest.length; i++)
    if (is_possible (scales, free, rest, i))
      {
        double chance = MAX (free->chance.values[i] * rest.values[i], SP_LEAST_WEIGHT);

        total += chance;
        mine += chance * (rest.low + i);
        safe += chance * (scales->n_free - rest.low - i);
      }

  *free_risk = sp_risk_from_weights (mine, safe);
  return total;
}

gboolean
sp_mine_count_weights_set (SpWeighting *weighting, SpComponentCount *counts, int n_counts,
                           int n_free, int mines, SpArena *arena)
{
  Scales scales = { arena, sp_arena_new (arena, Part, n_counts + 1), 0, n_free, mines };
  double log_layouts = 0, chance;
  int fewest_free, most_free;

  for (SpComponentCount *count = counts; count < counts + n_counts; count++)
    if (count->layouts.length > 1)
      add_component (&scales, count);
    else
      {
        count->weights[0] = 1;
        scales.mines -= count->layouts.low;
        log_layouts += log (count->layouts.values[0]);
      }

  fewest_free = MAX (scales.mines - scales.high, 0);
  most_free = MIN (scales.mines - scales.low, n_free);
  if (fewest_free > most_free)
    return FALSE;

  scales.trims = scales.high - scales.low > LONG_SPAN;
  add_free_cells (&scales, fewest_free, most_free);
  log_layouts += log_binomial (n_free, fewest_free) + choose_odds (&scales);
  chance = weigh (&scales, &weighting->free_risk);
  if (chance == 0)
    return FALSE;

  weighting->log_layouts = log_layouts + log (chance);
  weighting->exact = !scales.trims || totals_have_no_gap (&scales);
  weighting->scales = memcpy (sp_arena_new (arena, Scales, 1), &scales, sizeof scales);
  return TRUE;
}

/* Picks how many of @mines go to @a, when @b has the rest. Returns -1 if no share is possible. */
static int
split (SpSeries a, SpSeries b, int mines, SpRandom *random)
{
  int most = MIN (a.low + a.length - 1, mines - b.low);
  int picked = -1;
  double total = 0;

  for (int n = MAX (a.low, mines - (b.low + b.length - 1)); n <= most; n++)
    if (sp_random_picks (random, a.values[n - a.low] * b.values[mines - n - b.low], &total))
      picked = n;

  return picked;
}

static void
share_out (const Node *node, int total, const SpComponentCount *counts, SpRandom *random,
           int *mines)
{
  int left;

  if (node->left == NULL)
    {
      mines[node->part->count - counts] = total;
      return;
    }

  left = split (node->left->chance, node->right->chance, total, random);
  share_out (node->left, left, counts, random, mines);
  share_out (node->right, total - left, counts, random, mines);
}

int
sp_mine_count_weights_draw (const SpWeighting *weighting, const SpComponentCount *counts,
                            int n_counts, SpRandom *random, int *mines)
{
  const Scales *scales = weighting->scales;
  int free_mines;

  for (int i = 0; i < n_counts; i++)
    mines[i] = counts[i].layouts.low;
  if (scales->root == NULL)
    return scales->mines;

  free_mines =
    split (scales->parts[scales->n_components].chance, scales->root->chance, scales->mines, random);
  if (free_mines >= 0)
    share_out (scales->root, scales->mines - free_mines, counts, random, mines);
  return free_mines;
}
