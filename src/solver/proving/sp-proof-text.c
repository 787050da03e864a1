/* The sentence of each step: the reason, and then what follows from it. */

#include "solver/proving/sp-proof-text.h"

#include <glib/gi18n.h>

#include "solver/proving/sp-recognition.h"

#define MOST_SUMMANDS 8

static const char *
tell_full (const SpGraphClue *clue, const SpStep *step, SpTerms *terms)
{
  int n = terms->n = clue->need;

  if (step->kind == SP_STEP_CONFLICT && clue->room == 0)
    return ngettext ("But {a} still needs {n} mine and has no cell left, so in fact {result}.",
                     "But {a} still needs {n} mines and has no cell left, so in fact {result}.", n);
  if (step->kind == SP_STEP_CONFLICT)
    return ngettext (
      "But {a} still needs {n} mine and has room for only {m}, so in fact {result}.",
      "But {a} still needs {n} mines and has room for only {m}, so in fact {result}.", n);
  if (clue->room == clue->n_nodes)
    /* Translators: keep each {placeholder} as it is, here and in the other hints. {a}, {b} and {c}
     * become "the ringed 2" or "the 2 at row 1 column 5"; {numbers} "the ringed numbers"; {safe},
     * {mines} and {others} "the dotted cell" and the like; {inside} "in the dotted cells"; {n} and
     * {m} counts; {risk} a percentage. {result} is a whole clause in the word order of a plain
     * statement, such as "the cell with the green ring is safe". */
    return ngettext ("{a} touches only {n} unopened cell, so {result}.",
                     "{a} touches only {n} unopened cells, so {result}.", n);

  return ngettext ("{a} still needs {n} mine and has only {n} cell left, so {result}.",
                   "{a} still needs {n} mines and has only {n} cells left, so {result}.", n);
}

static const char *
tell_finished (const SpGraphClue *clue, int number, const SpStep *step, SpTerms *terms)
{
  int n = terms->n = number - clue->need;

  if (step->kind == SP_STEP_CONFLICT)
    return ngettext ("But {a} now touches {n} mine, which is too many, so in fact {result}.",
                     "But {a} now touches {n} mines, which is too many, so in fact {result}.", n);
  if (n == 0)
    return _ ("{a} has no mine around it, so {result}.");
  if (step->depth > 0)
    return ngettext ("{a} now touches {n} mine and can take no more, so {result}.",
                     "{a} now touches {n} mines and can take no more, so {result}.", n);

  return ngettext ("{a} already touches {n} proven mine, so {result}.",
                   "{a} already touches {n} proven mines, so {result}.", n);
}

/* The needy numbers must have @n mines in the shared cells, and that is too many for the limits. */
static const char *
tell_overflow (const SpInference *inference, int n)
{
  if (inference->n_clues == 2)
    return ngettext (
      "But {a} needs {n} mine {inside}, where {b} allows only {m}, so in fact {result}.",
      "But {a} needs {n} mines {inside}, where {b} allows only {m}, so in fact {result}.", n);
  if (inference->n_needy == 1)
    return ngettext (
      "But {a} needs {n} mine {inside}, where {b} and {c} allow only {m}, so in fact {result}.",
      "But {a} needs {n} mines {inside}, where {b} and {c} allow only {m}, so in fact {result}.",
      n);

  return ngettext (
    "But {a} and {b} need {n} mine {inside}, where {c} allows only {m}, so in fact {result}.",
    "But {a} and {b} need {n} mines {inside}, where {c} allows only {m}, so in fact {result}.", n);
}

/* The needy numbers need @n mines, and the limits allow fewer in the shared cells. */
static const char *
tell_shortfall (const SpInference *inference, int n)
{
  if (inference->n_clues == 2)
    return ngettext ("{a} still needs {n} mine, but {b} allows only {m} {inside}, so {result}.",
                     "{a} still needs {n} mines, but {b} allows only {m} {inside}, so {result}.",
                     n);
  if (inference->n_needy == 1)
    return ngettext (
      "{a} still needs {n} mine, but {b} and {c} together allow only {m} {inside}, so {result}.",
      "{a} still needs {n} mines, but {b} and {c} together allow only {m} {inside}, so {result}.",
      n);

  return ngettext (
    "{a} and {b} together still need {n} mine, but {c} allows only {m} {inside}, so {result}.",
    "{a} and {b} together still need {n} mines, but {c} allows only {m} {inside}, so {result}.", n);
}

/* The needy numbers have only the shared cells for their @n mines, which use up the limits. */
static const char *
tell_match (const SpInference *inference, int n)
{
  if (inference->n_clues == 2)
    return ngettext ("{a} still needs {n} mine {inside}, which also finishes {b}, so {result}.",
                     "{a} still needs {n} mines {inside}, which also finishes {b}, so {result}.",
                     n);
  if (inference->n_needy == 1)
    return ngettext (
      "{a} still needs {n} mine {inside}, which finishes both {b} and {c}, so {result}.",
      "{a} still needs {n} mines {inside}, which finishes both {b} and {c}, so {result}.", n);

  return ngettext (
    "{a} and {b} together still need {n} mine {inside}, which also finishes {c}, so {result}.",
    "{a} and {b} together still need {n} mines {inside}, which also finishes {c}, so {result}.", n);
}

