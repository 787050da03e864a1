/* What is known about a board, or a rectangle of it, and the deductions from one number or two.
 *
 * Its arrays have a margin, so that no step to a neighbour needs a check. An index into them is a
 * "spot", to tell it from a cell of the board; spot 0 is in the margin and means none. A "clue" is
 * an open number that still has unknown neighbours. A set of neighbours is a mask with a bit for
 * each SpDirection.
 *
 * Every second row of hexagons starts a spot later, which makes the steps the same from all spots.
 * Where the area wraps, a step into the margin goes on to that spot's "home" on the far side. */

#pragma once

#include "core/sp-position.h"

/* A byte for each of many cells, which the processor works on at once. A comparison gives -1. */
typedef gint8 SpLanes __attribute__ ((vector_size (16)));
#define SP_N_LANES ((int) sizeof (SpLanes))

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
  SpSize size;       /* of the whole board */
  SpRectangle area;  /* on a wrapping board, it may go on past the last column and row */
  int double_stride; /* from a spot to the one two rows below */
  int first, end;    /* the area lies between these spots */
  int n_spots;
  int steps[SP_N_DIRECTIONS]; /* from a spot to each neighbour, or 0 */
  guint8 directions;          /* those that the grid has */
  int *homes;                 /* by spot; NULL unless the area wraps */
  SpSpotList images;          /* the spots whose home is another */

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

/* Knowledge of @area, or of the whole board if that is NULL, to be cleared, loaded or copied into.
 * The first row of @area must not be a shifted one. */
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

/* Settles everything that follows from one number at a time. */
void sp_knowledge_apply_singles (SpKnowledge *knowledge);

/* Settles what one pair of clues proves. Returns FALSE if no pair proves anything. */
gboolean sp_knowledge_apply_pair (SpKnowledge *knowledge);

/* Applies both rules until neither finds more. */
void sp_knowledge_deduce (SpKnowledge *knowledge);

/* Lists the clues in reading order and returns how many. @clues needs room for n_spots. */
int sp_knowledge_list_clues (const SpKnowledge *knowledge, int *clues);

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

/* The neighbour of @spot in @direction: a spot of the margin if there is none, and @spot itself if
 * the grid lacks that direction. */
static inline int
sp_knowledge_step (const SpKnowledge *knowledge, int spot, SpDirection direction)
{
  spot += knowledge->steps[direction];
  return G_LIKELY (knowledge->homes == NULL) ? spot : knowledge->homes[spot];
}

/* The bytes of @plane around @spot, one for each direction, the lowest first. */
static inline guint64
sp_knowledge_read_around (const SpKnowledge *knowledge, const guint8 *plane, int spot)
{
  guint64 bytes = 0;

  /* Squares lie in threes, which is worth a tenth of the time of a no-guess board. */
  if (G_LIKELY (knowledge->size.grid == SP_GRID_SQUARE))
    {
      const guint8 *own = plane + spot, *above = own - knowledge->steps[SP_DOWN],
                   *below = own + knowledge->steps[SP_DOWN];

      return above[-1] | above[0] << 8 | above[1] << 16 | (guint64) own[-1] << 24 |
             (guint64) own[1] << 32 | (guint64) below[-1] << 40 | (guint64) below[0] << 48 |
             (guint64) below[1] << 56;
    }

#pragma GCC unroll 8
  for (int i = 0; i < SP_N_DIRECTIONS; i++)
    bytes |= (guint64) plane[sp_knowledge_step (knowledge, spot, i)] << 8 * i;

  return bytes;
}

/* The directions in which those @bytes have one of @bits. */
static inline guint8
sp_knowledge_find_bits (const SpKnowledge *knowledge, guint64 bytes, guint8 bits)
{
  const guint64 ones = G_MAXUINT64 / 255, lows = 127 * ones;
  guint64 kept = bytes & bits * ones;
  guint64 tops = (((kept & lows) + lows) | kept) & ~lows;

  return tops * G_GUINT64_CONSTANT (0x0002040810204081) >> 56 & knowledge->directions;
}

/* The neighbours of @spot that have one of @bits in @plane, which has a byte for each spot. */
static inline guint8
sp_knowledge_find_around (const SpKnowledge *knowledge, const guint8 *plane, int spot, guint bits)
{
  return sp_knowledge_find_bits (knowledge, sp_knowledge_read_around (knowledge, plane, spot),
                                 bits);
}

/* The neighbours of @spot that are in one of @states. */
static inline guint8
sp_knowledge_get_around (const SpKnowledge *knowledge, int spot, guint states)
{
  return sp_knowledge_find_around (knowledge, knowledge->state, spot, states);
}

/* Takes one neighbour of @spot out of @mask, which is not empty, and returns it. */
static inline int
sp_knowledge_take_neighbour (const SpKnowledge *knowledge, int spot, guint8 *mask)
{
  int direction = __builtin_ctz (*mask);

  *mask &= *mask - 1;
  return sp_knowledge_step (knowledge, spot, direction);
}

/* The first spot in row @y of the area, or of the margin for the rows just outside it. */
static inline int
sp_knowledge_get_row (const SpKnowledge *knowledge, int y)
{
  return knowledge->first + ((y + 2) * knowledge->double_stride + 1) / 2 - knowledge->double_stride;
}

/* The column and row of @spot within the area. */
static inline SpPlace
sp_knowledge_get_place (const SpKnowledge *knowledge, int spot)
{
  int y = 2 * (spot - knowledge->first) / knowledge->double_stride;

  return (SpPlace){ spot - sp_knowledge_get_row (knowledge, y), y };
}

/* It is 1 or 2 for neighbours. */
static inline int
sp_knowledge_get_square_distance (const SpKnowledge *knowledge, int a, int b)
{
  return sp_size_get_square_distance (knowledge->size, sp_knowledge_get_place (knowledge, a),
                                      sp_knowledge_get_place (knowledge, b));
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
  SpPlace place = sp_size_get_place (knowledge->size, cell);
  int x = place.x - knowledge->area.x, y = place.y - knowledge->area.y;

  return sp_knowledge_get_row (knowledge, y < 0 ? y + knowledge->size.height : y) +
         (x < 0 ? x + knowledge->size.width : x);
}

static inline int
sp_knowledge_get_cell (const SpKnowledge *knowledge, int spot)
{
  SpPlace place = sp_knowledge_get_place (knowledge, spot);

  return sp_size_find_cell (knowledge->size,
                            (SpPlace){ place.x + knowledge->area.x, place.y + knowledge->area.y });
}
