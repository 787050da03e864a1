/* Plays the prover's lines through from the start, so that each step speaks only of what the steps
 * before it have shown. */

#include "solver/proving/sp-proof.h"

#include <glib/gi18n.h>

#include "solver/proving/sp-proof-text.h"
#include "solver/proving/sp-prover.h"
#include "solver/proving/sp-recognition.h"
#include "solver/proving/sp-support.h"

/* If more numbers than this only find the plain mines for a count, they make one step. */
#define MOST_PLAIN_STEPS 3

typedef struct
{
  SpExplanation *explanation;
  SpClueGraph *graph;
  const SpProofLine *lines;
  guint n_lines;
  gboolean is_of_flag;

  SpParts parts;
  GArray *marks;    /* for each open supposition, the decisions before it */
  guint first_line; /* of the latest reasoning that began under no supposition */
  guint first_step; /* likewise */
} Writer;

static void
append_cells (const Writer *writer, GArray *cells, const GArray *nodes)
{
  for (guint i = 0; i < nodes->len; i++)
    g_array_append_val (cells, writer->graph->nodes[sp_ints_get (nodes, i)].cell);
}

static void
decide_parts (Writer *writer)
{
  for (guint i = 0; i < writer->parts.mines->len; i++)
    sp_clue_graph_decide (writer->graph, sp_ints_get (writer->parts.mines, i), SP_SPOT_MINE);
  for (guint i = 0; i < writer->parts.safe->len; i++)
    sp_clue_graph_decide (writer->graph, sp_ints_get (writer->parts.safe, i), SP_SPOT_SAFE);
}

static void
keep_flags (Writer *writer, GArray *nodes)
{
  for (guint i = nodes->len; i-- > 0;)
    if (writer->graph->position->cells[writer->graph->nodes[sp_ints_get (nodes, i)].cell] !=
        SP_CELL_FLAG)
      g_array_remove_index_fast (nodes, i);
}

/* Sets the parts to what the line at @index decides and speaks of. */
static void
find_parts (Writer *writer, guint index)
{
  const SpProofLine *line = &writer->lines[index];
  SpParts *parts = &writer->parts;

  sp_inference_get_parts (&line->inference, writer->graph, parts);
  if (line->node >= 0)
    {
      g_array_set_size (parts->mines, 0);
      g_array_set_size (parts->safe, 0);
      g_array_append_val (line->state == SP_SPOT_MINE ? parts->mines : parts->safe, line->node);
    }
  if (writer->is_of_flag && index == writer->n_lines - 1)
    keep_flags (writer, parts->safe);
}

/* A proof is named for the first of its hardest reasons, or for its last if all are single numbers.
 */
static void
note_pattern (Writer *writer, SpPattern pattern)
{
  SpPattern *hardest = &writer->explanation->pattern;
  SpReasoning reasoning = sp_pattern_get_reasoning (*hardest);

  if (reasoning == SP_REASONING_ONE || sp_pattern_get_reasoning (pattern) > reasoning ||
      (reasoning == SP_REASONING_MORE &&
       sp_pattern_get_chapter (pattern) > sp_pattern_get_chapter (*hardest)))
    *hardest = pattern;
}

