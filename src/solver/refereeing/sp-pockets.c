/* Finds pockets, and whether they are sealed.
 *
 * Once every certain cell is settled, each component lies wholly inside a pocket or outside it, and
 * only the mine count ties the two sides together. So it is enough to know which numbers of mines
 * each side can hold, and to see in how many ways those add up to the count. */

#include "solver/refereeing/sp-pockets.h"

#include <string.h>

#define WORK_PER_SPOT 16 /* of a pocket, in the units of SpRisks */

typedef enum
{
  UNVISITED,
  IN_HAND,
  SEALED,
  UNSEALED,
} Status;

typedef struct
{
  const SpRisks *risks;
  SpRisks *settled; /* made when first needed */
  guint8 *status;   /* by spot */
  GArray *spots;    /* of the pocket in hand */
} Pockets;

/* The numbers of mines that some cells can hold. */
typedef struct
{
  int low, high;
  guint8 *possible; /* for each from @low on; NULL if all are */
} Totals;

static Pockets
pockets_init (const SpRisks *risks)
{
  return (Pockets){ risks, NULL, g_malloc0 (risks->knowledge->n_spots),
                    g_array_new (FALSE, FALSE, sizeof (int)) };
}

static void
pockets_clear (Pockets *pockets)
{
  g_clear_pointer (&pockets->settled, sp_risks_free);
  g_free (pockets->status);
  g_array_unref (pockets->spots);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pockets, pockets_clear)

static gboolean
is_undecided (const SpRisks *risks, int spot)
{
  return !sp_risk_is_certain (sp_risks_get (risks, spot));
}

/* Returns FALSE if @spot is known to lie in a pocket that is not sealed. */
static gboolean
reach (Pockets *pockets, int spot)
{
  if (pockets->status[spot] == UNVISITED && is_undecided (pockets->risks, spot))
    {
      pockets->status[spot] = IN_HAND;
      g_array_append_val (pockets->spots, spot);
    }

  return pockets->status[spot] != UNSEALED;
}

/* Reaches all that is linked to @spot. Returns FALSE at any sign that the pocket is not sealed. */
static gboolean
spread (Pockets *pockets, int spot)
{
  const SpKnowledge *knowledge = pockets->risks->knowledge;

  for (guint8 around = sp_knowledge_get_around (knowledge, spot, ~SP_SPOT_MINE); around != 0;)
    {
      int next = sp_knowledge_take_neighbour (knowledge, spot, &around);

      if (knowledge->state[next] != SP_SPOT_OPEN &&
          (sp_risks_get (pockets->risks, next) == 0 || !reach (pockets, next)))
        return FALSE;

      for (guint8 shared = knowledge->unknown[next]; shared != 0;)
        if (!reach (pockets, sp_knowledge_take_neighbour (knowledge, next, &shared)))
          return FALSE;
    }

  return TRUE;
}

static gboolean
totals_allow (const Totals *totals, int mines)
{
  return mines >= totals->low && mines <= totals->high &&
         (totals->possible == NULL || totals->possible[mines - totals->low]);
}

static void
totals_add (Totals *totals, SpSeries layouts)
{
  int length = totals->high - totals->low + 1;
  Totals sum = { totals->low + layouts.low, totals->high + layouts.low + layouts.length - 1 };

  /* A run with no gap, if it is as long as the series, fills any gap in that. */
  if (totals->possible != NULL || length < layouts.length)
    {
      sum.possible = g_malloc0 (length + layouts.length - 1);
      for (int i = 0; i < length; i++)
        for (int j = 0; j < layouts.length; j++)
          sum.possible[i + j] |= totals_allow (totals, totals->low + i) && layouts.values[j] > 0;
      if (memchr (sum.possible, FALSE, length + layouts.length - 1) == NULL)
        g_clear_pointer (&sum.possible, g_free);
    }

  g_free (totals->possible);
  *totals = sum;
}

static const SpRisks *
get_settled (Pockets *pockets)
{
  const SpRisks *risks = pockets->risks;

  if (pockets->settled != NULL)
    return pockets->settled;

  pockets->settled = sp_risks_new_like (risks);
  sp_knowledge_copy (pockets->settled->knowledge, risks->knowledge);
  for (int spot = risks->knowledge->first; spot < risks->knowledge->end; spot++)
    if (risks->knowledge->state[spot] == SP_SPOT_UNKNOWN && !is_undecided (risks, spot))
      sp_knowledge_settle (pockets->settled->knowledge, spot,
                           sp_risks_get (risks, spot) == 0 ? SP_SPOT_SAFE : SP_SPOT_MINE);

  sp_risks_count (pockets->settled, SP_EVIDENCE_ALL);
  return pockets->settled;
}

