/* Estimates risks tile by tile. Each is counted exactly, but only with the clues within a margin
 * around it, and with the same odds of a mine for every cell in place of the mine count. That is
 * the true risk for someone who has seen only those clues: it may be vague, but is not
 * overconfident. */

#include "solver/counting/sp-estimate.h"

#include <math.h>

#include "core/sp-ints.h"

#define TILE_SIDE 6

#define WIDEST_MARGIN 6

/* A tile whose count takes more than its share of these bytes gets a narrower margin. */
#define ROUND_BUDGET ((gsize) 32 << 20)
#define LEAST_TILE_BUDGET ((gsize) 256 << 10)

#define LONGEST_STRIDE 10
#define NOT_YET (-1)

typedef struct
{
  SpRisks *risks;
  GArray *boxes;  /* the indices of those to estimate */
  double odds;    /* of a mine, in a cell that touches no clue */
  double density; /* the mean risk that the mine count calls for */

  gsize tile_budget;
  SpFrontier local; /* of one tile and its margin */
  SpArena arena;
} Estimator;

static double
to_risk (double odds)
{
  return odds / (1 + odds);
}

/* Lists the spots of the tile at @corner and of a @margin around it, and returns how many. */
static int
list_spots (const SpKnowledge *knowledge, SpPlace corner, int margin, int *spots)
{
  SpRectangle area = knowledge->area;
  gboolean wraps = knowledge->homes != NULL && margin > 0;
  int side = TILE_SIDE + 2 * margin, n = 0;

  for (int y = corner.y - margin; y < corner.y - margin + (wraps ? MIN (side, area.height) : side);
       y++)
    for (int x = corner.x - margin; x < corner.x - margin + (wraps ? MIN (side, area.width) : side);
         x++)
      if (wraps || (x >= 0 && y >= 0 && x < area.width && y < area.height))
        spots[n++] =
          sp_knowledge_get_row (knowledge, sp_modulo (y, area.height)) + sp_modulo (x, area.width);

  return n;
}

static gboolean
count_component (Estimator *estimator, const SpComponent *component, gsize limit)
{
  SpComponentCount count;
  int likeliest;

  if (sp_component_count_run (&count, &estimator->local, component, &estimator->arena, limit,
                              NULL) != SP_COUNT_DONE)
    return FALSE;

  likeliest = estimator->odds > 1 ? count.layouts.length - 1 : 0;
  for (int i = 0; i < count.layouts.length; i++)
    count.weights[i] = MAX (pow (estimator->odds, i - likeliest), SP_LEAST_WEIGHT);
  sp_component_count_set_risks (&count, &estimator->local, &estimator->arena);
  return TRUE;
}

static gboolean
count_tile (Estimator *estimator, SpPlace corner, int margin)
{
  int spots[(TILE_SIDE + 2 * WIDEST_MARGIN) * (TILE_SIDE + 2 * WIDEST_MARGIN)];
  int n_spots = list_spots (estimator->risks->knowledge, corner, margin, spots), n_clues = 0;

  for (int i = 0; i < n_spots; i++)
    if (estimator->risks->frontier.index[spots[i]] > 0)
      spots[n_clues++] = spots[i];

  sp_frontier_reset (&estimator->local, estimator->risks->knowledge);
  estimator->risks->work += (gint64) estimator->arena.total;
  sp_arena_reset (&estimator->arena);
  sp_frontier_build (&estimator->local, estimator->risks->knowledge, spots, n_clues,
                     &estimator->arena);
  for (int i = 0; i < estimator->local.n_components; i++)
    if (!count_component (estimator, &estimator->local.components[i], estimator->tile_budget))
      return FALSE;

  return TRUE;
}