static void
write_line (Writer *writer, guint index)
{
  const SpProofLine *line = &writer->lines[index];
  const SpInference *inference = &line->inference;
  SpClueGraph *graph = writer->graph;
  GArray *marks = writer->marks;
  SpStep *step;

  if (marks->len == 0)
    {
      writer->first_line = index;
      writer->first_step = writer->explanation->steps->len;
    }
  if (line->kind == SP_STEP_SUPPOSE)
    g_array_append_val (marks, graph->trail->len);

  find_parts (writer, index);
  step = sp_explanation_add_step (writer->explanation, line->kind,
                                  marks->len - (line->kind == SP_STEP_CONFLICT));
  step->uses_count = sp_inference_uses_count (inference);
  for (int i = 0; i < inference->n_clues; i++)
    {
      g_array_append_val (step->numbers, graph->clues[inference->clues[i]].cell);
      if (step->uses_count && inference->rule != SP_RULE_COUNTED_LAYOUTS)
        g_array_append_val (step->group_sizes, graph->clues[inference->clues[i]].room);
    }
  append_cells (writer, step->mines, writer->parts.mines);
  append_cells (writer, step->safe, writer->parts.safe);
  append_cells (writer, step->others, writer->parts.shared);
  sp_proof_text_write (writer->explanation, step, graph, inference);

  if (line->kind == SP_STEP_CONFLICT)
    {
      sp_clue_graph_rewind (graph, sp_ints_get (marks, marks->len - 1));
      g_array_set_size (marks, marks->len - 1);
    }
  if (marks->len == 0)
    note_pattern (writer, sp_recognise (graph, writer->lines + writer->first_line,
                                        index + 1 - writer->first_line));
  decide_parts (writer);
}

/* Makes one step of the many first lines that find plain mines for a count, and returns how many
 * those are. */
static guint
write_stock (Writer *writer)
{
  gboolean uses_count = FALSE;
  guint n = 0;
  SpStep *step;

  for (guint i = 0; i < writer->n_lines; i++)
    uses_count |= sp_inference_uses_count (&writer->lines[i].inference);
  while (uses_count && writer->lines[n].inference.rule == SP_RULE_COMPARE &&
         writer->lines[n].inference.n_clues == 1 && writer->lines[n].inference.n_needy == 1)
    n++;
  if (n <= MOST_PLAIN_STEPS)
    return 0;

  step = sp_explanation_add_step (writer->explanation, SP_STEP_DEDUCE, 0);
  step->uses_count = TRUE;
  for (guint i = 0; i < n; i++)
    {
      find_parts (writer, i);
      g_array_append_val (step->numbers,
                          writer->graph->clues[writer->lines[i].inference.clues[0]].cell);
      append_cells (writer, step->mines, writer->parts.mines);
      decide_parts (writer);
    }

  sp_proof_text_write_stock (writer->explanation, step, writer->graph->position);
  writer->explanation->pattern = SP_PATTERN_FULL_NUMBER;
  return n;
}

/* Whether the last step has proven a mine that has no flag. */
static gboolean
has_mine_to_flag (const Writer *writer)
{
  const GPtrArray *steps = writer->explanation->steps;
  const SpStep *last = steps->len > 0 ? steps->pdata[steps->len - 1] : NULL;

  for (guint i = 0; last != NULL && last->depth == 0 && i < last->mines->len; i++)
    if (sp_cell_is_covered (writer->graph->position->cells[sp_ints_get (last->mines, i)]))
      return TRUE;

  return FALSE;
}

static void
append_all (GArray *cells, const GArray *more)
{
  g_array_append_vals (cells, more->data, more->len);
}

static void
sum_up (const Writer *writer, SpRisks *risks)
{
  SpExplanation *explanation = writer->explanation;
  const GPtrArray *steps = explanation->steps;
  const SpStep *last = steps->pdata[steps->len - 1];
  g_autoptr (SpSupport) support = sp_support_new (writer->graph, risks, explanation);

  for (guint i = steps->len; i-- > 0;)
    {
      sp_support_add_step (support, steps->pdata[i]);
      if (i == writer->first_step)
        explanation->n_ringed = explanation->because->len;
    }
  sp_support_prove_given (support);

  for (guint i = 0; i < steps->len; i++)
    {
      const SpStep *step = steps->pdata[i];

      if (step->depth == 0)
        append_all (explanation->mines, step->mines);
    }

  append_all (explanation->safe, last->safe);
  if (last->kind == SP_STEP_DEDUCE)
    append_all (explanation->others, last->others);
}

