/* Boxes, components, and the order in which a component is counted. */

#include "solver/counting/sp-frontier.h"

#include <string.h>

/* An order this narrow is not worth improving. */
#define NARROW_WIDTH 7

typedef struct
{
  gint64 key;
  int box;
} Rank;

/* Puts the neighbour of @clue in @direction into a box. Cells that belong together have the same
 * first clue, so only the boxes from @first_box on, which that clue began, can match. */
static void
add_cell (SpFrontier *frontier, const SpKnowledge *knowledge, int clue, int direction,
          int first_box)
{
  int spot = sp_knowledge_step (knowledge, clue, direction);
  SpBox *fresh = &frontier->boxes[frontier->n_boxes];
  int match = first_box;
  int n = 0;

  *fresh = (SpBox){ .spot = clue };
#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    {
      int index = MAX (frontier->index[sp_knowledge_step (knowledge, spot, i)], 0);

      fresh->clues[n] = index - 1;
      n += index > 0;
    }
  fresh->n_clues = n;
  if (n < 8)
    fresh->clues[n] = -1;

  while (memcmp (frontier->boxes[match].clues, fresh->clues, sizeof fresh->clues) != 0)
    match++;

  if (match == frontier->n_boxes)
    {
      frontier->n_boxes++;
      for (int i = 0; i < n; i++)
        {
          SpClue *touched = &frontier->clues[fresh->clues[i]];

          touched->boxes[touched->n_boxes++] = match;
        }
    }

  frontier->boxes[match].cells |= 1 << direction;
  frontier->boxes[match].size++;
  frontier->index[spot] = -1 - match;
}

static void
make_boxes (SpFrontier *frontier, const SpKnowledge *knowledge, const int *clues, int n_clues,
            SpArena *arena)
{
  int n_touches = 0;

  frontier->clues = sp_arena_new (arena, SpClue, n_clues);
  frontier->n_clues = n_clues;
  for (int i = 0; i < n_clues; i++)
    {
      int size = sp_mask_count (knowledge->unknown[clues[i]]);

      frontier->clues[i] = (SpClue){ clues[i], knowledge->need[clues[i]], size, size };
      frontier->index[clues[i]] = i + 1;
      n_touches += size;
    }

  n_touches = MIN (n_touches, knowledge->n_unknown);
  frontier->boxes = sp_arena_new (arena, SpBox, n_touches);
  for (int i = 0; i < n_clues; i++)
    {
      int first_box = frontier->n_boxes;

      for (guint mask = knowledge->unknown[clues[i]]; mask != 0; mask &= mask - 1)
        if (frontier->index[sp_knowledge_step (knowledge, clues[i], __builtin_ctz (mask))] == 0)
          add_cell (frontier, knowledge, clues[i], __builtin_ctz (mask), first_box);
    }
  sp_arena_give_back (arena, (n_touches - frontier->n_boxes) * sizeof (SpBox));
}

static void
restore_room (SpFrontier *frontier, const SpComponent *component)
{
  for (int i = 0; i < component->n_boxes; i++)
    {
      const SpBox *box = &frontier->boxes[component->boxes[i]];

      for (int j = 0; j < box->n_clues; j++)
        frontier->clues[box->clues[j]].room = frontier->clues[box->clues[j]].size;
    }
}

/* Drops finished clues from the newest of the @open ones, and returns the one of those that is
 * closest to being finished, or NULL if none is left. */
static SpClue *
pick_open_clue (SpClue **open, int *n_open)
{
  SpClue *best = NULL;

  while (best == NULL && *n_open > 0)
    {
      int kept = MAX (*n_open - 2 * SP_MAX_OPEN_CLUES, 0);

      for (int i = kept; i < *n_open; i++)
        if (open[i]->room > 0)
          {
            open[kept++] = open[i];
            if (best == NULL || open[i]->room <= best->room)
              best = open[i];
          }
      *n_open = kept;
    }

  return best;
}

/* Gathers the component of @clue by always finishing the clue that has the least left, which
 * follows a thin frontier one branch at a time. */
static void
gather (SpFrontier *frontier, SpClue *clue, SpComponent *component, SpClue **open)
{
  int n_open = 0, width = 0;

  for (; clue != NULL; clue = pick_open_clue (open, &n_open))
    for (int i = 0; i < clue->n_boxes; i++)
      {
        SpBox *box = &frontier->boxes[clue->boxes[i]];
        int n_finished = 0;

        if (box->ordered)
          continue;

        box->ordered = TRUE;
        component->boxes[component->n_boxes++] = clue->boxes[i];
        component->n_cells += box->size;
        for (int j = 0; j < box->n_clues; j++)
          {
            SpClue *touched = &frontier->clues[box->clues[j]];

            open[n_open] = touched;
            n_open += touched->room == touched->size;
            width += touched->room == touched->size;
            touched->room -= box->size;
            n_finished += touched->room == 0;
          }
        component->width = MAX (component->width, width);
        width -= n_finished;
      }
}

