/* Finds the comparisons around one clue, and those with the mine count. */

#include "solver/proving/sp-inference.h"

#include <string.h>

#include "solver/proving/sp-groups.h"
#include "solver/proving/sp-pattern.h"

/* The search around one clue, the hub. A mask has a bit for each of its nodes. */
typedef struct
{
  SpClueGraph *graph;
  int hub;
  guint8 unknown;
  int n_partners;
  int partners[SP_MAX_PARTNERS];
  guint8 masks[SP_MAX_PARTNERS];
  SpInference *found;
  int n_found;
} Search;

static void
add (Search *search, SpInference inference)
{
  int *clues;

  if (search->n_found == SP_MAX_INFERENCES)
    return;

  clues = sp_arena_new (&search->graph->arena, int, inference.n_clues + 1);
  for (int i = 0; i < inference.n_clues; i++)
    clues[i] = inference.clues[i];
  inference.clues = clues;
  search->found[search->n_found++] = inference;
}

/* @slack is how many more mines the needy side could find than it must. */
static void
compare (Search *search, const int *clues, int n_clues, int n_needy, int slack, int n_unshared)
{
  if (slack < 0 || (slack == 0 && n_unshared > 0))
    add (search, (SpInference){ clues, n_clues, SP_RULE_COMPARE, n_needy, slack < 0 });
}

int
sp_inference_list_partners (const SpClueGraph *graph, int clue, int partners[SP_MAX_PARTNERS],
                            guint8 masks[SP_MAX_PARTNERS])
{
  guint8 shared[SP_MAX_PARTNERS] = { 0 };
  int n = 0;

  for (int i = 0; i < graph->clues[clue].n_nodes; i++)
    {
      const SpGraphNode *node = &graph->nodes[graph->clues[clue].nodes[i]];

      for (int j = 0; node->state == SP_SPOT_UNKNOWN && j < node->n_clues; j++)
        {
          int k = 0;

          if (node->clues[j] == clue || !sp_clue_graph_is_open (graph, node->clues[j]))
            continue;
          while (k < n && partners[k] != node->clues[j])
            k++;
          partners[k] = node->clues[j];
          shared[k] |= 1 << i;
          n = MAX (n, k + 1);
        }
    }

  if (masks != NULL)
    memcpy (masks, shared, sizeof shared);
  return n;
}

static void
look_around (Search *search)
{
  const SpGraphClue *hub = &search->graph->clues[search->hub];

  for (int i = 0; i < hub->n_nodes; i++)
    search->unknown |= (search->graph->nodes[hub->nodes[i]].state == SP_SPOT_UNKNOWN) << i;
  search->n_partners =
    sp_inference_list_partners (search->graph, search->hub, search->partners, search->masks);
}

static const SpGraphClue *
get_partner (const Search *search, int i)
{
  return &search->graph->clues[search->partners[i]];
}

/* The unknown nodes of partner @i that the hub does not touch. */
static int
count_beyond (const Search *search, int i)
{
  return get_partner (search, i)->room - sp_mask_count (search->masks[i]);
}

/* If partner @i is a neighbour that needs @need and touches all but one of the hub's three nodes,
 * returns that one, and otherwise -1. */
static int
find_missed_node (const Search *search, int i, int need)
{
  const SpGraphClue *hub = &search->graph->clues[search->hub];

  if (get_partner (search, i)->need != need || sp_mask_count (search->masks[i]) != 2 ||
      !sp_clue_graph_are_neighbours (search->graph, hub->cell, get_partner (search, i)->cell))
    return -1;

  return hub->nodes[__builtin_ctz (search->unknown & ~search->masks[i])];
}

static gboolean
faces_wall (const SpGraphClue *clue)
{
  return clue->need == 2 && clue->room == 3;
}

/* The hub is a 2 beside the 1 @first, which makes @mine a mine. Looks for the same on the far side
 * of the 2 @second. */
