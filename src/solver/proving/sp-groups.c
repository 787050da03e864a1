/* The heaviest set of clues of which no two overlap. Clues lie along thin frontiers, so taking or
 * leaving one in the middle soon splits the rest into pieces that are solved apart. */

#include "solver/proving/sp-groups.h"

#include "solver/proving/sp-inference.h"

#define MAX_CLUES 64     /* of one component; any more are left out */
#define MAX_CHOICES 2000 /* for one component; after that the search is greedy */

/* A set is a mask of places in @clues. */
typedef struct
{
  int clues[MAX_CLUES];
  int weights[MAX_CLUES];
  guint64 overlaps[MAX_CLUES];
  int n_clues;
  int n_choices;
} Component;

typedef struct
{
  guint64 set;
  int weight;
} Choice;

/* The part of @set that is linked to its first member. Sets @middle to one halfway along. */
static guint64
find_piece (const Component *component, guint64 set, int *middle)
{
  int order[MAX_CLUES] = { __builtin_ctzll (set) };
  guint64 piece = set & -set;
  int n = 1;

  for (int i = 0; i < n; i++)
    for (guint64 next = component->overlaps[order[i]] & set & ~piece; next != 0; next &= next - 1)
      {
        order[n++] = __builtin_ctzll (next);
        piece |= next & -next;
      }

  *middle = order[n / 2];
  return piece;
}

static Choice
choose (Component *component, guint64 set)
{
  Choice total = { 0 };

  while (set != 0)
    {
      int middle;
      guint64 piece = find_piece (component, set, &middle);
      guint64 bit = (guint64) 1 << middle;
      Choice with = choose (component, piece & ~bit & ~component->overlaps[middle]);
      Choice without =
        component->n_choices++ < MAX_CHOICES ? choose (component, piece & ~bit) : (Choice){ 0 };

      with.set |= bit;
      with.weight += component->weights[middle];
      total.set |= without.weight > with.weight ? without.set : with.set;
      total.weight += MAX (with.weight, without.weight);
      set &= ~piece;
    }

  return total;
}

/* Gathers the open clues that are linked to @start. @places holds 1 + the place of each clue in its
 * component, or 0 until it is reached. */
static void
gather (Component *component, const SpClueGraph *graph, int start, int *places, GArray *queue)
{
  g_array_append_val (g_array_set_size (queue, 0), start);
  places[start] = 1;
  for (guint i = 0; i < queue->len; i++)
    {
      int partners[SP_MAX_PARTNERS];
      int n_partners = sp_inference_list_partners (graph, sp_ints_get (queue, i), partners, NULL);

      for (int j = 0; j < n_partners; j++)
        {
          if (places[partners[j]] == 0)
            places[partners[j]] = g_array_append_val (queue, partners[j])->len;
          if (i < MAX_CLUES && places[partners[j]] <= MAX_CLUES)
            component->overlaps[i] |= (guint64) 1 << (places[partners[j]] - 1);
        }

      if (i < MAX_CLUES)
        component->clues[component->n_clues++] = sp_ints_get (queue, i);
    }
}

GArray *
sp_groups_find (const SpClueGraph *graph, SpSpotState state)
{
  g_autofree int *places = g_new0 (int, graph->n_clues + 1);
  g_autoptr (GArray) queue = sp_ints_new ();
  GArray *groups = sp_ints_new ();

  for (int start = 0; start < graph->n_clues; start++)
    if (places[start] == 0 && sp_clue_graph_is_open (graph, start))
      {
        Component component = { 0 };
        guint64 all = 0;

        gather (&component, graph, start, places, queue);
        for (int i = 0; i < component.n_clues; i++)
          {
            const SpGraphClue *clue = &graph->clues[component.clues[i]];

            component.weights[i] = state == SP_SPOT_MINE ? clue->need : clue->room - clue->need;
            all |= (guint64) 1 << i;
          }

        for (guint64 set = choose (&component, all).set; set != 0; set &= set - 1)
          g_array_append_val (groups, component.clues[__builtin_ctzll (set)]);
      }

  return groups;
}
