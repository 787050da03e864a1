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

/* Where the area is as wide or as high as a wrapping board, gives the spot at @place in the margin
 * its home on the far side. */
static void
add_image (SpKnowledge *knowledge, SpPlace place)
{
  SpSize size = knowledge->size;
  SpRectangle area = knowledge->area;
  SpPlace home = { area.width == size.width ? sp_modulo (place.x, size.width) : place.x,
                   area.height == size.height ? sp_modulo (place.y, size.height) : place.y };
  int spot = sp_knowledge_get_row (knowledge, place.y) + place.x;

  knowledge->homes[spot] = sp_knowledge_get_row (knowledge, home.y) + home.x;
  if (knowledge->homes[spot] != spot)
    knowledge->images.spots[knowledge->images.length++] = spot;
}

static void
wrap (SpKnowledge *knowledge)
{
  SpRectangle area = knowledge->area;

  knowledge->homes = g_new (int, knowledge->n_spots + 2 * (area.width + area.height + 2));
  knowledge->images.spots = knowledge->homes + knowledge->n_spots;
  for (int spot = 0; spot < knowledge->n_spots; spot++)
    knowledge->homes[spot] = spot;

  for (int y = -1; y <= area.height; y++)
    for (int x = -1; x <= area.width; x += y >= 0 && y < area.height ? area.width + 1 : 1)
      add_image (knowledge, (SpPlace){ x, y });
}

SpKnowledge *
sp_knowledge_new (SpSize size, const SpRectangle *area)
{
  SpRectangle rectangle = area ? *area : (SpRectangle){ 0, 0, size.width, size.height };
  gboolean wraps =
    sp_grid_wraps (size.grid) && (rectangle.width == size.width || rectangle.height == size.height);
  int double_stride = 2 * (rectangle.width + 1 + wraps) + sp_grid_is_shifted (size.grid, 1);
  int margin = double_stride + 2;
  int end = margin + (rectangle.height * double_stride + 1) / 2;
  int n_spots = end + margin + SP_N_LANES;
  SpKnowledge *knowledge =
    g_malloc (sizeof (SpKnowledge) + n_spots * (3 * sizeof (int) + N_PLANES));
  int *lists = (int *) (knowledge + 1);
  guint8 *planes = (guint8 *) (lists + 3 * n_spots);

  *knowledge = (SpKnowledge){
    .size = size,
    .area = rectangle,
    .double_stride = double_stride,
    .first = margin,
    .end = end,
    .n_spots = n_spots,
    .directions = sp_grid_get_directions (size.grid),
    .state = planes,
    .unknown = planes + n_spots,
    .queued = planes + 2 * n_spots,
    .need = (gint8 *) planes + 3 * n_spots,
    .safe.spots = lists,
    .singles.spots = lists + n_spots,
    .pairs.spots = lists + 2 * n_spots,
  };

  for (int i = 0; i < SP_N_DIRECTIONS; i++)
    if (knowledge->directions & 1 << i)
      {
        SpPlace next = sp_grid_step (size.grid, (SpPlace){ 0, 0 }, i);

        knowledge->steps[i] = sp_knowledge_get_row (knowledge, next.y) + next.x - margin;
      }
  if (wraps)
    wrap (knowledge);

  return knowledge;
}

void
sp_knowledge_free (SpKnowledge *knowledge)
{
  g_free (knowledge->homes);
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
  for (int y = 0; y < knowledge->area.height; y++)
    memset (knowledge->state + sp_knowledge_get_row (knowledge, y), SP_SPOT_UNKNOWN,
            knowledge->area.width);
}

void
sp_knowledge_copy (SpKnowledge *knowledge, const SpKnowledge *source)
{
  restart (knowledge, source->n_unknown, source->mines_left);
  memcpy (knowledge->state, source->state, N_PLANES * knowledge->n_spots);
}

static inline SpLanes
get_lanes (const void *plane, int spot)
{
  SpLanes lanes;

  memcpy (&lanes, (const char *) plane + spot, sizeof lanes);
  return lanes;
}

static inline void
set_lanes (void *plane, int spot, SpLanes lanes)
{
  memcpy ((char *) plane + spot, &lanes, sizeof lanes);
}

/* The number of lanes in which a comparison held. */
static inline int
count_lanes (SpLanes held)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  guint64 halves[2];

  memcpy (halves, &held, sizeof halves);
  return ((halves[0] & ones) + (halves[1] & ones)) * ones >> 56;
}

/* For each lane, the number of neighbours that have one of @bits in @plane. */
static inline SpLanes
count_around (const SpKnowledge *knowledge, const guint8 *plane, int spot, gint8 bits)
{
  SpLanes count = { 0 };

#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    if (knowledge->steps[i] != 0)
      count -= (get_lanes (plane, spot + knowledge->steps[i]) & bits) != 0;

  return count;
}

/* Lanes cannot go home, so for as long as they read @plane its images have their homes' values. */
static void
show_images (const SpKnowledge *knowledge, guint8 *plane)
{
  for (int i = 0; i < knowledge->images.length; i++)
    plane[knowledge->images.spots[i]] = plane[knowledge->homes[knowledge->images.spots[i]]];
}