/* Returns the margin to try on the next tile, which is likely to be as hard. */
static int
estimate_tile (Estimator *estimator, SpPlace corner, int margin)
{
  int spots[TILE_SIDE * TILE_SIDE];
  gboolean is_counted = FALSE;

  for (int i = list_spots (estimator->risks->knowledge, corner, 0, spots); i-- > 0;)
    {
      SpBox *box = sp_frontier_get_box (&estimator->risks->frontier, spots[i]);

      if (box == NULL || box->risk != NOT_YET)
        continue;

      while (!is_counted && margin > 0)
        {
          is_counted = count_tile (estimator, corner, margin);
          margin -= !is_counted;
        }
      box->risk = is_counted ? sp_frontier_get_box (&estimator->local, spots[i])->risk
                             : to_risk (estimator->odds);
    }

  return margin + 1;
}

/* The logarithm of the factor by which all the odds must change to meet the mine count, by one
 * step of Newton's method. */
static double
measure_lack (const Estimator *estimator)
{
  int n_free = estimator->risks->n_free;
  double density = estimator->density;
  double free_risk = to_risk (estimator->odds);
  double lacking = n_free * (density - free_risk), slope = 1 + n_free * free_risk * (1 - free_risk);

  for (guint i = 0; i < estimator->boxes->len; i++)
    {
      const SpBox *box = &estimator->risks->frontier.boxes[sp_ints_get (estimator->boxes, i)];

      lacking += box->size * (density - box->risk);
      slope += box->size * box->risk * (1 - box->risk);
    }

  return CLAMP (lacking / slope, -1, 1);
}

static void
scale_odds (Estimator *estimator, double factor)
{
  estimator->odds *= factor;
  for (guint i = 0; i < estimator->boxes->len; i++)
    {
      SpBox *box = &estimator->risks->frontier.boxes[sp_ints_get (estimator->boxes, i)];

      box->risk = sp_risk_from_weights (box->risk * factor, 1 - box->risk);
    }
}

static void
estimate_all (Estimator *estimator, int margin)
{
  SpRectangle area = estimator->risks->knowledge->area;
  SpBox *boxes = estimator->risks->frontier.boxes;

  for (guint i = 0; i < estimator->boxes->len; i++)
    boxes[sp_ints_get (estimator->boxes, i)].risk = NOT_YET;
  for (int y = 0, next = margin; y < area.height; y += TILE_SIDE)
    for (int x = 0; x < area.width; x += TILE_SIDE)
      next = estimate_tile (
        estimator, (SpPlace){ x, y },
        g_cancellable_is_cancelled (estimator->risks->cancellable) ? 0 : MIN (next, margin));
}

/* As wide as about a second allows. */
static int
choose_margin (int n_cells)
{
  return n_cells <= 2000 ? WIDEST_MARGIN : n_cells <= 8000 ? 4 : n_cells <= 100000 ? 2 : 1;
}

void
sp_estimate (SpRisks *risks, const SpComponent *const *components, int n_components)
{
  g_autoptr (GArray) boxes = sp_ints_new ();
  g_autofree int *index = g_new0 (int, risks->knowledge->n_spots);
  Estimator estimator = { risks, boxes, risks->free_risk / (1 - risks->free_risk), risks->free_risk,
                          .local.index = index };
  int n_cells = 0, margin;
  double lack, stride = 1;

  for (int i = 0; i < n_components; i++)
    {
      g_array_append_vals (boxes, components[i]->boxes, components[i]->n_boxes);
      n_cells += components[i]->n_cells;
    }

  margin = choose_margin (n_cells);
  estimator.tile_budget =
    MAX (ROUND_BUDGET / (n_cells / (TILE_SIDE * TILE_SIDE) + 1), LEAST_TILE_BUDGET);
  estimate_all (&estimator, margin);
  lack = measure_lack (&estimator);

  /* The clues hold the risks back, so the odds must move further than the risks: by how much, a
   * first try shows. */
  for (int round = 0; margin > 1 && round < 2; round++)
    {
      double before = lack;

      estimator.odds *= exp (stride * lack);
      estimate_all (&estimator, margin);
      lack = measure_lack (&estimator);
      stride = before != 0 ? 1 / CLAMP (1 - lack / before, 1.0 / LONGEST_STRIDE, 1) : 1;
    }

  scale_odds (&estimator, exp (lack));
  sp_arena_clear (&estimator.arena);
  risks->free_risk = to_risk (estimator.odds);
}
