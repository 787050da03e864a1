/* What is known about a board, and the deductions from one number or two. */

#include "solver/sp-field.h"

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

SpField *
sp_field_new (SpSize size, const SpRectangle *area)
{
  SpRectangle rectangle = area ? *area : (SpRectangle){ 0, 0, size.width, size.height };
  int stride = rectangle.width + 1;
  int margin = 2 * stride + 2; /* the two clues of a pair may be two steps apart */
  int end = margin + stride * rectangle.height;
  int n_spots = end + margin + N_LANES;
  SpField *field = g_malloc (sizeof (SpField) + n_spots * (3 * sizeof (int) + N_PLANES));
  int *lists = (int *) (field + 1);
  guint8 *planes = (guint8 *) (lists + 3 * n_spots);

  *field = (SpField){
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
  return field;
}

void
sp_field_free (SpField *field)
{
  g_free (field);
}

static void
restart (SpField *field, int n_unknown, int mines_left)
{
  field->n_unknown = n_unknown;
  field->mines_left = mines_left;
  field->broken = 0;
  field->safe.length = field->singles.length = field->pairs.length = 0;
}

void
sp_field_clear (SpField *field)
{
  restart (field, field->area.width * field->area.height, field->size.mines);
  memset (field->state, 0, N_PLANES * field->n_spots);
  for (int row = field->first; row < field->end; row += field->stride)
    memset (field->state + row, SP_SPOT_UNKNOWN, field->area.width);
}

void
sp_field_copy (SpField *field, const SpField *source)
{
  restart (field, source->n_unknown, source->mines_left);
  memcpy (field->state, source->state, N_PLANES * field->n_spots);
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
count_around (const SpField *field, const guint8 *plane, int spot, gint8 bits)
{
  Lanes count = { 0 };

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    count += (get_lanes (plane, spot + field->steps[i]) & bits) == 0;

  return count + 8;
}

static int
list_nonzero (const SpField *field, const guint8 *plane, int *spots)
{
  int n = 0;

  for (int spot = field->first; spot < field->end; spot += sizeof (guint64))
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
mute_numbers (SpField *field, int spot, int step, int length)
{
  for (int i = 0; i < length; i++, spot += step)
    if (sp_cell_is_number (field->need[spot]))
      field->need[spot] = NO_VALUE;
}

/* Puts each cell's value in the need plane, but for numbers that see beyond the area. */
static void
load_values (SpField *field, const SpPosition *position)
{
  SpRectangle area = field->area;

  memset (field->state, 0, (N_PLANES - 1) * field->n_spots);
  memset (field->need, NO_VALUE, field->n_spots);
  for (int y = 0; y < area.height; y++)
    memcpy (field->need + field->first + y * field->stride,
            position->cells + (area.y + y) * field->size.width + area.x, area.width);

  if (area.y > 0)
    mute_numbers (field, field->first, 1, area.width);
  if (area.y + area.height < field->size.height)
    mute_numbers (field, field->end - field->stride, 1, area.width);
  if (area.x > 0)
    mute_numbers (field, field->first, field->stride, area.height);
  if (area.x + area.width < field->size.width)
    mute_numbers (field, field->first + area.width - 1, field->stride, area.height);
}

static void
load_states (SpField *field)
{
  guint8 *is_full = field->queued;

  for (int spot = field->first; spot < field->end; spot += N_LANES)
    {
      Lanes value = get_lanes (field->need, spot);

      set_lanes (field->state, spot,
                 ((value < SP_CELL_COVERED) & SP_SPOT_OPEN) |
                   ((value >= SP_CELL_COVERED) & (value < SP_CELL_HIT) & SP_SPOT_UNKNOWN) |
                   ((value == SP_CELL_HIT) & SP_SPOT_MINE));
    }

  for (int spot = field->first; spot < field->end; spot += N_LANES)
    set_lanes (is_full, spot,
               get_lanes (field->need, spot) ==
                 count_around (field, field->state, spot, SP_SPOT_UNKNOWN | SP_SPOT_MINE));

  for (int spot = field->first; spot < field->end; spot += N_LANES)
    {
      Lanes state = get_lanes (field->state, spot);
      Lanes evident = (state == SP_SPOT_UNKNOWN) & (count_around (field, is_full, spot, 1) > 0);

      state ^= evident & (SP_SPOT_UNKNOWN | SP_SPOT_MINE);
      set_lanes (field->state, spot, state);
      field->n_unknown += count_lanes (state == SP_SPOT_UNKNOWN);
      field->mines_left -= count_lanes (state == SP_SPOT_MINE);
    }
}

static void
load_clues (SpField *field)
{
  for (int spot = field->first; spot < field->end; spot += N_LANES)
    {
      Lanes open = get_lanes (field->state, spot) == SP_SPOT_OPEN;
      Lanes need =
        get_lanes (field->need, spot) - count_around (field, field->state, spot, SP_SPOT_MINE);
      Lanes unknown = { 0 };

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        unknown |=
          (get_lanes (field->state, spot + field->steps[i]) == SP_SPOT_UNKNOWN) & (gint8) (1 << i);

      set_lanes (field->unknown, spot, unknown & open);
      set_lanes (field->need, spot, need & open);
      set_lanes (field->queued, spot, ((unknown | need) != 0) & open & QUEUED_SINGLE);
    }

  field->singles.length = list_nonzero (field, field->queued, field->singles.spots);
}

void
sp_field_load (SpField *field, const SpPosition *position)
{
  restart (field, 0, field->size.mines);
  load_values (field, position);
  load_states (field);
  load_clues (field);
}

int
sp_field_list_clues (const SpField *field, int *clues)
{
  return list_nonzero (field, field->unknown, clues);
}

static inline guint8
find_around (const SpField *field, const guint8 *plane, int spot, guint bits)
{
  guint mask = 0;

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    mask |= ((plane[spot + field->steps[i]] & bits) != 0) << i;

  return mask;
}

guint8
sp_field_get_around (const SpField *field, int spot, guint states)
{
  return find_around (field, field->state, spot, states);
}

static inline void
enqueue (SpField *field, SpSpotList *list, guint8 bit, int spot)
{
  list->spots[list->length] = spot;
  list->length += !(field->queued[spot] & bit);
  field->queued[spot] |= bit;
}

static inline int
dequeue (SpField *field, SpSpotList *list, guint8 bit)
{
  int spot = list->spots[--list->length];

  field->queued[spot] &= ~bit;
  return spot;
}

static inline void
update_clues (SpField *field, int spot, int change, gboolean now_known)
{
  for (guint8 clues = find_around (field, field->unknown, spot, 0xff); clues != 0;)
    {
      int towards_spot = 7 - __builtin_ctz (clues);
      int clue = sp_field_take_neighbour (field, spot, &clues);

      field->unknown[clue] &= ~(now_known << towards_spot);
      field->need[clue] += change;
      enqueue (field, &field->singles, QUEUED_SINGLE, clue);
    }
}

void
sp_field_settle (SpField *field, int spot, SpSpotState state)
{
  int mines = state == SP_SPOT_MINE;

  field->state[spot] = state;
  field->n_unknown--;
  field->mines_left -= mines;
  field->safe.spots[field->safe.length] = spot;
  field->safe.length += !mines;
  update_clues (field, spot, -mines, TRUE);
}

void
sp_field_change_mines (SpField *field, int spot, int change)
{
  field->mines_left += change;
  update_clues (field, spot, change, FALSE);
}

void
sp_field_open (SpField *field, int spot, int number)
{
  if (field->state[spot] == SP_SPOT_UNKNOWN)
    {
      field->n_unknown--;
      update_clues (field, spot, 0, TRUE);
    }

  field->state[spot] = SP_SPOT_OPEN;
  field->unknown[spot] = find_around (field, field->state, spot, SP_SPOT_UNKNOWN);
  field->need[spot] =
    number - sp_mask_count (find_around (field, field->state, spot, SP_SPOT_MINE));
  enqueue (field, &field->singles, QUEUED_SINGLE, spot);
}

void
sp_field_keep_clues (SpField *field, const int *clues, int n_clues)
{
  memset (field->unknown, 0, field->n_spots);
  memset (field->queued, 0, field->n_spots);
  field->singles.length = field->pairs.length = 0;
  for (int i = 0; i < n_clues; i++)
    {
      field->unknown[clues[i]] = find_around (field, field->state, clues[i], SP_SPOT_UNKNOWN);
      enqueue (field, &field->singles, QUEUED_SINGLE, clues[i]);
    }
}

static void
settle_around (SpField *field, int spot, guint8 mask, SpSpotState state)
{
  while (mask != 0)
    sp_field_settle (field, sp_field_take_neighbour (field, spot, &mask), state);
}

void
sp_field_apply_singles (SpField *field)
{
  while (field->singles.length > 0)
    {
      int clue = dequeue (field, &field->singles, QUEUED_SINGLE);
      int need = (int) field->need[clue];
      int room = sp_mask_count (field->unknown[clue]);

      if (need > 0 && need < room)
        enqueue (field, &field->pairs, QUEUED_PAIR, clue);
      else if (need == 0 || need == room)
        settle_around (field, clue, field->unknown[clue], need > 0 ? SP_SPOT_MINE : SP_SPOT_SAFE);
      else if (field->broken == 0)
        field->broken = clue;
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
sp_field_find_pairs (const SpField *field, int clue, SpPair pairs[SP_MAX_PAIRS])
{
  guint8 unknown = field->unknown[clue];
  int n = 0;

  for (int dy = -2; dy <= 2 && unknown != 0; dy++)
    for (int dx = -2; dx <= 2; dx++)
      {
        int other = clue + dy * field->stride + dx;
        guint8 shared, own, others;
        int excess;

        if (field->unknown[other] == 0)
          continue;

        shared = unknown & get_overlap (dx, dy);
        own = unknown & ~shared;
        others = field->unknown[other] & ~get_overlap (-dx, -dy);
        excess = field->need[clue] - field->need[other];
        if (shared == 0 || (own | others) == 0)
          continue;

        if (excess == sp_mask_count (own))
          pairs[n++] = (SpPair){ clue, other, own, shared, others };
        else if (-excess == sp_mask_count (others))
          pairs[n++] = (SpPair){ other, clue, others, field->unknown[other] & ~others, own };
      }

  return n;
}

gboolean
sp_field_apply_pair (SpField *field)
{
  while (field->pairs.length > 0)
    {
      int clue = dequeue (field, &field->pairs, QUEUED_PAIR);
      SpPair pairs[SP_MAX_PAIRS];

      if (sp_field_find_pairs (field, clue, pairs) > 0)
        {
          settle_around (field, pairs[0].greater, pairs[0].mines, SP_SPOT_MINE);
          settle_around (field, pairs[0].lesser, pairs[0].safe, SP_SPOT_SAFE);
          enqueue (field, &field->pairs, QUEUED_PAIR, clue);
          return TRUE;
        }
    }

  return FALSE;
}

void
sp_field_deduce (SpField *field)
{
  do
    sp_field_apply_singles (field);
  while (field->broken == 0 && sp_field_apply_pair (field));
}

typedef struct
{
  const SpField *field;
  int spot;
} Centre;

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const Centre *centre = data;

  return sp_field_get_square_distance (centre->field, centre->spot, *(const int *) a) -
         sp_field_get_square_distance (centre->field, centre->spot, *(const int *) b);
}

void
sp_field_sort_by_distance (const SpField *field, GArray *spots, int centre)
{
  g_array_sort_with_data (spots, compare_distances, &(Centre){ field, centre });
}

gboolean
sp_field_refuse (const SpField *field, const SpPosition *position, int spot, GError **error)
{
  int cell;

  if (spot == 0)
    return sp_fail (error, SP_ERROR_IMPOSSIBLE,
                    _ ("The position is impossible: no layout fits both its numbers and the mine "
                       "count of %d"),
                    field->size.mines);

  cell = sp_field_get_cell (field, spot);
  return sp_fail (error, SP_ERROR_IMPOSSIBLE,
                  /* Translators: a number on the board, then its row and column. */
                  _ ("The position is impossible: the %d at row %d, column %d cannot be met"),
                  position->cells[cell], cell / field->size.width + 1,
                  cell % field->size.width + 1);
}
