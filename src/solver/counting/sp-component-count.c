/* Counts the layouts of one component by dynamic programming along its boxes.
 *
 * After each box there is a layer of states. A state is what each open clue still needs, and it
 * holds the number of ways to reach it with each number of mines. Walking back with the weights of
 * the finished layouts then gives the weight of every choice at every box.
 *
 * Ways are whole numbers, never scaled, and weights have a floor, so no product underflows. A sum
 * is therefore 0 exactly when no layout contributes: certainty is reachability, not rounding. */

#include "solver/counting/sp-component-count.h"

#include <float.h>
#include <string.h>

#define SLOT_BITS 3 /* a clue that needed 8 would have left only evident mines */
#define SLOT_MASK 7

/* With fewer cells than this, a count cannot pass SP_MOST_LAYOUTS. */
#define SAFE_CELLS 900

G_STATIC_ASSERT (SLOT_BITS *SP_MAX_OPEN_CLUES <= 64);

typedef struct
{
  guint64 needs;
  int low, high;     /* the mines placed so far */
  int offset;        /* of its ways in the layer */
  gint8 least, most; /* the mines that the next box can take */
} State;

typedef struct _SpLayer
{
  State *states;
  int n_states;
  int n_ways;
  double *ways;
  int *targets; /* in the next layer, for each state and each choice in turn */
} Layer;

/* What one box does to the needs. */
typedef struct
{
  guint64 opened; /* the needs of the clues that it opens */
  guint64 unit;   /* a 1 in the slot of each of its clues */
  int shifts[8];
  int rooms[8];
} Step;

static const double binomials[9][9] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

static void
plan_step (Step *step, SpFrontier *frontier, const SpBox *box, guint *slots_in_use)
{
  guint freed = 0;

  step->opened = step->unit = 0;
  for (int i = 0; i < box->n_clues; i++)
    {
      SpClue *clue = &frontier->clues[box->clues[i]];

      if (clue->room == clue->size)
        {
          clue->slot = __builtin_ctz (~*slots_in_use);
          *slots_in_use |= 1U << clue->slot;
          step->opened |= (guint64) clue->need << SLOT_BITS * clue->slot;
        }
      clue->room -= box->size;
      freed |= (guint) (clue->room == 0) << clue->slot;
      step->shifts[i] = SLOT_BITS * clue->slot;
      step->rooms[i] = clue->room;
      step->unit |= (guint64) 1 << step->shifts[i];
    }

  *slots_in_use &= ~freed;
}

/* Finds how many mines @box can take after each state, and returns the number of choices. */
static int
bound_choices (Layer *layer, const SpBox *box, const Step *step)
{
  int n_choices = 0;

  for (State *state = layer->states; state < layer->states + layer->n_states; state++)
    {
      guint64 needs = state->needs | step->opened;
      int least = 0, most = box->size;

      for (int i = 0; i < box->n_clues; i++)
        {
          int need = needs >> step->shifts[i] & SLOT_MASK;

          least = MAX (least, need - step->rooms[i]);
          most = MIN (most, need);
        }
      state->least = least;
      state->most = most;
      n_choices += MAX (most - least + 1, 0);
    }

  return n_choices;
}

/* Finds or adds the state with @needs. @table holds 1 + the index of a state, by hash. */
static inline State *
find_state (Layer *layer, guint64 needs, int *table, int table_bits)
{
  guint at = needs * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - table_bits);

  for (; table[at] != 0; at = (at + 1) & ((1U << table_bits) - 1))
    if (layer->states[table[at] - 1].needs == needs)
      return &layer->states[table[at] - 1];

  layer->states[layer->n_states] = (State){ needs, G_MAXINT, 0 };
  table[at] = ++layer->n_states;
  return &layer->states[layer->n_states - 1];
}

