/* What is known about a board, and the deductions from one number or two. */

#include "solver/counting/sp-knowledge.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sp-error.h"

#define N_PLANES 4 /* the arrays with a byte for each spot, which lie end to end */
#define NO_VALUE SP_N_CELL_VALUES

enum
{
  QUEUED_SINGLE = 1 << 0,
  QUEUED_PAIR = 1 << 1,
};

/* Sixteen spots at once. A comparison gives -1 in each lane where it holds. */
typedef gint8 Lanes __attribute__ ((vector_size (16)));
#define N_LANES ((int) sizeof (Lanes))

SpKnowledge *
sp_knowledge_new (SpSize size, const SpRectangle *area)
{
  SpRectangle rectangle = area ? *area : (SpRectangle){ 0, 0, size.width, size.height };
  int stride = rectangle.width + 1;
  int margin = 2 * stride + 2; /* the two clues of a pair may be two steps apart */
  int end = margin + stride * rectangle.height;
  int n_spots = end + margin + N_LANES;
  SpKnowledge *knowledge =
    g_malloc (sizeof (SpKnowledge) + n_spots * (3 * sizeof (int) + N_PLANES));
  int *lists = (int *) (knowledge + 1);
  guint8 *planes = (guint8 *) (lists + 3 * n_spots);

  *knowledge = (SpKnowledge){
    .size = size,
    .area = rectangle,
    .stride = stride,
    .first = margin,
    .end = end,
    .n_spots = n_spots,
    .steps = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 },
    .state = planes,
    .unknown = planes + n_spots,
    .queued = planes + 2 * n_spots,
    .need = (gint8 *) planes + 3 * n_spots,
    .safe.spots = lists,
    .singles.spots = lists + n_spots,
    .pairs.spots = lists + 2 * n_spots,
  };
  return knowledge;
}

void
sp_knowledge_free (SpKnowledge *knowledge)
{
  g_free (knowledge);
}

static void
restart (SpKnowledge *knowledge, int n_unknown, int mines_left)
{
  knowledge->n_unknown = n_unknown;
  knowledge->mines_left = mines_left;
  knowledge->broken = 0;
  knowledge->safe.length = knowledge->singles.length = knowledge->pairs.length = 0;
}

void
sp_knowledge_clear (SpKnowledge *knowledge)
{
  restart (knowledge, knowledge->area.width * knowledge->area.height, knowledge->size.mines);
  memset (knowledge->state, 0, N_PLANES * knowledge->n_spots);
  for (int row = knowledge->first; row < knowledge->end; row += knowledge->stride)
    memset (knowledge->state + row, SP_SPOT_UNKNOWN, knowledge->area.width);
}

void
sp_knowledge_copy (SpKnowledge *knowledge, const SpKnowledge *source)
{
  restart (knowledge, source->n_unknown, source->mines_left);
  memcpy (knowledge->state, source->state, N_PLANES * knowledge->n_spots);
}

static inline Lanes
get_lanes (const void *plane, int spot)
{
  Lanes lanes;

  memcpy (&lanes, (const char *) plane + spot, sizeof lanes);
  return lanes;
}

static inline void
set_lanes (void *plane, int spot, Lanes lanes)
{
  memcpy ((char *) plane + spot, &lanes, sizeof lanes);
}

/* The number of lanes in which a comparison held. */
static inline int
count_lanes (Lanes held)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  guint64 halves[2];

  memcpy (halves, &held, sizeof halves);
  return ((halves[0] & ones) + (halves[1] & ones)) * ones >> 56;
}

/* For each lane, the number of neighbours that have one of @bits in @plane. */
static inline Lanes
count_around (const SpKnowledge *knowledge, const guint8 *plane, int spot, gint8 bits)
{
  Lanes count = { 0 };

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    count += (get_lanes (plane, spot + knowledge->steps[i]) & bits) == 0;

  return count + 8;
}

static int
list_nonzero (const SpKnowledge *knowledge, const guint8 *plane, int *spots)
{
  int n = 0;

  for (int spot = knowledge->first; spot < knowledge->end; spot += sizeof (guint64))
    {
      guint64 word;

      memcpy (&word, plane + spot, sizeof word);
      if (word == 0)
        continue;

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        {
          spots[n] = spot + i;
          n += plane[spot + i] != 0;
        }
    }

  return n;
}