/* How many different needs @clue can have at this point of a walk. */
static int
count_needs (const SpClue *clue)
{
  return MIN (clue->need, clue->room) - MAX (clue->need - (clue->size - clue->room), 0) + 1;
}

/* Sets the width of @component and returns a bound on the states that counting it will visit. */
static double
measure (SpFrontier *frontier, SpComponent *component)
{
  double states = 1, cost = 0;
  int width = 0;

  restore_room (frontier, component);
  component->width = 0;
  for (int i = 0; i < component->n_boxes && component->width <= SP_MAX_OPEN_CLUES; i++)
    {
      const SpBox *box = &frontier->boxes[component->boxes[i]];
      int n_finished = 0;

      for (int j = 0; j < box->n_clues; j++)
        {
          SpClue *clue = &frontier->clues[box->clues[j]];

          width += clue->room == clue->size;
          states /= count_needs (clue);
          clue->room -= box->size;
          states *= count_needs (clue);
          n_finished += clue->room == 0;
        }
      component->width = MAX (component->width, width);
      width -= n_finished;
      cost += states;
    }

  return component->width <= SP_MAX_OPEN_CLUES ? cost : G_MAXDOUBLE;
}

static int
compare_ranks (const void *a, const void *b)
{
  gint64 difference = ((const Rank *) a)->key - ((const Rank *) b)->key;

  return (difference > 0) - (difference < 0);
}

/* The same component, in the order of a scan along the rows or the columns. */
static SpComponent
scan (const SpFrontier *frontier, const SpKnowledge *knowledge, SpComponent component,
      gboolean by_columns, SpArena *arena)
{
  g_autoptr (GArray) ranks = g_array_sized_new (FALSE, FALSE, sizeof (Rank), component.n_boxes);

  for (int i = 0; i < component.n_boxes; i++)
    {
      const SpBox *box = &frontier->boxes[component.boxes[i]];
      int first = G_MAXINT, last = 0;
      Rank rank;

      for (int j = 0; j < box->n_clues; j++)
        {
          SpPlace at = sp_knowledge_get_place (knowledge, frontier->clues[box->clues[j]].spot);
          int place =
            by_columns ? at.x * knowledge->area.height + at.y : at.y * knowledge->area.width + at.x;

          first = MIN (first, place);
          last = MAX (last, place);
        }
      rank = (Rank){ (gint64) first * knowledge->n_spots + last, component.boxes[i] };
      g_array_append_val (ranks, rank);
    }

  /* Keys can tie, and qsort() would then give another order with another C library. */
  g_array_sort (ranks, compare_ranks);
  component.boxes = sp_arena_new (arena, int, component.n_boxes);
  for (int i = 0; i < component.n_boxes; i++)
    component.boxes[i] = g_array_index (ranks, Rank, i).box;

  return component;
}

/* Where clues are spread over an area instead of along a line, a straight scan is narrower. */
static void
improve_order (SpFrontier *frontier, const SpKnowledge *knowledge, SpComponent *component,
               SpArena *arena)
{
  double best = measure (frontier, component);

  for (int by_columns = FALSE; by_columns <= TRUE; by_columns++)
    {
      SpComponent swept = scan (frontier, knowledge, *component, by_columns, arena);
      double cost = measure (frontier, &swept);

      if (cost < best)
        {
          best = cost;
          *component = swept;
        }
    }
}

void
sp_frontier_build (SpFrontier *frontier, const SpKnowledge *knowledge, const int *clues,
                   int n_clues, SpArena *arena)
{
  SpClue **open;
  int *order;

  make_boxes (frontier, knowledge, clues, n_clues, arena);
  open = sp_arena_new (arena, SpClue *, n_clues + 1);
  order = sp_arena_new (arena, int, frontier->n_boxes);
  frontier->components = sp_arena_new (arena, SpComponent, n_clues);

  for (int i = 0; i < n_clues; i++)
    if (!frontier->boxes[frontier->clues[i].boxes[0]].ordered)
      {
        SpComponent *component = &frontier->components[frontier->n_components++];

        *component = (SpComponent){ order };
        gather (frontier, &frontier->clues[i], component, open);
        order += component->n_boxes;
        if (component->width > NARROW_WIDTH)
          improve_order (frontier, knowledge, component, arena);
      }

  for (int i = 0; i < n_clues; i++)
    frontier->clues[i].room = frontier->clues[i].size;
}

void
sp_frontier_reset (SpFrontier *frontier, const SpKnowledge *knowledge)
{
  for (int i = 0; i < frontier->n_clues; i++)
    frontier->index[frontier->clues[i].spot] = 0;
  for (int i = 0; i < frontier->n_boxes; i++)
    for (guint8 cells = frontier->boxes[i].cells; cells != 0;)
      frontier->index[sp_knowledge_take_neighbour (knowledge, frontier->boxes[i].spot, &cells)] = 0;

  *frontier = (SpFrontier){ frontier->index };
}
