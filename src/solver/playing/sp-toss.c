/* Coin tosses.
 *
 * Two layouts are twins if they differ only in that the mines and the safe cells of a small "swap"
 * have changed places, and every cell that could tell, its "walls", is a mine. Of two twins, no
 * play wins both. A swap is two neighbours, or four squares with a mine on each end of a diagonal.
 */

#include "solver/playing/sp-toss.h"

#include <math.h>
#include <string.h>

/* A swap with more walls that are unknown is too unlikely to matter. */
#define MOST_OPEN_WALLS 2

/* Around four squares, clockwise from the top left. Only the cells beyond their corners could tell.
 */
static const SpDirection corners[] = { SP_UP_LEFT, SP_UP_RIGHT, SP_DOWN_RIGHT, SP_DOWN_LEFT };
static const SpDirection steps[] = { SP_RIGHT, SP_DOWN, SP_LEFT, SP_UP };

typedef struct
{
  int spots[4]; /* by turns a mine and a safe cell */
  int n_spots;
  int walls[4 * SP_N_DIRECTIONS]; /* the unknown ones */
  int n_walls;
} Swap;

/* The directions in which a cell has neighbours that its neighbour in @direction lacks. */
static guint8
get_unshared (const SpKnowledge *knowledge, SpDirection direction)
{
  SpSize plane = { .grid = sp_grid_is_hex (knowledge->size.grid) ? SP_GRID_HEX : SP_GRID_SQUARE };
  SpPlace other = sp_grid_step (plane.grid, (SpPlace){ 0 }, direction);
  guint8 unshared = 0;

  for (SpDirection i = 0; i < SP_N_DIRECTIONS; i++)
    unshared |=
      (sp_size_get_square_distance (plane, other, sp_grid_step (plane.grid, (SpPlace){ 0 }, i)) > 2)
      << i;

  return unshared & knowledge->directions;
}

/* Adds @spot with its walls in @directions. Returns FALSE if that makes no likely swap. */
static gboolean
extend (Swap *swap, const SpKnowledge *knowledge, int spot, guint8 directions)
{
  guint64 around;
  guint8 walls;

  if (knowledge->state[spot] != SP_SPOT_UNKNOWN)
    return FALSE;

  around = sp_knowledge_read_around (knowledge, knowledge->state, spot);
  walls = sp_knowledge_find_bits (knowledge, around, SP_SPOT_UNKNOWN) & directions;
  if (swap->n_walls + sp_mask_count (walls) > MOST_OPEN_WALLS ||
      (sp_knowledge_find_bits (knowledge, around, SP_SPOT_OPEN | SP_SPOT_SAFE) & directions) != 0)
    return FALSE;

  swap->spots[swap->n_spots++] = spot;
  while (walls != 0)
    swap->walls[swap->n_walls++] = sp_knowledge_take_neighbour (knowledge, spot, &walls);
  return TRUE;
}

static gboolean
make_pair (Swap *swap, const SpKnowledge *knowledge, int spot, SpDirection direction,
           const guint8 *unshared)
{
  swap->n_spots = swap->n_walls = 0;
  return unshared[direction] != 0 && extend (swap, knowledge, spot, unshared[direction]) &&
         extend (swap, knowledge, sp_knowledge_step (knowledge, spot, direction),
                 unshared[7 - direction]);
}

/* @spot is the corner @first of the four. */
static gboolean
make_block (Swap *swap, const SpKnowledge *knowledge, int spot, int first)
{
  swap->n_spots = swap->n_walls = 0;
  for (int i = first; i < first + 4; spot = sp_knowledge_step (knowledge, spot, steps[i++ % 4]))
    if (sp_grid_is_hex (knowledge->size.grid) ||
        !extend (swap, knowledge, spot, 1 << corners[i % 4]))
      return FALSE;

  return TRUE;
}

static void
list_unshared (const SpKnowledge *knowledge, guint8 unshared[SP_N_DIRECTIONS])
{
  for (SpDirection i = 0; i < SP_N_DIRECTIONS; i++)
    unshared[i] = knowledge->directions & 1 << i ? get_unshared (knowledge, i) : 0;
}

