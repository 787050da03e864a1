/* Moves mines where logic gets stuck.
 *
 * Changing a cell that is still unknown spoils no deduction from one number or two: a number that
 * served alone has no unknown neighbour left, and a pair has only shared ones, which change both
 * alike. So most repairs last, and few passes over the board are needed.
 *
 * Left alone, repairs would mostly remove mines, and push them ahead of the sweep into a solid
 * corner. Two counts hold that back: the mines owed, and the pairs of mines that touch. Each
 * repair is the best of a few, by the progress it makes and by how it brings those counts back to
 * what a uniform layout has. */

#include "solver/sp-repair.h"

#define N_CHOICES 4

/* The score of a change. */
#define FOR_SAFE_CELL 3
#define FOR_MINE 1
#define PER_MINE_OWED 0.5
#define PER_EXCESS_PAIR 0.02

struct _SpRepair
{
  SpSweep *sweep;
  SpRandom *random;
  int surplus;      /* mines */
  int excess_pairs; /* of touching mines, over those of the first layout */
  SpSpotList stuck; /* clues, or else mines that wall off unknown cells; some may be out of date */
};

SpRepair *
sp_repair_new (SpSweep *sweep, SpRandom *random)
{
  SpRepair *repair = g_new (SpRepair, 1);

  *repair = (SpRepair){ sweep, random, .stuck.spots = g_new (int, sweep->field->n_spots) };
  return repair;
}

void
sp_repair_free (SpRepair *repair)
{
  g_free (repair->stuck.spots);
  g_free (repair);
}

/* 1 if changing @spot adds a mine, and -1 if it removes one. */
static int
get_change (const SpRepair *repair, int spot)
{
  return repair->sweep->is_mine[spot] ? -1 : 1;
}

static void
flip (SpRepair *repair, int spot)
{
  int change = get_change (repair, spot);

  repair->sweep->is_mine[spot] += change;
  repair->surplus += change;
  repair->excess_pairs += change * sp_sweep_count_mines_around (repair->sweep, spot);
}

static double
score_counts (const SpRepair *repair, int spot)
{
  const SpField *field = repair->sweep->field;
  double density = (double) field->size.mines / sp_size_get_cells (field->size);
  int n_around = sp_mask_count (sp_field_get_around (field, spot, ~SP_SPOT_OUTSIDE));
  double more_pairs = sp_sweep_count_mines_around (repair->sweep, spot) - n_around * density;
  double excess_pairs = repair->excess_pairs - repair->surplus * 8 * density;

  return -get_change (repair, spot) *
         (PER_MINE_OWED * repair->surplus + PER_EXCESS_PAIR * excess_pairs * more_pairs);
}

/* What the clues around the unknown @spot would prove on their own, were it changed. */
static double
score_progress (const SpRepair *repair, int spot)
{
  const SpField *field = repair->sweep->field;
  double score = 0;

  for (int i = 0; i < 8; i++)
    {
      int clue = spot + field->steps[i];
      int need = field->need[clue] + get_change (repair, spot);

      if (field->unknown[clue] != 0 && need == 0)
        return FOR_SAFE_CELL;
      if (field->unknown[clue] != 0 && need == sp_mask_count (field->unknown[clue]))
        score = FOR_MINE;
    }

  return score;
}

static gboolean
is_wall (const SpField *field, int spot)
{
  return field->state[spot] == SP_SPOT_MINE &&
         sp_field_get_around (field, spot, SP_SPOT_UNKNOWN) != 0;
}

static void
list_stuck (SpRepair *repair)
{
  const SpField *field = repair->sweep->field;
  SpSpotList *stuck = &repair->stuck;

  stuck->length = sp_field_list_clues (field, stuck->spots);
  repair->sweep->census->work += field->n_spots / 8;
  if (stuck->length > 0)
    return;

  for (int spot = field->first; spot < field->end; spot++)
    if (is_wall (field, spot))
      stuck->spots[stuck->length++] = spot;
  repair->sweep->census->work += 4 * field->n_spots;
}

static int
pick_neighbour (SpRepair *repair, int spot, guint8 mask)
{
  for (int skip = sp_random_below (repair->random, sp_mask_count (mask)); skip > 0; skip--)
    mask &= mask - 1;

  return sp_field_take_neighbour (repair->sweep->field, spot, &mask);
}

/* A random unknown neighbour of a clue, or a mine of a wall if there is no clue. */
static int
pick_stuck_spot (SpRepair *repair)
{
  const SpField *field = repair->sweep->field;
  SpSpotList *stuck = &repair->stuck;

  for (;;)
    {
      int *spot;

      if (stuck->length == 0)
        list_stuck (repair);

      spot = &stuck->spots[sp_random_below (repair->random, stuck->length)];
      if (field->unknown[*spot] != 0)
        return pick_neighbour (repair, *spot, field->unknown[*spot]);
      if (is_wall (field, *spot))
        return *spot;

      *spot = stuck->spots[--stuck->length];
    }
}

/* A random spot whose change brings the number of mines back, away from the start. */
static int
pick_any_spot (SpRepair *repair)
{
  const SpField *field = repair->sweep->field;

  for (;;)
    {
      int spot = sp_field_get_spot (
        field, sp_random_below (repair->random, sp_size_get_cells (field->size)));

      if (get_change (repair, spot) * repair->surplus < 0 &&
          (repair->surplus > 0 ||
           sp_field_get_square_distance (field, spot, repair->sweep->start) > 2))
        return spot;
    }
}

static int
choose (SpRepair *repair, int (*pick) (SpRepair *repair))
{
  double best_score = -G_MAXDOUBLE;
  int best = 0;

  for (int i = 0; i < N_CHOICES; i++)
    {
      int spot = pick (repair);
      double score = score_counts (repair, spot) + score_progress (repair, spot);

      if (score > best_score)
        {
          best_score = score;
          best = spot;
        }
    }

  return best;
}

void
sp_repair_unstick (SpRepair *repair)
{
  SpField *field = repair->sweep->field;
  int spot = choose (repair, pick_stuck_spot);

  if (field->state[spot] == SP_SPOT_UNKNOWN)
    sp_field_change_mines (field, spot, get_change (repair, spot));

  flip (repair, spot);
  if (field->state[spot] == SP_SPOT_MINE)
    sp_sweep_open (repair->sweep, spot);
}

void
sp_repair_restart (SpRepair *repair)
{
  while (repair->surplus != 0)
    flip (repair, choose (repair, pick_any_spot));

  repair->stuck.length = 0;
  sp_sweep_restart (repair->sweep);
}
