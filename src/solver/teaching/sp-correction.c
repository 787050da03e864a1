/* A correction is about one cell: a wrong mark if there is any, and otherwise the easiest that was
 * missed. */

#include "solver/teaching/sp-correction.h"

#include <glib/gi18n.h>

#include "solver/counting/sp-probabilities.h"
#include "solver/proving/sp-proof.h"
#include "solver/teaching/sp-fitting-layout.h"

static SpCorrection *
correction_new (const SpPuzzle *puzzle)
{
  SpCorrection *correction = g_new (SpCorrection, 1);

  *correction = (SpCorrection){ sp_position_copy (puzzle->position), SP_NO_CELL };
  sp_explanation_init (&correction->explanation);
  return correction;
}

static SpCorrection *
conclude (SpCorrection *correction, const SpPuzzle *puzzle, const char *sentence, SpTerms terms)
{
  correction->explanation.pattern = puzzle->pattern;
  sp_explanation_set_title (&correction->explanation, _ ("Not quite"));
  sp_explanation_say (&correction->explanation, correction->position, sentence, terms);
  return correction;
}

static void
prove (SpCorrection *correction, int cell)
{
  g_autoptr (SpRisks) risks = sp_risks_new_near (correction->position, cell, cell, NULL, NULL);

  sp_proof_explain (&correction->explanation, risks, correction->position, cell, cell,
                    SP_HINT_WHOLE_PROOF);
}

static SpCorrection *
correct_mark (const SpPuzzle *puzzle, int cell, gboolean is_flag)
{
  SpCorrection *correction = correction_new (puzzle);
  const char *sentence;

  if (is_flag)
    {
      correction->position->cells[cell] = SP_CELL_FLAG;
      correction->explanation.wrong_flag = cell;
    }
  else
    correction->red_cell = cell;

  if (sp_ints_contain (is_flag ? puzzle->solution.safe : puzzle->solution.mines, cell))
    {
      prove (correction, cell);
      sentence = is_flag ? _ ("{cell} is safe.") : _ ("{cell} is a mine.");
    }
  else
    {
      sp_fitting_layout_explain (&correction->explanation, correction->position, puzzle->layout,
                                 cell, !is_flag);
      sentence = is_flag ? _ ("{cell} may be safe.") : _ ("{cell} may be a mine.");
    }

  return conclude (correction, puzzle, sentence, (SpTerms){ .cell = cell });
}

/* Counts the @cells that are not among @others, and stores the first unless one is stored. */
static guint
find_missing (const GArray *cells, const GArray *others, int *first)
{
  guint n = 0;

  for (guint i = 0; i < cells->len; i++)
    if (!sp_ints_contain (others, sp_ints_get (cells, i)))
      {
        *first = *first == SP_NO_CELL ? sp_ints_get (cells, i) : *first;
        n++;
      }

  return n;
}

SpCorrection *
sp_correction_new_for_marks (const SpPuzzle *puzzle, const GArray *safe, const GArray *mines)
{
  const GPtrArray *steps = puzzle->solution.steps;
  g_autofree char *sentence = NULL;
  SpCorrection *correction;
  int cell = SP_NO_CELL;
  guint n_missed = 0;

  if (find_missing (safe, puzzle->solution.safe, &cell) > 0)
    return correct_mark (puzzle, cell, FALSE);
  if (find_missing (mines, puzzle->solution.mines, &cell) > 0)
    return correct_mark (puzzle, cell, TRUE);

  for (guint i = 0; i < steps->len; i++)
    {
      const SpStep *step = steps->pdata[i];

      if (step->depth == 0 && !step->is_layout)
        {
          n_missed += find_missing (step->mines, mines, &cell);
          n_missed += find_missing (step->safe, safe, &cell);
        }
    }

  if (n_missed == 0)
    return NULL;

  correction = correction_new (puzzle);
  prove (correction, cell);
  sentence = g_strdup_printf (ngettext ("You missed %u cell that can be decided.",
                                        "You missed %u cells that can be decided.", n_missed),
                              n_missed);
  return conclude (correction, puzzle, sentence, (SpTerms){ 0 });
}

static const char *
describe_choice (const SpPuzzle *puzzle, SpTerms *terms)
{
  g_autoptr (SpProbabilities) risks = sp_probabilities_new (puzzle->position, NULL, NULL);

  terms->n = puzzle->layout->cells[terms->cell];
  terms->risk = risks->cells[terms->cell];
  if (puzzle->task == SP_TASK_NUMBER)
    return ngettext ("{others} touches {n} mine.", "{others} touches {n} mines.", terms->n);
  if (puzzle->task == SP_TASK_TOSS)
    return _ ("{others} is not one of the two.");

  terms->best = risks->cells[sp_ints_get (puzzle->safest, 0)];
  return _ ("{others} has a risk of {risk}, and the safest only {best}.");
}

SpCorrection *
sp_correction_new_for_choice (const SpPuzzle *puzzle, int cell)
{
  SpTerms terms = { .cell = cell };
  SpCorrection *correction;
  const char *sentence;

  if (sp_ints_contain (puzzle->targets, cell))
    return NULL;

  correction = correction_new (puzzle);
  if (puzzle->task == SP_TASK_UNFLAG)
    {
      prove (correction, cell);
      sentence = _ ("That flag is right.");
    }
  else if (puzzle->task == SP_TASK_CHORD)
    sentence = _ ("A chord opens nothing there. The number must have all its flags, and a covered "
                  "cell beside it.");
  else
    {
      g_array_append_val (correction->explanation.others, cell);
      sentence = describe_choice (puzzle, &terms);
    }

  return conclude (correction, puzzle, sentence, terms);
}

void
sp_correction_free (SpCorrection *correction)
{
  sp_position_unref (correction->position);
  sp_explanation_clear (&correction->explanation);
  g_free (correction);
}