static void
mute_numbers (SpKnowledge *knowledge, int spot, int step, int length)
{
  for (int i = 0; i < length; i++, spot += step)
    if (sp_cell_is_number (knowledge->need[spot]))
      knowledge->need[spot] = NO_VALUE;
}

/* Puts each cell's value in the need plane, but for numbers that see beyond the area. */
static void
load_values (SpKnowledge *knowledge, const SpPosition *position)
{
  SpRectangle area = knowledge->area;

  memset (knowledge->state, 0, (N_PLANES - 1) * knowledge->n_spots);
  memset (knowledge->need, NO_VALUE, knowledge->n_spots);
  for (int y = 0; y < area.height; y++)
    memcpy (knowledge->need + knowledge->first + y * knowledge->stride,
            position->cells + (area.y + y) * knowledge->size.width + area.x, area.width);

  if (area.y > 0)
    mute_numbers (knowledge, knowledge->first, 1, area.width);
  if (area.y + area.height < knowledge->size.height)
    mute_numbers (knowledge, knowledge->end - knowledge->stride, 1, area.width);
  if (area.x > 0)
    mute_numbers (knowledge, knowledge->first, knowledge->stride, area.height);
  if (area.x + area.width < knowledge->size.width)
    mute_numbers (knowledge, knowledge->first + area.width - 1, knowledge->stride, area.height);
}

static void
load_states (SpKnowledge *knowledge)
{
  guint8 *is_full = knowledge->queued;

  for (int spot = knowledge->first; spot < knowledge->end; spot += N_LANES)
    {
      Lanes value = get_lanes (knowledge->need, spot);

      set_lanes (knowledge->state, spot,
                 ((value < SP_CELL_COVERED) & SP_SPOT_OPEN) |
                   ((value >= SP_CELL_COVERED) & (value < SP_CELL_HIT) & SP_SPOT_UNKNOWN) |
                   ((value == SP_CELL_HIT) & SP_SPOT_MINE));
    }

  for (int spot = knowledge->first; spot < knowledge->end; spot += N_LANES)
    set_lanes (is_full, spot,
               get_lanes (knowledge->need, spot) ==
                 count_around (knowledge, knowledge->state, spot, SP_SPOT_UNKNOWN | SP_SPOT_MINE));

  for (int spot = knowledge->first; spot < knowledge->end; spot += N_LANES)
    {
      Lanes state = get_lanes (knowledge->state, spot);
      Lanes evident = (state == SP_SPOT_UNKNOWN) & (count_around (knowledge, is_full, spot, 1) > 0);

      state ^= evident & (SP_SPOT_UNKNOWN | SP_SPOT_MINE);
      set_lanes (knowledge->state, spot, state);
      knowledge->n_unknown += count_lanes (state == SP_SPOT_UNKNOWN);
      knowledge->mines_left -= count_lanes (state == SP_SPOT_MINE);
    }
}

static void
load_clues (SpKnowledge *knowledge)
{
  for (int spot = knowledge->first; spot < knowledge->end; spot += N_LANES)
    {
      Lanes open = get_lanes (knowledge->state, spot) == SP_SPOT_OPEN;
      Lanes need = get_lanes (knowledge->need, spot) -
                   count_around (knowledge, knowledge->state, spot, SP_SPOT_MINE);
      Lanes unknown = { 0 };

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        unknown |= (get_lanes (knowledge->state, spot + knowledge->steps[i]) == SP_SPOT_UNKNOWN) &
                   (gint8) (1 << i);

      set_lanes (knowledge->unknown, spot, unknown & open);
      set_lanes (knowledge->need, spot, need & open);
      set_lanes (knowledge->queued, spot, ((unknown | need) != 0) & open & QUEUED_SINGLE);
    }

  knowledge->singles.length = list_nonzero (knowledge, knowledge->queued, knowledge->singles.spots);
}

void
sp_knowledge_load (SpKnowledge *knowledge, const SpPosition *position)
{
  restart (knowledge, 0, knowledge->size.mines);
  load_values (knowledge, position);
  load_states (knowledge);
  load_clues (knowledge);
}

int
sp_knowledge_list_clues (const SpKnowledge *knowledge, int *clues)
{
  return list_nonzero (knowledge, knowledge->unknown, clues);
}