gboolean
sp_toss_is_plain (const SpRisks *risks, int spot)
{
  const SpBox *box = sp_frontier_get_box (&risks->frontier, spot);
  guint8 unshared[SP_N_DIRECTIONS];
  gboolean has_one_at_most = FALSE;
  Swap swap;

  for (int i = 0; box != NULL && i < box->n_clues; i++)
    has_one_at_most |= risks->frontier.clues[box->clues[i]].need == 1;

  list_unshared (risks->knowledge, unshared);
  for (SpDirection i = 0; has_one_at_most && i < SP_N_DIRECTIONS; i++)
    if (make_pair (&swap, risks->knowledge, spot, i, unshared) && swap.n_walls == 0)
      return TRUE;

  return FALSE;
}

/* The chance of one of the two twins. Cells that touch no clue are as good as independent. */
static double
get_chance (const Swap *swap, const SpRisks *risks, SpRisks *trial)
{
  gboolean is_free = TRUE;
  double chance = 1;

  for (int i = 0; i < swap->n_spots + swap->n_walls; i++)
    {
      gboolean is_mine = i >= swap->n_spots || i % 2 == 0;
      int spot = i < swap->n_spots ? swap->spots[i] : swap->walls[i - swap->n_spots];

      is_free &= sp_frontier_get_box (&risks->frontier, spot) == NULL;
      chance *= is_mine ? risks->free_risk : 1 - risks->free_risk;
    }
  if (is_free)
    return chance;

  sp_knowledge_copy (trial->knowledge, risks->knowledge);
  for (int i = 0; i < swap->n_spots; i++)
    sp_knowledge_settle (trial->knowledge, swap->spots[i],
                         i % 2 == 0 ? SP_SPOT_MINE : SP_SPOT_SAFE);
  for (int i = 0; i < swap->n_walls; i++)
    if (trial->knowledge->state[swap->walls[i]] == SP_SPOT_UNKNOWN)
      sp_knowledge_settle (trial->knowledge, swap->walls[i], SP_SPOT_MINE);

  return sp_risks_count (trial, SP_EVIDENCE_ALL) && trial->exact
           ? exp (trial->log_layouts - risks->log_layouts)
           : 0;
}

static gboolean
is_whole_risk (const SpRisks *risks, int spot, double chance)
{
  return chance > 0 && chance > sp_risks_get (risks, spot) - SP_SAME_RISK;
}

gboolean
sp_toss_is_whole_risk (const SpRisks *risks, int spot, SpRisks *trial)
{
  guint8 unshared[SP_N_DIRECTIONS];
  Swap swap;

  list_unshared (risks->knowledge, unshared);
  for (int i = 0; i < SP_N_DIRECTIONS + 4; i++)
    if ((i < SP_N_DIRECTIONS ? make_pair (&swap, risks->knowledge, spot, i, unshared)
                             : make_block (&swap, risks->knowledge, spot, i - SP_N_DIRECTIONS)) &&
        is_whole_risk (risks, spot, get_chance (&swap, risks, trial)))
      return TRUE;

  return FALSE;
}

static int
weigh (const Swap *swap, const SpRisks *risks, SpRisks *trial, float *stakes)
{
  double chance = get_chance (swap, risks, trial);

  for (int i = 0; i < swap->n_walls; i++)
    stakes[swap->walls[i]] += (float) chance;
  for (int i = 0; i < swap->n_spots; i++)
    {
      stakes[swap->spots[i]] += (float) chance;
      if (is_whole_risk (risks, swap->spots[i], chance))
        return swap->spots[i];
    }

  return 0;
}

static gboolean
is_all_unknown_around (const SpKnowledge *knowledge, int spot)
{
  return sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN) == knowledge->directions;
}