static void
hide_images (const SpKnowledge *knowledge, guint8 *plane)
{
  for (int i = 0; i < knowledge->images.length; i++)
    plane[knowledge->images.spots[i]] = 0;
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
mute_number (SpKnowledge *knowledge, int spot)
{
  if (sp_cell_is_number (knowledge->need[spot]))
    knowledge->need[spot] = NO_VALUE;
}

/* Whether the board goes on past the start or the end of an area's side, with cells of its own. */
static gboolean
goes_on (SpSize size, int first, int count, int length, gboolean at_end)
{
  if (sp_grid_wraps (size.grid))
    return count < length;

  return at_end ? first + count < length : first > 0;
}

/* Puts each cell's value in the need plane, but for numbers that see beyond the area. */
static void
load_values (SpKnowledge *knowledge, const SpPosition *position)
{
  SpSize size = knowledge->size;
  SpRectangle area = knowledge->area;
  int n_before_edge = MIN (area.width, size.width - area.x);

  memset (knowledge->state, 0, (N_PLANES - 1) * knowledge->n_spots);
  memset (knowledge->need, NO_VALUE, knowledge->n_spots);
  for (int y = 0; y < area.height; y++)
    {
      const guint8 *row = position->cells + sp_size_find_cell (size, (SpPlace){ 0, area.y + y });
      gint8 *values = knowledge->need + sp_knowledge_get_row (knowledge, y);

      memcpy (values, row + area.x, n_before_edge);
      if (n_before_edge < area.width)
        memcpy (values + n_before_edge, row, area.width - n_before_edge);
    }

  for (int at_end = FALSE; at_end <= TRUE; at_end++)
    {
      if (goes_on (size, area.y, area.height, size.height, at_end))
        for (int x = 0; x < area.width; x++)
          mute_number (knowledge, sp_knowledge_get_row (knowledge, at_end * (area.height - 1)) + x);
      if (goes_on (size, area.x, area.width, size.width, at_end))
        for (int y = 0; y < area.height; y++)
          mute_number (knowledge, sp_knowledge_get_row (knowledge, y) + at_end * (area.width - 1));
    }
}

static void
load_states (SpKnowledge *knowledge)
{
  guint8 *is_full = knowledge->queued;

  for (int spot = knowledge->first; spot < knowledge->end; spot += SP_N_LANES)
    {
      SpLanes value = get_lanes (knowledge->need, spot);

      set_lanes (knowledge->state, spot,
                 ((value < SP_CELL_COVERED) & SP_SPOT_OPEN) |
                   ((value >= SP_CELL_COVERED) & (value < SP_CELL_HIT) & SP_SPOT_UNKNOWN) |
                   ((value == SP_CELL_HIT) & SP_SPOT_MINE));
    }

  show_images (knowledge, knowledge->state);
  for (int spot = knowledge->first; spot < knowledge->end; spot += SP_N_LANES)
    set_lanes (is_full, spot,
               get_lanes (knowledge->need, spot) ==
                 count_around (knowledge, knowledge->state, spot, SP_SPOT_UNKNOWN | SP_SPOT_MINE));
  hide_images (knowledge, knowledge->state);

  show_images (knowledge, is_full);
  for (int spot = knowledge->first; spot < knowledge->end; spot += SP_N_LANES)
    {
      SpLanes state = get_lanes (knowledge->state, spot);
      SpLanes evident =
        (state == SP_SPOT_UNKNOWN) & (count_around (knowledge, is_full, spot, 1) > 0);

      state ^= evident & (SP_SPOT_UNKNOWN | SP_SPOT_MINE);
      set_lanes (knowledge->state, spot, state);
      knowledge->n_unknown += count_lanes (state == SP_SPOT_UNKNOWN);
      knowledge->mines_left -= count_lanes (state == SP_SPOT_MINE);
    }
  hide_images (knowledge, is_full);
}

static void
load_clues (SpKnowledge *knowledge)
{
  gint8 directions = (gint8) knowledge->directions;

  show_images (knowledge, knowledge->state);
  for (int spot = knowledge->first; spot < knowledge->end; spot += SP_N_LANES)
    {
      SpLanes open = get_lanes (knowledge->need, spot) < SP_CELL_COVERED;
      SpLanes need = get_lanes (knowledge->need, spot) -
                     count_around (knowledge, knowledge->state, spot, SP_SPOT_MINE);
      SpLanes unknown = { 0 };

#pragma GCC unroll 8
      for (int i = 0; i < 8; i++)
        unknown |= (get_lanes (knowledge->state, spot + knowledge->steps[i]) == SP_SPOT_UNKNOWN) &
                   (gint8) (1 << i);

      unknown &= directions;
      set_lanes (knowledge->unknown, spot, unknown & open);
      set_lanes (knowledge->need, spot, need & open);
      set_lanes (knowledge->queued, spot, ((unknown | need) != 0) & open & QUEUED_SINGLE);
    }
  hide_images (knowledge, knowledge->state);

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
update_clues (SpKnowledge *restrict knowledge, int spot, int change, gboolean now_known)
{
  for (guint8 clues = sp_knowledge_find_around (knowledge, knowledge->unknown, spot, 0xff);
       clues != 0;)
    {
      int towards_spot = 7 - __builtin_ctz (clues);
      int clue = sp_knowledge_take_neighbour (knowledge, spot, &clues);

      knowledge->unknown[clue] &= ~(now_known << towards_spot);
      knowledge->need[clue] += change;
      enqueue (knowledge, &knowledge->singles, QUEUED_SINGLE, clue);
    }
}

void
sp_knowledge_settle (SpKnowledge *restrict knowledge, int spot, SpSpotState state)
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
sp_knowledge_open (SpKnowledge *restrict knowledge, int spot, int number)
{
  guint64 around = sp_knowledge_read_around (knowledge, knowledge->state, spot);

  if (knowledge->state[spot] == SP_SPOT_UNKNOWN)
    {
      knowledge->n_unknown--;
      update_clues (knowledge, spot, 0, TRUE);
    }

  knowledge->state[spot] = SP_SPOT_OPEN;
  knowledge->unknown[spot] = sp_knowledge_find_bits (knowledge, around, SP_SPOT_UNKNOWN);
  knowledge->need[spot] =
    number - sp_mask_count (sp_knowledge_find_bits (knowledge, around, SP_SPOT_MINE));
  enqueue (knowledge, &knowledge->singles, QUEUED_SINGLE, spot);
}

static void
settle_around (SpKnowledge *knowledge, int spot, guint8 mask, SpSpotState state)
{
  while (mask != 0)
    sp_knowledge_settle (knowledge, sp_knowledge_take_neighbour (knowledge, spot, &mask), state);
}

void
sp_knowledge_apply_singles (SpKnowledge *restrict knowledge)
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

/* A clue that shares unknown cells with the one in hand. */
typedef struct
{
  int spot;
  guint8 shared;       /* as neighbours of the one in hand */
  guint8 shared_there; /* and as its own */
} Partner;

/* Each of a clue's cells touches seven others at most, but they all lie within two steps. */
#define MAX_PARTNERS 24

static int
list_partners (const SpKnowledge *knowledge, int clue, Partner partners[MAX_PARTNERS + 1])
{
  int n = 0;

  for (guint8 cells = knowledge->unknown[clue]; cells != 0;)
    {
      int outwards = __builtin_ctz (cells);
      int spot = sp_knowledge_take_neighbour (knowledge, clue, &cells);
      guint8 clues = sp_knowledge_find_around (knowledge, knowledge->unknown, spot, 0xff);

      for (clues &= ~(1 << (7 - outwards)); clues != 0;)
        {
          int back = 7 - __builtin_ctz (clues);
          Partner *partner = partners;

          partners[n] = (Partner){ sp_knowledge_take_neighbour (knowledge, spot, &clues) };
          while (partner->spot != partners[n].spot)
            partner++;
          partner->shared |= 1 << outwards;
          partner->shared_there |= 1 << back;
          n += partner == partners + n;
        }
    }

  return n;
}

/* If one clue needs as many more mines than another as it has cells of its own, those are all
 * mines, and the other's own cells are safe. With the rule for single numbers, that is everything
 * two numbers can prove. Settles what @clue proves with the first such partner in reading order. */
static gboolean
apply_pair_of (SpKnowledge *knowledge, int clue)
{
  Partner partners[MAX_PARTNERS + 1];
  int n_partners = list_partners (knowledge, clue, partners);
  struct
  {
    int spot;
    guint8 cells;
  } greater = { 0 }, lesser = { 0 };
  int first = G_MAXINT;

  for (const Partner *partner = partners; partner < partners + n_partners; partner++)
    {
      guint8 own = knowledge->unknown[clue] & ~partner->shared;
      guint8 others = knowledge->unknown[partner->spot] & ~partner->shared_there;
      int excess = knowledge->need[clue] - knowledge->need[partner->spot];
      gboolean is_greater = excess == sp_mask_count (own);

      if ((own | others) == 0 || partner->spot > first ||
          (!is_greater && -excess != sp_mask_count (others)))
        continue;

      first = partner->spot;
      greater.spot = is_greater ? clue : first;
      greater.cells = is_greater ? own : others;
      lesser.spot = is_greater ? first : clue;
      lesser.cells = is_greater ? others : own;
    }

  settle_around (knowledge, greater.spot, greater.cells, SP_SPOT_MINE);
  settle_around (knowledge, lesser.spot, lesser.cells, SP_SPOT_SAFE);
  return first != G_MAXINT;
}

gboolean
sp_knowledge_apply_pair (SpKnowledge *knowledge)
{
  while (knowledge->pairs.length > 0)
    {
      int clue = dequeue (knowledge, &knowledge->pairs, QUEUED_PAIR);

      if (apply_pair_of (knowledge, clue))
        {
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
