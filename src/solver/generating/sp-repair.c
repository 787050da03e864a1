/* Moves mines where logic gets stuck.
 *
 * Changing a cell that is still unknown spoils no deduction from one number or two: a number that
 * served alone has no unknown neighbour left, and a pair has only shared ones, which change both
 * alike. So most repairs last, and few passes over the board are needed.
 *
 * Left alone, repairs would mostly remove mines, and push them ahead of the player into a solid
 * corner. Two counts hold that back: the mines owed, and the pairs of mines that touch. Each
 * repair is the best of a few, by the progress it makes and by how it brings those counts back to
 * what a uniform layout has. */

#include "solver/generating/sp-repair.h"

#define N_CHOICES 4

/* The score of a change. */
#define FOR_SAFE_CELL 3
#define FOR_MINE 1
#define PER_MINE_OWED 0.5
#define PER_EXCESS_PAIR 0.02

struct _SpRepair
{
  SpLogicPlayer *player;
  SpRandom *random;
  int surplus;      /* mines */
  int excess_pairs; /* of touching mines, over those of the first layout */
  SpSpotList stuck; /* clues, or else mines that wall off unknown cells; some may be out of date */
};

SpRepair *
sp_repair_new (SpLogicPlayer *player, SpRandom *random)
{
  SpRepair *repair = g_new (SpRepair, 1);

  *repair = (SpRepair){ player, random, .stuck.spots = g_new (int, player->knowledge->n_spots) };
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
  return repair->player->is_mine[spot] ? -1 : 1;
}

static void
flip (SpRepair *repair, int spot)
{
  int change = get_change (repair, spot);

  repair->player->is_mine[spot] += change;
  repair->surplus += change;
  repair->excess_pairs += change * sp_logic_player_count_mines_around (repair->player, spot);
}

static double
score_counts (const SpRepair *repair, int spot)
{
  const SpKnowledge *knowledge = repair->player->knowledge;
  double density = (double) knowledge->size.mines / sp_size_get_cells (knowledge->size);
  int n_around = sp_mask_count (sp_knowledge_get_around (knowledge, spot, ~SP_SPOT_OUTSIDE));
  double more_pairs =
    sp_logic_player_count_mines_around (repair->player, spot) - n_around * density;
  double excess_pairs =
    repair->excess_pairs - repair->surplus * sp_mask_count (knowledge->directions) * density;

  return -get_change (repair, spot) *
         (PER_MINE_OWED * repair->surplus + PER_EXCESS_PAIR * excess_pairs * more_pairs);
}

/* What the clues around the unknown @spot would prove on their own, were it changed. */
static double
score_progress (const SpRepair *repair, int spot)
{
  const SpKnowledge *knowledge = repair->player->knowledge;
  double score = 0;

  for (guint8 clues = sp_knowledge_find_around (knowledge, knowledge->unknown, spot, 0xff);
       clues != 0;)
    {
      int clue = sp_knowledge_take_neighbour (knowledge, spot, &clues);
      int need = knowledge->need[clue] + get_change (repair, spot);

      if (need == 0)
        return FOR_SAFE_CELL;
      if (need == sp_mask_count (knowledge->unknown[clue]))
        score = FOR_MINE;
    }

  return score;
}

static gboolean
is_wall (const SpKnowledge *knowledge, int spot)
{
  return knowledge->state[spot] == SP_SPOT_MINE &&
         sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN) != 0;
}

static void
list_stuck (SpRepair *repair)
{
  const SpKnowledge *knowledge = repair->player->knowledge;
  SpSpotList *stuck = &repair->stuck;

  stuck->length = sp_knowledge_list_clues (knowledge, stuck->spots);
  repair->player->risks->work += knowledge->n_spots / 8;
  if (stuck->length > 0)
    return;

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (is_wall (knowledge, spot))
      stuck->spots[stuck->length++] = spot;
  repair->player->risks->work += 4 * knowledge->n_spots;
}

static int
pick_neighbour (SpRepair *repair, int spot, guint8 mask)
{
  for (int skip = sp_random_below (repair->random, sp_mask_count (mask)); skip > 0; skip--)
    mask &= mask - 1;

  return sp_knowledge_take_neighbour (repair->player->knowledge, spot, &mask);
}

/* A random unknown neighbour of a clue, or a mine of a wall if there is no clue. */
static int
pick_stuck_spot (SpRepair *repair)
{
  const SpKnowledge *knowledge = repair->player->knowledge;
  SpSpotList *stuck = &repair->stuck;

  for (;;)
    {
      int *spot;

      if (stuck->length == 0)
        list_stuck (repair);

      spot = &stuck->spots[sp_random_below (repair->random, stuck->length)];
      if (knowledge->unknown[*spot] != 0)
        return pick_neighbour (repair, *spot, knowledge->unknown[*spot]);
      if (is_wall (knowledge, *spot))
        return *spot;

      *spot = stuck->spots[--stuck->length];
    }
}

/* A random spot whose change brings the number of mines back, away from the start. */
static int
pick_any_spot (SpRepair *repair)
{
  const SpKnowledge *knowledge = repair->player->knowledge;

  for (;;)
    {
      int spot = sp_knowledge_get_spot (
        knowledge, sp_random_below (repair->random, sp_size_get_cells (knowledge->size)));

      if (get_change (repair, spot) * repair->surplus < 0 &&
          (repair->surplus > 0 ||
           sp_knowledge_get_square_distance (knowledge, spot, repair->player->start) > 2))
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
  SpKnowledge *knowledge = repair->player->knowledge;
  int spot = choose (repair, pick_stuck_spot);

  if (knowledge->state[spot] == SP_SPOT_UNKNOWN)
    sp_knowledge_change_mines (knowledge, spot, get_change (repair, spot));

  flip (repair, spot);
  if (knowledge->state[spot] == SP_SPOT_MINE)
    sp_logic_player_open (repair->player, spot);
}

void
sp_repair_restart (SpRepair *repair)
{
  while (repair->surplus != 0)
    flip (repair, choose (repair, pick_any_spot));

  repair->stuck.length = 0;
  sp_logic_player_restart (repair->player);
}