/* Most of a large board is too far from anything known to begin a swap. */
static gboolean
may_begin_a_swap (const SpKnowledge *knowledge, int spot)
{
  return knowledge->state[spot] == SP_SPOT_UNKNOWN &&
         !(is_all_unknown_around (knowledge, spot) &&
           is_all_unknown_around (knowledge, sp_knowledge_step (knowledge, spot, SP_DOWN_RIGHT)));
}

int
sp_tosses_weigh (const SpRisks *risks, SpRisks *trial, gint64 budget, float *stakes)
{
  const SpKnowledge *knowledge = risks->knowledge;
  guint8 unshared[SP_N_DIRECTIONS];
  int toss = 0;
  Swap swap;

  list_unshared (knowledge, unshared);
  for (int spot = knowledge->first; spot < knowledge->end && toss == 0 && trial->work < budget;
       spot++)
    {
      if (!may_begin_a_swap (knowledge, spot))
        continue;

      if (make_block (&swap, knowledge, spot, 0))
        toss = weigh (&swap, risks, trial, stakes);
      for (SpDirection i = SP_RIGHT; i < SP_N_DIRECTIONS && toss == 0; i++)
        if (make_pair (&swap, knowledge, spot, i, unshared))
          toss = weigh (&swap, risks, trial, stakes);
    }

  return toss;
}

/* In a known layout */

typedef struct
{
  const SpKnowledge *knowledge;
  const guint8 *is_mine;
  int start;
  guint8 unshared[SP_N_DIRECTIONS];
} Field;

/* The directions in which @spot has a safe neighbour; all of them for the start, which is known. */
static inline guint8
find_safe (const Field *field, int spot)
{
  return spot == field->start
           ? 0xff
           : sp_knowledge_get_around (field->knowledge, spot, 0xff) &
               ~sp_knowledge_find_around (field->knowledge, field->is_mine, spot, 1);
}

static gboolean
is_twin_block (const Field *field, int spot, int first)
{
  for (int i = first; i < first + 4; i++)
    {
      int next = sp_knowledge_step (field->knowledge, spot, steps[i % 4]);

      if (field->knowledge->state[next] == SP_SPOT_OUTSIDE ||
          field->is_mine[next] == field->is_mine[spot] ||
          find_safe (field, spot) & 1 << corners[i % 4])
        return FALSE;
      spot = next;
    }

  return TRUE;
}

/* Nearly every mine fails the first tests, which have no branch. */
static gboolean
can_be_swapped (const Field *field, int mine)
{
  guint safe = find_safe (field, mine), firsts = 0;
  guint8 pairs = 0;

#pragma GCC unroll 8
  for (int i = 0; i < SP_N_DIRECTIONS; i++)
    pairs |= ((safe & field->unshared[i]) == 0) << i;
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    firsts |= (safe >> steps[i] & safe >> steps[(i + 1) % 4] & ~safe >> corners[i] &
               ~safe >> corners[(i + 2) % 4] & 1)
              << i;

  for (pairs &= safe; pairs != 0;)
    {
      int back = 7 - __builtin_ctz (pairs);

      if ((find_safe (field, sp_knowledge_take_neighbour (field->knowledge, mine, &pairs)) &
           field->unshared[back]) == 0)
        return TRUE;
    }

  /* A hexagon has no neighbour straight above or below, and so no block. */
  for (; firsts != 0; firsts &= firsts - 1)
    if (is_twin_block (field, mine, __builtin_ctz (firsts)))
      return TRUE;

  return FALSE;
}

gboolean
sp_toss_is_in_layout (const SpKnowledge *knowledge, const guint8 *is_mine, int start)
{
  Field field = { knowledge, is_mine, start };

  list_unshared (knowledge, field.unshared);
  for (int spot = knowledge->first; spot < knowledge->end; spot += 8)
    {
      guint64 bytes;

      memcpy (&bytes, is_mine + spot, sizeof bytes);
      for (bytes = GUINT64_FROM_LE (bytes); bytes != 0; bytes &= bytes - 1)
        if (can_be_swapped (&field, spot + __builtin_ctzll (bytes) / 8))
          return TRUE;
    }

  return FALSE;
}
