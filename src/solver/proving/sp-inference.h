/* The reasons that a person can check by eye, and the search for them in a graph.
 *
 * Nearly all are one comparison. Some numbers, the "needy" ones, must find their mines; others, the
 * "limits", allow only so many in the cells that they share with those. If the needy can just make
 * up the difference in their own cells, those are mines; if they have no cells of their own, the
 * limits are used up, and the limits' own cells are safe. If they cannot make it up, that is a
 * conflict. A needy number alone has no room to spare, and a limit alone is finished. The mine
 * count may stand on either side, as a number that touches every cell. */

#pragma once

#include "solver/proving/sp-clue-graph.h"

/* From the easiest. */
typedef enum
{
  SP_TIER_SINGLES,
  SP_TIER_PAIRS,
  SP_TIER_TRIPLES,
  SP_TIER_COUNT,
} SpTier;

typedef enum
{
  SP_RULE_COMPARE,
  SP_RULE_COUNT_LIMITS, /* the clues share no cell, and need all the mines that are left */
  SP_RULE_COUNT_NEEDS,  /* the clues share no cell, and leave a mine for every other cell */
  SP_RULE_WALL,         /* the clues read 1-2-1 or 1-2-2-1 */

  /* The prover makes these two. */
  SP_RULE_LAYOUTS,         /* every layout that fits the clues agrees on one node */
  SP_RULE_COUNTED_LAYOUTS, /* likewise, with the mine count */
} SpRule;

typedef struct
{
  const int *clues; /* the needy ones first */
  int n_clues;
  SpRule rule;
  int n_needy;
  gboolean is_conflict;
  int wall_mines[2];
} SpInference;

/* The unknown nodes of an inference. Those of each clue lie together. */
typedef struct
{
  GArray *mines;  /* of the needy side alone */
  GArray *shared; /* of both sides */
  GArray *safe;   /* of the limits alone */
} SpParts;

#define SP_MAX_INFERENCES 16
#define SP_MAX_PARTNERS 24

/* Lists inferences of @tier in which @clue shares cells with every other, and returns how many
 * there are. SP_TIER_COUNT takes no notice of @clue. */
int sp_inference_find (SpClueGraph *graph, SpTier tier, int clue,
                       SpInference found[SP_MAX_INFERENCES]);

/* Lists the open clues that share an unknown node with @clue, and returns how many there are. If
 * @masks is not NULL, it gets a bit for each node of @clue that each of them shares. */
int sp_inference_list_partners (const SpClueGraph *graph, int clue, int partners[SP_MAX_PARTNERS],
                                guint8 masks[SP_MAX_PARTNERS]);

/* Sets @parts. An inference says one thing at a time, so unless it is a wall or a conflict, it has
 * no safe nodes while it has mines. */
void sp_inference_get_parts (const SpInference *inference, const SpClueGraph *graph,
                             SpParts *parts);

/* What the clues from @first up to @end need together. */
int sp_inference_sum_needs (const SpInference *inference, const SpClueGraph *graph, int first,
                            int end);

static inline gboolean
sp_inference_uses_count (const SpInference *inference)
{
  return inference->rule == SP_RULE_COUNT_LIMITS || inference->rule == SP_RULE_COUNT_NEEDS ||
         inference->rule == SP_RULE_COUNTED_LAYOUTS;
}

void sp_parts_init (SpParts *parts);
void sp_parts_clear (SpParts *parts);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpParts, sp_parts_clear)