static void
link_states (Layer *layer, Layer *next, const Step *step, int n_choices, SpArena *arena)
{
  int table_bits = g_bit_storage (n_choices) + 1;
  gsize table_bytes = sizeof (int) << table_bits;
  int *target = layer->targets = sp_arena_new (arena, int, n_choices);
  gsize states_bytes = n_choices * sizeof (State);
  int *table;

  *next = (Layer){ sp_arena_take (arena, states_bytes + table_bytes) };
  table = memset (next->states + n_choices, 0, table_bytes);

  for (const State *state = layer->states; state < layer->states + layer->n_states; state++)
    for (int mines = (int) state->least; mines <= state->most; mines++)
      {
        guint64 needs = (state->needs | step->opened) - mines * step->unit;
        State *reached = find_state (next, needs, table, table_bits);

        reached->low = MIN (reached->low, state->low + mines);
        reached->high = MAX (reached->high, state->high + mines);
        *target++ = reached - next->states;
      }

  sp_arena_give_back (arena, states_bytes + table_bytes - next->n_states * sizeof (State));
}

/* Gives each state its place among the ways of @layer, and returns the bytes that they need. */
static guint64
place_ways (Layer *layer)
{
  guint64 n_ways = 0;

  for (State *state = layer->states; state < layer->states + layer->n_states; state++)
    {
      state->offset = n_ways;
      n_ways += state->high - state->low + 1;
    }

  layer->n_ways = n_ways;
  return n_ways * sizeof (double);
}

static void
carry_forward (const Layer *layer, Layer *next, const SpBox *box)
{
  const int *target = layer->targets;

  for (const State *state = layer->states; state < layer->states + layer->n_states; state++)
    for (int mines = (int) state->least; mines <= state->most; mines++)
      {
        const State *reached = &next->states[*target++];
        const double *from = layer->ways + state->offset;
        double *to = next->ways + reached->offset + state->low + mines - reached->low;
        double choices = binomials[box->size][mines];

        for (int i = 0; i <= state->high - state->low; i++)
          to[i] += choices * from[i];
      }
}

static gboolean
overflows (const Layer *layer)
{
  for (int i = 0; i < layer->n_ways; i++)
    if (layer->ways[i] > SP_MOST_LAYOUTS)
      return TRUE;

  return FALSE;
}

/* A clue that no state of a layer can go on with; one that @box finishes, if there is one. */
static int
find_broken (const SpFrontier *frontier, const SpBox *box)
{
  int i = box->n_clues - 1;

  while (i > 0 && frontier->clues[box->clues[i]].room > 0)
    i--;

  return frontier->clues[box->clues[i]].spot;
}

SpCountResult
sp_component_count_run (SpComponentCount *count, SpFrontier *frontier, const SpComponent *component,
                        SpArena *arena, gsize limit, GCancellable *cancellable)
{
  guint slots_in_use = 0;
  Layer *layer;

  if (component->width > SP_MAX_OPEN_CLUES)
    return SP_COUNT_TOO_HARD;

  layer = sp_arena_new (arena, Layer, component->n_boxes + 1);
  *count = (SpComponentCount){ component, .layers = layer };
  *layer = (Layer){ sp_arena_new0 (arena, State, 1), 1, 1, sp_arena_new (arena, double, 1) };
  layer->ways[0] = 1;

  for (int i = 0; i < component->n_boxes; i++, layer++)
    {
      const SpBox *box = &frontier->boxes[component->boxes[i]];
      int n_choices;
      Step step;

      plan_step (&step, frontier, box, &slots_in_use);
      n_choices = bound_choices (layer, box, &step);
      if (n_choices == 0)
        {
          count->broken = find_broken (frontier, box);
          return SP_COUNT_IMPOSSIBLE;
        }
      if (arena->total + (guint64) n_choices * 2 * sizeof (State) > limit ||
          (n_choices > 1000 && g_cancellable_is_cancelled (cancellable)))
        return SP_COUNT_TOO_HARD;

      link_states (layer, layer + 1, &step, n_choices, arena);
      if (arena->total + place_ways (layer + 1) > limit)
        return SP_COUNT_TOO_HARD;

      layer[1].ways = sp_arena_new0 (arena, double, layer[1].n_ways);
      count->largest_layer = MAX (count->largest_layer, layer[1].n_ways);
      carry_forward (layer, layer + 1, box);
      if (component->n_cells > SAFE_CELLS && overflows (layer + 1))
        return SP_COUNT_TOO_HARD;
    }

  count->layouts = (SpSeries){ layer->states[0].low, layer->n_ways, layer->ways };
  count->weights = sp_arena_new (arena, double, layer->n_ways);
  return SP_COUNT_DONE;
}