static void
find_long_wall (Search *search, int first, int mine, int second)
{
  Search far = { search->graph, second };

  look_around (&far);
  for (int i = 0; i < far.n_partners; i++)
    {
      int other_mine = find_missed_node (&far, i, 1);

      if (other_mine >= 0 && other_mine != mine &&
          sp_clue_graph_touches (search->graph, search->hub, other_mine) &&
          sp_clue_graph_touches (search->graph, second, mine))
        add (search, (SpInference){ (int[]){ first, search->hub, second, far.partners[i] }, 4,
                                    SP_RULE_WALL, .wall_mines = { other_mine, mine } });
    }
}

static void
find_walls (Search *search)
{
  for (int i = 0; i < search->n_partners; i++)
    {
      int mine = find_missed_node (search, i, 1);

      for (int j = 0; mine >= 0 && j < search->n_partners; j++)
        {
          int other_mine = j > i ? find_missed_node (search, j, 1) : -1;

          if (other_mine >= 0 && other_mine != mine)
            add (search,
                 (SpInference){ (int[]){ search->partners[i], search->hub, search->partners[j] }, 3,
                                SP_RULE_WALL, .wall_mines = { other_mine, mine } });
          if (faces_wall (get_partner (search, j)) && find_missed_node (search, j, 2) >= 0)
            find_long_wall (search, search->partners[i], mine, search->partners[j]);
        }
    }
}

static void
find_pairs (Search *search)
{
  const SpGraphClue *hub = &search->graph->clues[search->hub];

  if (faces_wall (hub) && sp_pattern_is_on (SP_PATTERN_1_2_1, search->graph->position->size.grid))
    find_walls (search);

  for (int i = 0; i < search->n_partners; i++)
    {
      int n_own = sp_mask_count (search->unknown & ~search->masks[i]);

      compare (search, (int[]){ search->hub, search->partners[i] }, 2, 1,
               n_own + get_partner (search, i)->need - hub->need, n_own + count_beyond (search, i));
    }
}

static gboolean
any_touches (const SpClueGraph *graph, const int *clues, int n_clues, int node)
{
  for (int i = 0; i < n_clues; i++)
    if (sp_clue_graph_touches (graph, clues[i], node))
      return TRUE;

  return FALSE;
}

static gboolean
share_unknown_node (const SpClueGraph *graph, int clue, int other)
{
  for (int i = 0; i < graph->clues[clue].n_nodes; i++)
    {
      int node = graph->clues[clue].nodes[i];

      if (graph->nodes[node].state == SP_SPOT_UNKNOWN && sp_clue_graph_touches (graph, other, node))
        return TRUE;
    }

  return FALSE;
}

static void
find_triples (Search *search)
{
  int hub = search->hub, need = search->graph->clues[hub].need;

  for (int i = 0; i < search->n_partners; i++)
    for (int j = i + 1; j < search->n_partners; j++)
      {
        int b = search->partners[i], c = search->partners[j];
        int needs = get_partner (search, i)->need + get_partner (search, j)->need;
        int n_own = sp_mask_count (search->unknown & ~search->masks[i] & ~search->masks[j]);
        int n_beyond = count_beyond (search, i) + count_beyond (search, j);

        compare (search, (int[]){ hub, b, c }, 3, 1, n_own + needs - need, n_own + n_beyond);

        /* One mine in a cell of both would serve both. */
        if (n_beyond + need - needs <= 0 && !share_unknown_node (search->graph, b, c))
          compare (search, (int[]){ b, c, hub }, 3, 2, n_beyond + need - needs, n_own + n_beyond);
      }
}

/* Compares the cells in @state that are left on the board with those that groups must hold. */
static void
find_count (Search *search, SpSpotState state)
{
  const SpClueGraph *graph = search->graph;
  gboolean of_mines = state == SP_SPOT_MINE;
  int slack = of_mines ? graph->mines_left : graph->n_unknown - graph->mines_left;
  int n_outside = graph->n_unknown;
  g_autoptr (GArray) groups = slack >= 0 ? sp_groups_find (graph, state) : sp_ints_new ();
  guint n = 0;

  for (; n < groups->len && slack >= 0; n++)
    {
      const SpGraphClue *clue = &graph->clues[sp_ints_get (groups, n)];

      slack -= of_mines ? clue->need : clue->room - clue->need;
      n_outside -= clue->room;
    }

  if (slack < 0 || (slack == 0 && n_outside > 0))
    add (search, (SpInference){ (const int *) groups->data, n,
                                of_mines ? SP_RULE_COUNT_LIMITS : SP_RULE_COUNT_NEEDS,
                                of_mines ? n : 0, slack < 0 });
}

