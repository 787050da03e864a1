/* The unopened cells of a position and the numbers that touch them, as lists of each other, with
 * what a proof has decided so far. Nothing here knows the shape of the grid.
 *
 * A "node" is the index of an unopened cell in the graph, and a "clue" that of a number. */

#pragma once

#include "core/sp-ints.h"
#include "solver/counting/sp-risks.h"

typedef struct
{
  int cell;
  SpSpotState state; /* unknown, a mine or safe */
  gboolean is_given; /* known from the start: a mine that was hit, or a provably right flag */
  int n_clues;
  int clues[8];
} SpGraphNode;

typedef struct
{
  int cell;
  int need; /* its number, less its known mines */
  int room; /* its unknown nodes */
  int n_nodes;
  int nodes[8];
} SpGraphClue;

typedef struct
{
  const SpPosition *position;
  const SpKnowledge *area; /* only for its spots */
  int *index;              /* by spot: its node or its clue */
  SpGraphNode *nodes;
  int n_nodes;
  SpGraphClue *clues; /* each touches a node that is not given */
  int n_clues;

  int n_unknown;
  int mines_left; /* of use only if the area is the whole board */
  GArray *trail;  /* the nodes that were decided, in order */
  SpArena arena;  /* for lists that last as long as the graph */
} SpClueGraph;

/* The graph of the area that @risks have counted. It borrows both arguments. */
SpClueGraph *sp_clue_graph_new (const SpRisks *risks, const SpPosition *position);
void sp_clue_graph_free (SpClueGraph *graph);

/* Makes the unknown @node SP_SPOT_MINE or SP_SPOT_SAFE. */
void sp_clue_graph_decide (SpClueGraph *graph, int node, SpSpotState state);

/* Forgets all but the first @n_kept decisions. */
void sp_clue_graph_rewind (SpClueGraph *graph, guint n_kept);

/* Takes all that is decided as given, for a further proof to start from. */
void sp_clue_graph_keep (SpClueGraph *graph);

gboolean sp_clue_graph_touches (const SpClueGraph *graph, int clue, int node);
gboolean sp_clue_graph_are_neighbours (const SpClueGraph *graph, int cell, int other_cell);

/* Whether @clue has unknown nodes and decides none of them alone. */
static inline gboolean
sp_clue_graph_is_open (const SpClueGraph *graph, int clue)
{
  return graph->clues[clue].need > 0 && graph->clues[clue].need < graph->clues[clue].room;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpClueGraph, sp_clue_graph_free)
