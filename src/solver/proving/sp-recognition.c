/* A pattern is told by what its numbers still need and by the cells that they share. */

#include "solver/proving/sp-recognition.h"

#include <math.h>

#include "solver/playing/sp-guess.h"
#include "solver/playing/sp-toss.h"

#define SHORTEST_CHAIN 4 /* numbers */

static const SpGraphClue *
get_clue (const SpClueGraph *graph, const SpInference *inference, int i)
{
  return &graph->clues[inference->clues[i]];
}

gboolean
sp_recognise_hidden (const SpClueGraph *graph, const SpInference *inference)
{
  for (int i = 0; i < inference->n_clues; i++)
    if (get_clue (graph, inference, i)->need <
        graph->position->cells[get_clue (graph, inference, i)->cell])
      return TRUE;

  return FALSE;
}

static SpPattern
recognise_pair (const SpClueGraph *graph, const SpInference *pair, const SpParts *parts)
{
  const SpGraphClue *needy = get_clue (graph, pair, 0), *limit = get_clue (graph, pair, 1);
  gboolean touch = sp_clue_graph_are_neighbours (graph, needy->cell, limit->cell);
  gboolean is_hidden = sp_recognise_hidden (graph, pair);
  const GArray *shared = parts->shared;

  /* The two numbers look through a gap, with a shared cell on either side of it. */
  if (touch && shared->len == 2 && needy->need == 1 &&
      !sp_clue_graph_are_neighbours (graph, graph->nodes[sp_ints_get (shared, 0)].cell,
                                     graph->nodes[sp_ints_get (shared, 1)].cell))
    return SP_PATTERN_HOLE;
  if (touch && shared->len == 3)
    return SP_PATTERN_TRIANGLE;

  if (needy->need == 1)
    return is_hidden               ? SP_PATTERN_HIDDEN_1_1
           : parts->safe->len == 1 ? SP_PATTERN_1_1
                                   : SP_PATTERN_1_1_PLUS;
  if (needy->need == 2 && limit->need == 1)
    return is_hidden ? SP_PATTERN_HIDDEN_1_2 : SP_PATTERN_1_2;

  return needy->need > limit->need ? SP_PATTERN_1_2_PLUS : SP_PATTERN_TWO_NUMBERS;
}

static SpPattern
recognise_triple (const SpClueGraph *graph, const SpInference *triple, const SpParts *parts)
{
  /* The needs as digits, the needy numbers first. */
  int needs = get_clue (graph, triple, 0)->need * 100 + get_clue (graph, triple, 1)->need * 10 +
              get_clue (graph, triple, 2)->need;

  if (triple->n_needy == 1 && needs == 311)
    return SP_PATTERN_1_3_1;
  if (triple->n_needy == 1 && needs == 211)
    return SP_PATTERN_2_BETWEEN_1S;
  if (triple->n_needy == 2 && needs == 222 && parts->shared->len == 4 &&
      get_clue (graph, triple, 2)->room == 5)
    return SP_PATTERN_2_2_2;

  return SP_PATTERN_THREE_NUMBERS;
}

static void
add_to (GHashTable *sums, int key, int value)
{
  gpointer sum = g_hash_table_lookup (sums, GINT_TO_POINTER (key));

  g_hash_table_insert (sums, GINT_TO_POINTER (key),
                       GINT_TO_POINTER (GPOINTER_TO_INT (sum) + value));
}

/* Whether a what-if is one long comparison: its needy numbers, less its limits, need a mine in
 * every cell that counts more for the former, and none in those that count more for the latter. */
static gboolean
is_chain (const SpClueGraph *graph, const SpProofLine *lines, guint n_lines)
{
  g_autoptr (GHashTable) clues = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer weight;
  int slack = 0;

  for (const SpProofLine *line = lines + 1; line < lines + n_lines; line++)
    {
      if (line->kind == SP_STEP_SUPPOSE || line->inference.rule != SP_RULE_COMPARE)
        return FALSE;

      for (int i = 0; i < line->inference.n_clues; i++)
        {
          const SpGraphClue *clue = get_clue (graph, &line->inference, i);
          int sign = i < line->inference.n_needy ? 1 : -1;

          add_to (clues, clue->cell, sign);
          slack -= sign * clue->need;
          for (int j = 0; j < clue->n_nodes; j++)
            if (graph->nodes[clue->nodes[j]].state == SP_SPOT_UNKNOWN)
              add_to (nodes, clue->nodes[j], sign);
        }
    }

  for (g_hash_table_iter_init (&iter, nodes); g_hash_table_iter_next (&iter, NULL, &weight);)
    slack += MAX (GPOINTER_TO_INT (weight), 0);

  return slack == 0 && g_hash_table_size (clues) >= SHORTEST_CHAIN &&
         g_hash_table_lookup (nodes, GINT_TO_POINTER (lines[0].node)) != NULL;
}

SpPattern
sp_recognise (const SpClueGraph *graph, const SpProofLine *lines, guint n_lines)
{
  const SpInference *inference = &lines[0].inference;
  g_auto (SpParts) parts;
  int n_groups = -1;
  SpPattern named;

  sp_parts_init (&parts);
  for (guint i = 0; i < n_lines; i++)
    if (sp_inference_uses_count (&lines[i].inference))
      n_groups = MAX (n_groups, lines[i].inference.n_clues);

  if (n_groups >= 0)
    return n_groups > 1 ? SP_PATTERN_GROUPS : SP_PATTERN_LAST_MINES;
  if (n_lines > 1 || inference->rule == SP_RULE_LAYOUTS)
    return is_chain (graph, lines, n_lines) ? SP_PATTERN_CHAIN : SP_PATTERN_WHAT_IF;
  if (inference->n_clues == 1)
    return inference->n_needy > 0 ? SP_PATTERN_FULL_NUMBER : SP_PATTERN_FINISHED_NUMBER;
  if (inference->rule == SP_RULE_WALL)
    return inference->n_clues == 4                  ? SP_PATTERN_1_2_2_1
           : sp_recognise_hidden (graph, inference) ? SP_PATTERN_HIDDEN_1_2_1
                                                    : SP_PATTERN_1_2_1;

  sp_inference_get_parts (inference, graph, &parts);
  named = (inference->n_clues == 2 ? recognise_pair : recognise_triple) (graph, inference, &parts);
  if (sp_pattern_is_on (named, graph->position->size.grid))
    return named;

  return inference->n_clues == 2 ? SP_PATTERN_TWO_NUMBERS : SP_PATTERN_THREE_NUMBERS;
}

SpPattern
sp_recognise_guess (const SpRisks *risks, int cell)
{
  double highest = risks->n_free > 0 && risks->free_risk < 1 ? risks->free_risk : 0;
  double lowest = sp_risks_get_lowest (risks);
  int spot = sp_knowledge_get_spot (risks->knowledge, cell);

  if (sp_toss_is_plain (risks, spot) && fabs (sp_risks_get (risks, spot) - 0.5) < SP_SAME_RISK)
    return SP_PATTERN_FIFTY_FIFTY;

  for (int i = 0; i < risks->frontier.n_boxes; i++)
    if (risks->frontier.boxes[i].risk < 1)
      highest = MAX (highest, risks->frontier.boxes[i].risk);

  return highest - lowest > SP_NOTABLY_BETTER ? SP_PATTERN_SAFEST_CELL : SP_PATTERN_FORCED_GUESS;
}