/* Whether every layout gives the pocket in hand equally many mines. */
static gboolean
has_fixed_count (Pockets *pockets)
{
  const SpRisks *risks = get_settled (pockets);
  const SpFrontier *frontier = &risks->frontier;
  Totals inside = { 0 }, outside = { 0 };
  int n_ways = 0;

  if (!risks->exact)
    return FALSE;

  for (guint i = 0; i < pockets->spots->len; i++)
    inside.high += sp_frontier_get_box (frontier, g_array_index (pockets->spots, int, i)) == NULL;
  outside.high = risks->n_free - inside.high;

  for (int i = 0; i < frontier->n_components; i++)
    {
      const SpBox *box = &frontier->boxes[frontier->components[i].boxes[0]];
      guint8 cells = box->cells;
      int spot = sp_knowledge_take_neighbour (risks->knowledge, box->spot, &cells);

      totals_add (pockets->status[spot] == IN_HAND ? &inside : &outside, risks->counts[i].layouts);
    }

  for (int mines = inside.low; mines <= inside.high; mines++)
    n_ways += totals_allow (&inside, mines) &&
              totals_allow (&outside, risks->knowledge->mines_left - mines);

  g_free (inside.possible);
  g_free (outside.possible);
  return n_ways == 1;
}

/* For the pocket of the undecided @spot. If that is new and sealed, its spots stay in hand. */
static gboolean
is_sealed (Pockets *pockets, int spot)
{
  gboolean sealed = pockets->risks->exact;

  if (pockets->status[spot] != UNVISITED)
    return pockets->status[spot] == SEALED;

  g_array_set_size (pockets->spots, 0);
  reach (pockets, spot);
  for (guint i = 0; sealed && i < pockets->spots->len; i++)
    sealed = spread (pockets, g_array_index (pockets->spots, int, i));

  sealed = sealed && has_fixed_count (pockets);
  for (guint i = 0; i < pockets->spots->len; i++)
    pockets->status[g_array_index (pockets->spots, int, i)] = sealed ? SEALED : UNSEALED;

  return sealed;
}

static SpOpenKind
judge_guess (SpRisks *risks, int spot, int *safest)
{
  g_auto (Pockets) pockets = pockets_init (risks);
  gboolean sealed = is_sealed (&pockets, spot);

  risks->work += (gint64) pockets.spots->len * WORK_PER_SPOT;
  if (pockets.settled != NULL)
    risks->work += pockets.settled->work + risks->knowledge->n_spots;
  if (!sealed)
    return SP_OPEN_NEEDLESS;

  if (safest != NULL)
    *safest = sp_knowledge_get_cell (risks->knowledge, sp_risks_find_safest (risks, pockets.spots));
  return SP_OPEN_FORCED;
}

/* The cells of a chord share its number, and so their pocket. */
SpOpenKind
sp_pockets_judge (SpRisks *risks, const int *cells, int n_cells, int *safest)
{
  int undecided = 0;

  if (safest != NULL)
    *safest = SP_NO_CELL;

  for (int i = 0; i < n_cells; i++)
    {
      int spot = sp_knowledge_get_spot (risks->knowledge, cells[i]);

      if (sp_risks_get (risks, spot) == 1)
        return SP_OPEN_MINE;
      if (is_undecided (risks, spot))
        undecided = spot;
    }

  if (undecided == 0)
    return SP_OPEN_SAFE;

  return sp_risks_has_safe (risks) ? judge_guess (risks, undecided, safest) : SP_OPEN_FORCED;
}

GArray *
sp_pockets_list_forced (const SpRisks *risks)
{
  const SpKnowledge *knowledge = risks->knowledge;
  g_auto (Pockets) pockets = pockets_init (risks);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_safe = sp_risks_has_safe (risks);

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (is_undecided (risks, spot) && (!has_safe || is_sealed (&pockets, spot)))
      {
        int cell = sp_knowledge_get_cell (knowledge, spot);

        g_array_append_val (cells, cell);
      }

  return cells;
}