gboolean
sp_proof_explain (SpExplanation *explanation, SpRisks *risks, const SpPosition *position, int near,
                  int cell, SpHintStyle style)
{
  g_autoptr (SpClueGraph) graph = sp_clue_graph_new (risks, position);
  g_autoptr (GArray) marks = sp_ints_new ();
  Writer writer = { explanation, graph, .marks = marks };
  g_autoptr (GArray) lines = sp_prover_search (graph, risks, near, cell, &writer.is_of_flag);
  gboolean stops_at_mine = style == SP_HINT_ONE_STEP && !writer.is_of_flag;
  guint n_stocked, next;

  if (lines == NULL)
    return FALSE;

  writer.lines = (const SpProofLine *) lines->data;
  writer.n_lines = lines->len;
  sp_parts_init (&writer.parts);
  next = n_stocked = write_stock (&writer);
  while (next < lines->len && !(stops_at_mine && has_mine_to_flag (&writer)))
    write_line (&writer, next++);
  sp_parts_clear (&writer.parts);

  sum_up (&writer, risks);
  sp_explanation_join_text (explanation);
  sp_explanation_set_title (explanation, next == n_stocked
                                           ? _ ("Flag the known mines")
                                           : sp_pattern_get_title (explanation->pattern));
  return TRUE;
}

/* Solutions */

static GArray *
search_any (SpClueGraph *graph, SpRisks *risks, int near)
{
  gboolean is_of_flag;

  return sp_prover_search (graph, risks, near, SP_ANY_CELL, &is_of_flag);
}

SpPattern
sp_proof_find_easiest (SpRisks *risks, const SpPosition *position)
{
  g_autoptr (SpClueGraph) graph = sp_clue_graph_new (risks, position);
  g_autoptr (GArray) lines = search_any (graph, risks, SP_NO_CELL);

  return lines != NULL ? sp_recognise (graph, (const SpProofLine *) lines->data, lines->len)
                       : SP_N_PATTERNS;
}

/* Whether the last step compares only numbers that one earlier step compared. */
static gboolean
goes_on_with_earlier (const GPtrArray *steps)
{
  const SpStep *last = steps->pdata[steps->len - 1];

  for (guint i = 0; i + 1 < steps->len && last->kind == SP_STEP_DEDUCE && !last->uses_count; i++)
    {
      guint n_shared = 0;

      for (guint j = 0; j < last->numbers->len; j++)
        n_shared += sp_ints_contain (((const SpStep *) steps->pdata[i])->numbers,
                                     sp_ints_get (last->numbers, j));
      if (n_shared == last->numbers->len)
        return TRUE;
    }

  return FALSE;
}

SpPatterns
sp_proof_solve (SpExplanation *explanation, SpRisks *risks, const SpPosition *position,
                int *n_further)
{
  g_autoptr (SpClueGraph) graph = sp_clue_graph_new (risks, position);
  g_autoptr (GArray) marks = sp_ints_new ();
  Writer writer = { explanation, graph, .marks = marks };
  SpPattern first = SP_N_PATTERNS;
  SpPatterns further = 0;
  int near = SP_NO_CELL;
  GArray *lines;

  *n_further = 0;
  sp_parts_init (&writer.parts);
  for (; (lines = search_any (graph, risks, near)) != NULL; g_array_unref (lines))
    {
      SpPattern pattern = sp_recognise (graph, (const SpProofLine *) lines->data, lines->len);
      const SpStep *last;

      writer.lines = (const SpProofLine *) lines->data;
      for (guint i = 0; i < lines->len; i++)
        write_line (&writer, i);
      sp_clue_graph_keep (graph);

      last = explanation->steps->pdata[explanation->steps->len - 1];
      append_all (explanation->safe, last->safe);
      append_all (explanation->mines, last->mines);
      near = sp_ints_get (last->safe->len > 0 ? last->safe : last->mines, 0);
      if (first == SP_N_PATTERNS)
        first = pattern;
      else if (!goes_on_with_earlier (explanation->steps))
        {
          further |= SP_PATTERN_BIT (pattern);
          *n_further += sp_pattern_get_reasoning (pattern) != SP_REASONING_ONE;
        }
    }

  sp_parts_clear (&writer.parts);
  explanation->pattern = first;
  sp_explanation_join_text (explanation);
  return further;
}