static inline guint8
find_around (const SpKnowledge *knowledge, const guint8 *plane, int spot, guint bits)
{
  guint mask = 0;

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    mask |= ((plane[spot + knowledge->steps[i]] & bits) != 0) << i;

  return mask;
}

guint8
sp_knowledge_get_around (const SpKnowledge *knowledge, int spot, guint states)
{
  return find_around (knowledge, knowledge->state, spot, states);
}

static inline void
enqueue (SpKnowledge *knowledge, SpSpotList *list, guint8 bit, int spot)
{
  list->spots[list->length] = spot;
  list->length += !(knowledge->queued[spot] & bit);
  knowledge->queued[spot] |= bit;
}

static inline int
dequeue (SpKnowledge *knowledge, SpSpotList *list, guint8 bit)
{
  int spot = list->spots[--list->length];

  knowledge->queued[spot] &= ~bit;
  return spot;
}

static inline void
update_clues (SpKnowledge *knowledge, int spot, int change, gboolean now_known)
{
  for (guint8 clues = find_around (knowledge, knowledge->unknown, spot, 0xff); clues != 0;)
    {
      int towards_spot = 7 - __builtin_ctz (clues);
      int clue = sp_knowledge_take_neighbour (knowledge, spot, &clues);

      knowledge->unknown[clue] &= ~(now_known << towards_spot);
      knowledge->need[clue] += change;
      enqueue (knowledge, &knowledge->singles, QUEUED_SINGLE, clue);
    }
}

void
sp_knowledge_settle (SpKnowledge *knowledge, int spot, SpSpotState state)
{
  int mines = state == SP_SPOT_MINE;

  knowledge->state[spot] = state;
  knowledge->n_unknown--;
  knowledge->mines_left -= mines;
  knowledge->safe.spots[knowledge->safe.length] = spot;
  knowledge->safe.length += !mines;
  update_clues (knowledge, spot, -mines, TRUE);
}

void
sp_knowledge_change_mines (SpKnowledge *knowledge, int spot, int change)
{
  knowledge->mines_left += change;
  update_clues (knowledge, spot, change, FALSE);
}

void
sp_knowledge_open (SpKnowledge *knowledge, int spot, int number)
{
  if (knowledge->state[spot] == SP_SPOT_UNKNOWN)
    {
      knowledge->n_unknown--;
      update_clues (knowledge, spot, 0, TRUE);
    }

  knowledge->state[spot] = SP_SPOT_OPEN;
  knowledge->unknown[spot] = find_around (knowledge, knowledge->state, spot, SP_SPOT_UNKNOWN);
  knowledge->need[spot] =
    number - sp_mask_count (find_around (knowledge, knowledge->state, spot, SP_SPOT_MINE));
  enqueue (knowledge, &knowledge->singles, QUEUED_SINGLE, spot);
}

void
sp_knowledge_keep_clues (SpKnowledge *knowledge, const int *clues, int n_clues)
{
  memset (knowledge->unknown, 0, knowledge->n_spots);
  memset (knowledge->queued, 0, knowledge->n_spots);
  knowledge->singles.length = knowledge->pairs.length = 0;
  for (int i = 0; i < n_clues; i++)
    {
      knowledge->unknown[clues[i]] =
        find_around (knowledge, knowledge->state, clues[i], SP_SPOT_UNKNOWN);
      enqueue (knowledge, &knowledge->singles, QUEUED_SINGLE, clues[i]);
    }
}

static void
settle_around (SpKnowledge *knowledge, int spot, guint8 mask, SpSpotState state)
{
  while (mask != 0)
    sp_knowledge_settle (knowledge, sp_knowledge_take_neighbour (knowledge, spot, &mask), state);
}

void
sp_knowledge_apply_singles (SpKnowledge *knowledge)
{
  while (knowledge->singles.length > 0)
    {
      int clue = dequeue (knowledge, &knowledge->singles, QUEUED_SINGLE);
      int need = (int) knowledge->need[clue];
      int room = sp_mask_count (knowledge->unknown[clue]);

      if (need > 0 && need < room)
        enqueue (knowledge, &knowledge->pairs, QUEUED_PAIR, clue);
      else if (need == 0 || need == room)
        settle_around (knowledge, clue, knowledge->unknown[clue],
                       need > 0 ? SP_SPOT_MINE : SP_SPOT_SAFE);
      else if (knowledge->broken == 0)
        knowledge->broken = clue;
    }
}

