/* What is known about a board, or a rectangle of it, and the deductions from one number or two.
 *
 * Its arrays have a margin, so that no step to a neighbour needs a check. An index into them is a
 * "spot", to tell it from a cell of the board; spot 0 is in the margin and means none. A "clue" is
 * an open number that still has unknown neighbours. A set of neighbours is a mask with a bit for
 * each of the eight directions, in reading order. */

#pragma once

#include "core/sp-position.h"

/* Bits, so that a test can ask for several at once. */
typedef enum
{
  SP_SPOT_OUTSIDE = 0, /* the margin, or a number with neighbours outside the rectangle */
  SP_SPOT_UNKNOWN = 1 << 0,
  SP_SPOT_MINE = 1 << 1,
  SP_SPOT_SAFE = 1 << 2, /* proven, but not open */
  SP_SPOT_OPEN = 1 << 3,
} SpSpotState;

typedef struct
{
  int *spots;
  int length;
} SpSpotList;

typedef struct
{
  SpSize size; /* of the whole board */
  SpRectangle area;
  int stride;
  int first, end; /* the area lies between these spots */
  int n_spots;
  int steps[8]; /* from a spot to each neighbour */

  guint8 *state;   /* an SpSpotState */
  guint8 *unknown; /* of an open number, its unknown neighbours; otherwise 0 */
  gint8 *need;     /* of an open number, how many of those are mines */
  guint8 *queued;

  int n_unknown;
  int mines_left; /* the mine count less the proven mines */
  int broken;     /* a number that cannot be met, or 0 */

  SpSpotList safe;    /* spots as they are proven safe, for a player to take off and open */
  SpSpotList singles; /* clues that changed since each rule last saw them */
  SpSpotList pairs;
} SpKnowledge;

/* Two clues of which the greater needs all the help that the lesser allows. */
typedef struct
{
  int greater, lesser;
  guint8 mines;  /* the unknown neighbours of the greater alone */
  guint8 shared; /* its other unknown neighbours */
  guint8 safe;   /* the unknown neighbours of the lesser alone */
} SpPair;

#define SP_MAX_PAIRS 24

/* Knowledge of @area, or of the whole board if that is NULL, to be cleared, loaded or copied into.
 */
SpKnowledge *sp_knowledge_new (SpSize size, const SpRectangle *area);
void sp_knowledge_free (SpKnowledge *knowledge);

/* Makes every cell unknown. */
void sp_knowledge_clear (SpKnowledge *knowledge);

/* Starts afresh from @position. Of all deductions it makes only the evident mines: those around a
 * number that has just as many unopened neighbours. */
void sp_knowledge_load (SpKnowledge *knowledge, const SpPosition *position);

/* Copies knowledge of the same area that has no deduction pending. */
void sp_knowledge_copy (SpKnowledge *knowledge, const SpKnowledge *source);

/* Records that the unknown @spot is SP_SPOT_MINE or SP_SPOT_SAFE. */
void sp_knowledge_settle (SpKnowledge *knowledge, int spot, SpSpotState state);

/* Records that an unknown or safe @spot shows @number. */
void sp_knowledge_open (SpKnowledge *knowledge, int spot, int number);

/* Records that a mine was added at the unknown @spot, for a @change of 1, or removed, for -1. */
void sp_knowledge_change_mines (SpKnowledge *knowledge, int spot, int change);

/* Forgets every clue but the @n_clues at @clues. */
void sp_knowledge_keep_clues (SpKnowledge *knowledge, const int *clues, int n_clues);

/* Settles everything that follows from one number at a time. */
void sp_knowledge_apply_singles (SpKnowledge *knowledge);

/* Settles what one pair of clues proves. Returns FALSE if no pair proves anything. */
gboolean sp_knowledge_apply_pair (SpKnowledge *knowledge);

/* Applies both rules until neither finds more. */
void sp_knowledge_deduce (SpKnowledge *knowledge);

/* Lists the pairs with @clue that prove something, and returns how many there are. */
int sp_knowledge_find_pairs (const SpKnowledge *knowledge, int clue, SpPair pairs[SP_MAX_PAIRS]);

/* Lists the clues in reading order and returns how many there are. @clues needs room for n_spots.
 */
int sp_knowledge_list_clues (const SpKnowledge *knowledge, int *clues);

/* The neighbours of @spot that are in one of @states. */
guint8 sp_knowledge_get_around (const SpKnowledge *knowledge, int spot, guint states);

/* Sorts @spots, nearest to @centre first and otherwise as they were. */
void sp_knowledge_sort_by_distance (const SpKnowledge *knowledge, GArray *spots, int centre);

/* Sets SP_ERROR_IMPOSSIBLE for the number at @spot, or for the mine count if that is 0. */
gboolean sp_knowledge_refuse (const SpKnowledge *knowledge, const SpPosition *position, int spot,
                              GError **error);

static inline int
sp_mask_count (guint8 mask)
{
  /* Spreads the bits a nibble apart and sums the nibbles: x86-64's baseline has no popcount. */
  return (((mask * 0x08040201U) >> 3 & 0x11111111U) * 0x11111111U) >> 28;
}

/* Takes one neighbour of @spot out of @mask, which is not empty, and returns it. */
static inline int
sp_knowledge_take_neighbour (const SpKnowledge *knowledge, int spot, guint8 *mask)
{
  int direction = __builtin_ctz (*mask);

  *mask &= *mask - 1;
  return spot + knowledge->steps[direction];
}

/* It is 1 or 2 for neighbours. */
static inline int
sp_knowledge_get_square_distance (const SpKnowledge *knowledge, int a, int b)
{
  /* The area starts two spots into a row. */
  int dx = (a - 2) % knowledge->stride - (b - 2) % knowledge->stride;
  int dy = (a - 2) / knowledge->stride - (b - 2) / knowledge->stride;

  return dx * dx + dy * dy;
}

static inline gboolean
sp_knowledge_is_whole (const SpKnowledge *knowledge)
{
  return knowledge->area.width * knowledge->area.height == sp_size_get_cells (knowledge->size);
}

/* @cell must be in the knowledge's area. */
static inline int
sp_knowledge_get_spot (const SpKnowledge *knowledge, int cell)
{
  int x = cell % knowledge->size.width - knowledge->area.x;
  int y = cell / knowledge->size.width - knowledge->area.y;

  return knowledge->first + y * knowledge->stride + x;
}

static inline int
sp_knowledge_get_cell (const SpKnowledge *knowledge, int spot)
{
  int x = (spot - knowledge->first) % knowledge->stride + knowledge->area.x;
  int y = (spot - knowledge->first) / knowledge->stride + knowledge->area.y;

  return y * knowledge->size.width + x;
}