double
sp_risk_from_weights (double mine, double safe)
{
  if (mine == 0 || safe == 0)
    return mine != 0;

  return CLAMP (mine / (mine + safe), DBL_MIN, 1 - DBL_EPSILON);
}

/* From the weights of finishing @after the box that follows @layer, finds those @before it, and
 * the risk of that box. */
static void
carry_back (const Layer *layer, SpBox *box, const double *after, double *before)
{
  const int *target = layer->targets;
  double mine = 0, safe = 0;

  memset (before, 0, layer->n_ways * sizeof (double));
  for (const State *state = layer->states; state < layer->states + layer->n_states; state++)
    for (int mines = (int) state->least; mines <= state->most; mines++)
      {
        const State *reached = &layer[1].states[*target++];
        const double *from = after + reached->offset + state->low + mines - reached->low;
        const double *ways = layer->ways + state->offset;
        double *to = before + state->offset;
        double choices = binomials[box->size][mines];
        double weight = 0;

        for (int i = 0; i <= state->high - state->low; i++)
          {
            to[i] += choices * from[i];
            weight += ways[i] * from[i];
          }
        mine += weight * choices * mines;
        safe += weight * choices * (box->size - mines);
      }

  box->risk = sp_risk_from_weights (mine, safe);
}

void
sp_component_count_set_risks (const SpComponentCount *count, SpFrontier *frontier, SpArena *arena)
{
  double *buffers = sp_arena_new (arena, double, 2 * count->largest_layer);
  const double *after = count->weights;

  for (int i = count->component->n_boxes - 1; i >= 0; i--)
    {
      double *before = buffers + i % 2 * count->largest_layer;

      carry_back (&count->layers[i], &frontier->boxes[count->component->boxes[i]], after, before);
      after = before;
    }

  sp_arena_give_back (arena, 2 * sizeof (double) * count->largest_layer);
}

/* A place in a layer. */
typedef struct
{
  int state;
  int mines; /* placed so far */
} Place;

/* Picks a way into @place, which lies after the box that follows @layer, by how many layouts come
 * that way. Returns the place before that box. */
static Place
step_back (const Layer *layer, const SpBox *box, Place place, SpRandom *random)
{
  const int *target = layer->targets;
  Place picked = { 0 };
  double total = 0;

  for (const State *state = layer->states; state < layer->states + layer->n_states; state++)
    for (int mines = (int) state->least; mines <= state->most; mines++)
      {
        int before = place.mines - mines;

        if (*target++ == place.state && before >= state->low && before <= state->high &&
            sp_random_picks (random,
                             binomials[box->size][mines] *
                               layer->ways[state->offset + before - state->low],
                             &total))
          picked = (Place){ state - layer->states, before };
      }

  return picked;
}

void
sp_component_count_draw (const SpComponentCount *count, const SpFrontier *frontier, int mines,
                         SpRandom *random, guint8 *box_mines)
{
  Place place = { 0, mines };

  for (int i = count->component->n_boxes - 1; i >= 0; i--)
    {
      int box = count->component->boxes[i];
      Place before = step_back (&count->layers[i], &frontier->boxes[box], place, random);

      box_mines[box] = place.mines - before.mines;
      place = before;
    }
}