/* The neighbours of a spot that also touch the spot @dx and @dy away from it. */
static inline guint8
get_overlap (int dx, int dy)
{
  static const guint8 columns[] = { 0x29, 0x6b, 0xff, 0xd6, 0x94 };
  static const guint8 rows[] = { 0x07, 0x1f, 0xff, 0xf8, 0xe0 };

  return columns[dx + 2] & rows[dy + 2];
}

/* If one clue needs as many more mines than another as it has cells of its own, those are all
 * mines, and the other's own cells are safe. With the rule for single numbers, that is everything
 * two numbers can prove. */
int
sp_knowledge_find_pairs (const SpKnowledge *knowledge, int clue, SpPair pairs[SP_MAX_PAIRS])
{
  guint8 unknown = knowledge->unknown[clue];
  int n = 0;

  for (int dy = -2; dy <= 2 && unknown != 0; dy++)
    for (int dx = -2; dx <= 2; dx++)
      {
        int other = clue + dy * knowledge->stride + dx;
        guint8 shared, own, others;
        int excess;

        if (knowledge->unknown[other] == 0)
          continue;

        shared = unknown & get_overlap (dx, dy);
        own = unknown & ~shared;
        others = knowledge->unknown[other] & ~get_overlap (-dx, -dy);
        excess = knowledge->need[clue] - knowledge->need[other];
        if (shared == 0 || (own | others) == 0)
          continue;

        if (excess == sp_mask_count (own))
          pairs[n++] = (SpPair){ clue, other, own, shared, others };
        else if (-excess == sp_mask_count (others))
          pairs[n++] = (SpPair){ other, clue, others, knowledge->unknown[other] & ~others, own };
      }

  return n;
}

gboolean
sp_knowledge_apply_pair (SpKnowledge *knowledge)
{
  while (knowledge->pairs.length > 0)
    {
      int clue = dequeue (knowledge, &knowledge->pairs, QUEUED_PAIR);
      SpPair pairs[SP_MAX_PAIRS];

      if (sp_knowledge_find_pairs (knowledge, clue, pairs) > 0)
        {
          settle_around (knowledge, pairs[0].greater, pairs[0].mines, SP_SPOT_MINE);
          settle_around (knowledge, pairs[0].lesser, pairs[0].safe, SP_SPOT_SAFE);
          enqueue (knowledge, &knowledge->pairs, QUEUED_PAIR, clue);
          return TRUE;
        }
    }

  return FALSE;
}

void
sp_knowledge_deduce (SpKnowledge *knowledge)
{
  do
    sp_knowledge_apply_singles (knowledge);
  while (knowledge->broken == 0 && sp_knowledge_apply_pair (knowledge));
}

typedef struct
{
  const SpKnowledge *knowledge;
  int spot;
} Centre;

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const Centre *centre = data;

  return sp_knowledge_get_square_distance (centre->knowledge, centre->spot, *(const int *) a) -
         sp_knowledge_get_square_distance (centre->knowledge, centre->spot, *(const int *) b);
}

void
sp_knowledge_sort_by_distance (const SpKnowledge *knowledge, GArray *spots, int centre)
{
  g_array_sort_with_data (spots, compare_distances, &(Centre){ knowledge, centre });
}

gboolean
sp_knowledge_refuse (const SpKnowledge *knowledge, const SpPosition *position, int spot,
                     GError **error)
{
  int cell;

  if (spot == 0)
    return sp_fail (error, SP_ERROR_IMPOSSIBLE,
                    _ ("The position is impossible: no layout fits both its numbers and the mine "
                       "count of %d"),
                    knowledge->size.mines);

  cell = sp_knowledge_get_cell (knowledge, spot);
  return sp_fail (error, SP_ERROR_IMPOSSIBLE,
                  /* Translators: a number on the board, then its row and column. */
                  _ ("The position is impossible: the %d at row %d, column %d cannot be met"),
                  position->cells[cell], cell / knowledge->size.width + 1,
                  cell % knowledge->size.width + 1);
}