static const char *
tell_comparison (const SpClueGraph *graph, const SpInference *inference, const SpStep *step,
                 SpTerms *terms)
{
  terms->n = sp_inference_sum_needs (inference, graph, 0, inference->n_needy);
  terms->m = sp_inference_sum_needs (inference, graph, inference->n_needy, inference->n_clues);
  if (step->kind == SP_STEP_DEDUCE)
    return (terms->n > terms->m ? tell_shortfall : tell_match) (inference, terms->n);

  /* Their own cells take as many as they can. */
  terms->n += step->others->len;
  for (int i = 0; i < inference->n_needy; i++)
    terms->n -= graph->clues[inference->clues[i]].room;
  return tell_overflow (inference, terms->n);
}

static const char *
tell_bare_count (gboolean of_mines, const SpStep *step, int n)
{
  if (step->kind == SP_STEP_CONFLICT && of_mines)
    return _ ("But that makes more mines than the board has, so in fact {result}.");
  if (step->kind == SP_STEP_CONFLICT)
    return ngettext (
      "But the board still needs {n} mine and has too few cells left, so in fact {result}.",
      "But the board still needs {n} mines and has too few cells left, so in fact {result}.", n);
  if (of_mines)
    return _ ("Every mine on the board has been found, so {result}.");

  return ngettext ("{n} mine is left, and only {n} cell can hold it, so {result}.",
                   "{n} mines are left, and only {n} cells can hold them, so {result}.", n);
}

static const char *
tell_count (gboolean of_mines, const SpStep *step, int n)
{
  if (step->kind == SP_STEP_CONFLICT && n == 0)
    /* Translators: {groups} is a whole clause, such as "the ringed 2 needs 2 in the dotted cells".
     */
    return _ ("But no mine is left, and {groups}, so in fact {result}.");
  if (step->kind == SP_STEP_CONFLICT && of_mines)
    return ngettext ("But only {n} mine is left, and {groups}, so in fact {result}.",
                     "But only {n} mines are left, and {groups}, so in fact {result}.", n);
  if (step->kind == SP_STEP_CONFLICT)
    return ngettext ("But {n} mine is left, and {groups}; the other cells cannot hold the rest, so "
                     "in fact {result}.",
                     "But {n} mines are left, and {groups}; the other cells cannot hold the rest, "
                     "so in fact {result}.",
                     n);
  if (of_mines)
    return ngettext ("Only {n} mine is left, and {groups}, so {result}.",
                     "Only {n} mines are left, and {groups}, so {result}.", n);

  return ngettext (
    "{n} mine is left, and {groups}; the rest just fill the remaining cells, so {result}.",
    "{n} mines are left, and {groups}; the rest just fill the remaining cells, so {result}.", n);
}

/* "1 + 2 + 1 = 4", or only the total of one group or of very many. */
static char *
write_sum (const SpClueGraph *graph, const SpInference *inference)
{
  GString *sum = g_string_new (NULL);
  int n = inference->n_clues;

  for (int i = 0; n > 1 && n <= MOST_SUMMANDS && i < n; i++)
    g_string_append_printf (sum, "%d %s ", graph->clues[inference->clues[i]].need,
                            i < n - 1 ? "+" : "=");
  g_string_append_printf (sum, "%d", sp_inference_sum_needs (inference, graph, 0, n));
  return g_string_free (sum, FALSE);
}

static const char *
tell (const SpClueGraph *graph, const SpInference *inference, const SpStep *step, SpTerms *terms)
{
  const SpGraphClue *clue = inference->n_clues > 0 ? &graph->clues[inference->clues[0]] : NULL;

  if (step->kind == SP_STEP_SUPPOSE)
    return step->mines->len > 0 ? _ ("Suppose {mines} were a mine.")
                                : _ ("Suppose {safe} were safe.");

  if (inference->rule >= SP_RULE_LAYOUTS)
    return _ ("This proof is too long to show, but every layout of mines that fits agrees: "
              "{result}.");

  if (inference->rule == SP_RULE_WALL)
    {
      terms->pattern = inference->n_clues == 3 ? "1-2-1" : "1-2-2-1";
      return sp_recognise_hidden (graph, inference)
               ? _ ("Minus their known mines, {numbers} read {pattern}, and a 2 can share only one "
                    "mine with a 1, so {result}.")
               : _ ("{numbers} read {pattern}, and a 2 can share only one mine with a 1, so "
                    "{result}.");
    }

  if (step->uses_count || clue == NULL)
    {
      terms->n = graph->mines_left;
      return (clue == NULL ? tell_bare_count : tell_count) (inference->rule == SP_RULE_COUNT_LIMITS,
                                                            step, terms->n);
    }

  if (inference->n_clues > 1)
    return tell_comparison (graph, inference, step, terms);

  terms->m = clue->room;
  return inference->n_needy > 0
           ? tell_full (clue, step, terms)
           : tell_finished (clue, graph->position->cells[clue->cell], step, terms);
}

void
sp_proof_text_write (SpExplanation *explanation, SpStep *step, const SpClueGraph *graph,
                     const SpInference *inference)
{
  g_autofree char *sum = step->group_sizes->len > 0 ? write_sum (graph, inference) : NULL;
  SpTerms terms = { .step = step, .sum = sum };
  const char *sentence = tell (graph, inference, step, &terms);

  sp_explanation_say (explanation, graph->position, sentence, terms);
}

void
sp_proof_text_write_stock (SpExplanation *explanation, SpStep *step, const SpPosition *position)
{
  sp_explanation_say (
    explanation, position,
    _ ("To count the mines, first find the plain ones: {numbers} have no room to spare, so "
       "{result}."),
    (SpTerms){ .step = step });
}