int
sp_inference_find (SpClueGraph *graph, SpTier tier, int clue, SpInference found[SP_MAX_INFERENCES])
{
  Search search = { graph, clue, .found = found };

  if (tier == SP_TIER_COUNT)
    {
      find_count (&search, SP_SPOT_MINE);
      find_count (&search, SP_SPOT_SAFE);
    }
  else if (tier == SP_TIER_SINGLES)
    {
      const SpGraphClue *hub = &graph->clues[clue];

      compare (&search, &clue, 1, 1, hub->room - hub->need, hub->room);
      compare (&search, &clue, 1, 0, hub->need, hub->room);
    }
  else if (sp_clue_graph_is_open (graph, clue))
    {
      look_around (&search);
      (tier == SP_TIER_PAIRS ? find_pairs : find_triples) (&search);
    }

  return search.n_found;
}

/* The part of a @node that clue @i of @inference is the first to touch. */
static GArray *
choose_part (const SpInference *inference, const SpClueGraph *graph, SpParts *parts, int i,
             int node)
{
  int n_needy = inference->n_needy;

  if (inference->rule == SP_RULE_WALL)
    return node == inference->wall_mines[0] || node == inference->wall_mines[1] ? parts->mines
                                                                                : parts->safe;
  if (inference->rule != SP_RULE_COMPARE)
    return parts->shared;
  if (i >= n_needy)
    return parts->safe;

  return any_touches (graph, inference->clues + n_needy, inference->n_clues - n_needy, node)
           ? parts->shared
           : parts->mines;
}

/* Lists the unknown nodes that lie in none of the groups. */
static void
list_outside (const SpClueGraph *graph, const GArray *grouped, GArray *outside)
{
  g_autofree guint8 *is_grouped = g_malloc0 (graph->n_nodes + 1);

  for (guint i = 0; i < grouped->len; i++)
    is_grouped[sp_ints_get (grouped, i)] = TRUE;
  for (int node = 0; node < graph->n_nodes; node++)
    if (graph->nodes[node].state == SP_SPOT_UNKNOWN && !is_grouped[node])
      g_array_append_val (outside, node);
}

void
sp_inference_get_parts (const SpInference *inference, const SpClueGraph *graph, SpParts *parts)
{
  gboolean has_groups =
    inference->rule == SP_RULE_COUNT_LIMITS || inference->rule == SP_RULE_COUNT_NEEDS;

  g_array_set_size (parts->mines, 0);
  g_array_set_size (parts->shared, 0);
  g_array_set_size (parts->safe, 0);
  if (inference->rule >= SP_RULE_LAYOUTS)
    return;

  for (int i = 0; i < inference->n_clues; i++)
    for (int j = 0; j < graph->clues[inference->clues[i]].n_nodes; j++)
      {
        int node = graph->clues[inference->clues[i]].nodes[j];

        if (graph->nodes[node].state == SP_SPOT_UNKNOWN &&
            (has_groups || !any_touches (graph, inference->clues, i, node)))
          g_array_append_val (choose_part (inference, graph, parts, i, node), node);
      }

  if (has_groups)
    list_outside (graph, parts->shared,
                  inference->rule == SP_RULE_COUNT_LIMITS ? parts->safe : parts->mines);
  else if (inference->rule == SP_RULE_COMPARE && !inference->is_conflict && parts->mines->len > 0)
    g_array_set_size (parts->safe, 0);
}

int
sp_inference_sum_needs (const SpInference *inference, const SpClueGraph *graph, int first, int end)
{
  int sum = 0;

  for (int i = first; i < end; i++)
    sum += graph->clues[inference->clues[i]].need;

  return sum;
}

void
sp_parts_init (SpParts *parts)
{
  *parts = (SpParts){ sp_ints_new (), sp_ints_new (), sp_ints_new () };
}

void
sp_parts_clear (SpParts *parts)
{
  g_array_unref (parts->mines);
  g_array_unref (parts->shared);
  g_array_unref (parts->safe);
}
