/* Builds the graph of unopened cells and numbers, and keeps its counts as cells are decided. */

#include "solver/proving/sp-clue-graph.h"

static void
add_node (SpClueGraph *graph, const SpRisks *risks, int spot, int cell)
{
  gboolean is_given =
    !sp_cell_is_covered (graph->position->cells[cell]) && sp_risks_get (risks, spot) == 1;

  graph->index[spot] = graph->n_nodes;
  graph->nodes[graph->n_nodes++] =
    (SpGraphNode){ cell, is_given ? SP_SPOT_MINE : SP_SPOT_UNKNOWN, is_given };
  graph->n_unknown += !is_given;
  graph->mines_left -= is_given;
}

static void
add_clue (SpClueGraph *graph, int spot, int cell)
{
  SpGraphClue clue = { cell, graph->position->cells[cell] };
  int around[8];
  int n_around = sp_size_get_neighbours (graph->position->size, cell, around);

  for (int i = 0; i < n_around; i++)
    if (!sp_cell_is_number (graph->position->cells[around[i]]))
      {
        int node = graph->index[sp_knowledge_get_spot (graph->area, around[i])];

        clue.nodes[clue.n_nodes++] = node;
        clue.need -= graph->nodes[node].is_given;
        clue.room += !graph->nodes[node].is_given;
      }

  if (clue.room == 0)
    return;

  for (int i = 0; i < clue.n_nodes; i++)
    {
      SpGraphNode *node = &graph->nodes[clue.nodes[i]];

      node->clues[node->n_clues++] = graph->n_clues;
    }
  graph->index[spot] = graph->n_clues;
  graph->clues[graph->n_clues++] = clue;
}

SpClueGraph *
sp_clue_graph_new (const SpRisks *risks, const SpPosition *position)
{
  const SpKnowledge *area = risks->knowledge;
  SpClueGraph *graph = g_new (SpClueGraph, 1);
  int n_numbers = 0;

  for (int spot = area->first; spot < area->end; spot++)
    n_numbers += area->state[spot] == SP_SPOT_OPEN;

  *graph = (SpClueGraph){
    .position = position,
    .area = area,
    .index = g_new0 (int, area->n_spots),
    .nodes = g_new0 (SpGraphNode, area->area.width * area->area.height - n_numbers),
    .clues = g_new (SpGraphClue, n_numbers),
    .mines_left = position->size.mines,
    .trail = sp_ints_new (),
  };

  for (int spot = area->first; spot < area->end; spot++)
    if ((area->state[spot] & ~SP_SPOT_OPEN) != 0)
      add_node (graph, risks, spot, sp_knowledge_get_cell (area, spot));
  for (int spot = area->first; spot < area->end; spot++)
    if (area->state[spot] == SP_SPOT_OPEN)
      add_clue (graph, spot, sp_knowledge_get_cell (area, spot));

  return graph;
}

void
sp_clue_graph_free (SpClueGraph *graph)
{
  g_free (graph->index);
  g_free (graph->nodes);
  g_free (graph->clues);
  g_array_unref (graph->trail);
  sp_arena_clear (&graph->arena);
  g_free (graph);
}

/* Takes the decided @node out of the counts, for a @change of -1, or puts it back, for 1. */
static void
change_counts (SpClueGraph *graph, const SpGraphNode *node, int change)
{
  int mines = node->state == SP_SPOT_MINE ? change : 0;

  graph->n_unknown += change;
  graph->mines_left += mines;
  for (int i = 0; i < node->n_clues; i++)
    {
      graph->clues[node->clues[i]].room += change;
      graph->clues[node->clues[i]].need += mines;
    }
}

void
sp_clue_graph_decide (SpClueGraph *graph, int node, SpSpotState state)
{
  graph->nodes[node].state = state;
  change_counts (graph, &graph->nodes[node], -1);
  g_array_append_val (graph->trail, node);
}

void
sp_clue_graph_rewind (SpClueGraph *graph, guint n_kept)
{
  for (guint i = n_kept; i < graph->trail->len; i++)
    {
      SpGraphNode *node = &graph->nodes[sp_ints_get (graph->trail, i)];

      change_counts (graph, node, 1);
      node->state = SP_SPOT_UNKNOWN;
    }

  g_array_set_size (graph->trail, n_kept);
}

void
sp_clue_graph_keep (SpClueGraph *graph)
{
  for (guint i = 0; i < graph->trail->len; i++)
    graph->nodes[sp_ints_get (graph->trail, i)].is_given = TRUE;

  g_array_set_size (graph->trail, 0);
}

static gboolean
contains (const int *values, int n_values, int value)
{
  for (int i = 0; i < n_values; i++)
    if (values[i] == value)
      return TRUE;

  return FALSE;
}

gboolean
sp_clue_graph_touches (const SpClueGraph *graph, int clue, int node)
{
  return contains (graph->nodes[node].clues, graph->nodes[node].n_clues, clue);
}

gboolean
sp_clue_graph_are_neighbours (const SpClueGraph *graph, int cell, int other_cell)
{
  int around[8];

  return contains (around, sp_size_get_neighbours (graph->position->size, cell, around),
                   other_cell);
}
