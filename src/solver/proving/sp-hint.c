/* The next step in a position. */

#include "solver/proving/sp-hint.h"

#include <glib/gi18n.h>

#include "solver/proving/sp-guess-text.h"
#include "solver/proving/sp-proof.h"
#include "solver/proving/sp-recognition.h"
#include "solver/refereeing/sp-pockets.h"

static SpHint *
hint_new (void)
{
  SpHint *hint = g_new (SpHint, 1);

  *hint = (SpHint){ SP_HINT_DONE, SP_NO_CELL, SP_NO_CELL, 0, SP_NOT_SEARCHED, TRUE };
  sp_explanation_init (&hint->explanation);
  return hint;
}

static void
teach (SpHint *hint, const SpPosition *position)
{
  SpExplanation *explanation = &hint->explanation;
  guint n_safe = explanation->safe->len;
  int decided = g_array_index (n_safe > 0 ? explanation->safe : explanation->mines, int, 0);

  hint->kind = n_safe > 0 ? SP_HINT_SAFE : SP_HINT_MINES;
  hint->near = explanation->n_ringed > 0 ? g_array_index (explanation->because, int, 0) : decided;
  if (n_safe == 0 || position->cells[decided] != SP_CELL_FLAG)
    return;

  hint->kind = SP_HINT_WRONG_FLAG;
  sp_explanation_set_title (explanation, ngettext ("A wrong flag", "Wrong flags", n_safe));
  sp_explanation_say (
    explanation, position,
    ngettext ("A flag stands on a safe cell.", "Some flags stand on safe cells.", n_safe),
    (SpTerms){ 0 });
}

static int
find_safest (const SpRisks *risks)
{
  const SpKnowledge *knowledge = risks->knowledge;
  double lowest = sp_risks_get_lowest (risks);
  int spot = knowledge->first;

  while (knowledge->state[spot] != SP_SPOT_UNKNOWN || sp_risks_get (risks, spot) > lowest)
    spot++;

  return sp_knowledge_get_cell (knowledge, spot);
}

static void
offer_guess (SpHint *hint, const SpPosition *position, SpRisks *risks)
{
  SpExplanation *explanation = &hint->explanation;
  SpGuess best = sp_guess_find_best (risks);
  gboolean is_safest = best.risk - sp_risks_get_lowest (risks) <= SP_NOTABLY_BETTER;
  gboolean untouched = risks->knowledge->n_unknown == sp_size_get_cells (position->size);

  hint->kind = SP_HINT_GUESS;
  hint->near = hint->guess = best.cell;
  hint->risk = best.risk;
  hint->win = best.win;
  hint->exact = risks->exact;
  g_array_append_val (explanation->others, hint->guess);
  explanation->pattern = untouched ? SP_PATTERN_NUMBERS : sp_recognise_guess (risks, hint->guess);

  sp_explanation_set_title (explanation, untouched ? _ ("The first move") : _ ("Time to guess"));
  sp_explanation_say (explanation, position,
                      untouched     ? _ ("No number is open yet, so there is nothing to go by.")
                      : hint->exact ? _ ("No cell can be proven safe.")
                                    : _ ("This position is too hard to work out in full, and no "
                                         "safe cell was found."),
                      (SpTerms){ 0 });
  sp_explanation_say (explanation, position,
                      untouched     ? _ ("{others} is a good place to start.")
                      : hint->exact ? _ ("{others} is the best guess, with a risk of {risk}.")
                                    : _ ("{others} looks best, with a risk of about {risk}."),
                      (SpTerms){ .risk = hint->risk });
  if (!untouched && hint->exact)
    sp_guess_text_recommend (explanation, position, best,
                             is_safest ? best : sp_guess_judge (risks, find_safest (risks)).own);
}

SpHint *
sp_hint_new (const SpPosition *position, int last_move, SpHintStyle style,
             GCancellable *cancellable, GError **error)
{
  g_autoptr (SpRisks) risks =
    sp_risks_new_near (position, last_move, SP_NO_CELL, cancellable, error);
  g_autoptr (SpHint) hint = NULL;

  if (risks == NULL)
    return NULL;

  hint = hint_new ();
  if (sp_proof_explain (&hint->explanation, risks, position, last_move, SP_NO_CELL, style))
    teach (hint, position);
  else if (sp_risks_get_lowest (risks) < 1)
    offer_guess (hint, position, risks);
  else
    {
      hint->explanation.pattern = SP_PATTERN_LAST_MINES;
      sp_explanation_set_title (&hint->explanation, _ ("Nothing left to open"));
      sp_explanation_say (&hint->explanation, position, _ ("Every unopened cell is a mine."),
                          (SpTerms){ 0 });
    }

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&hint);
}

void
sp_hint_compare (SpHint *hint, const SpPosition *position, int cell, GCancellable *cancellable)
{
  g_autoptr (SpRisks) risks = NULL;

  if (hint->kind != SP_HINT_GUESS || hint->is_free || !hint->exact || cell == hint->guess)
    return;

  risks = sp_risks_new_near (position, SP_NO_CELL, SP_NO_CELL, cancellable, NULL);
  if (risks != NULL &&
      !sp_risk_is_certain (sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, cell))))
    sp_guess_text_compare (&hint->explanation, position, sp_guess_judge (risks, cell).own);
}

/* Fair and Strict */

static SpHint *
recall (const SpPosition *position, int cell)
{
  SpHint *hint = hint_new ();
  SpExplanation *explanation = &hint->explanation;
  SpStep *step = sp_explanation_add_step (explanation, SP_STEP_DEDUCE, 0);

  hint->kind = SP_HINT_SAFE;
  hint->near = cell;
  g_array_append_val (step->safe, cell);
  g_array_append_val (explanation->safe, cell);
  explanation->pattern = SP_PATTERN_NUMBERS;
  sp_explanation_set_title (explanation, _ ("A cell that you have seen"));
  sp_explanation_say (explanation, position, _ ("{safe} is safe, as it was open before an undo."),
                      (SpTerms){ step });
  sp_explanation_join_text (explanation);
  return hint;
}

static SpHint *
offer_free_guess (const SpPosition *position, int cell, double risk, SpPattern pattern,
                  const char *reason)
{
  SpHint *hint = hint_new ();
  SpExplanation *explanation = &hint->explanation;

  hint->kind = SP_HINT_GUESS;
  hint->near = hint->guess = cell;
  hint->risk = risk;
  hint->is_free = TRUE;
  g_array_append_val (explanation->others, cell);
  explanation->pattern = pattern;
  sp_explanation_set_title (explanation, _ ("A free guess"));
  sp_explanation_say (explanation, position, reason, (SpTerms){ 0 });
  sp_explanation_say (explanation, position, _ ("{others} will be safe if you open it."),
                      (SpTerms){ 0 });
  return hint;
}

/* Returns NULL unless a sealed pocket lies beside @last_move, and a cell elsewhere is safe. */
static SpHint *
offer_pocket (const SpPosition *position, int last_move, GCancellable *cancellable)
{
  g_autoptr (SpRisks) risks =
    sp_risks_new_near (position, SP_NO_CELL, SP_NO_CELL, cancellable, NULL);
  int around[8];
  int n = risks != NULL ? sp_size_get_neighbours (position->size, last_move, around) : 0;
  int safest = SP_NO_CELL;

  while (n-- > 0 && safest == SP_NO_CELL)
    sp_pockets_judge (risks, &around[n], 1, &safest);
  if (safest == SP_NO_CELL)
    return NULL;

  return offer_free_guess (
    position, safest, sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, safest)),
    sp_recognise_guess (risks, safest),
    _ ("No move elsewhere can ever help with these cells, so you may guess among them now."));
}

static gboolean
has_number (const SpPosition *position)
{
  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    if (sp_cell_is_number (position->cells[cell]))
      return TRUE;

  return FALSE;
}

SpHint *
sp_hint_new_fair (const SpPosition *position, int last_move, int undone, SpHintStyle style,
                  GCancellable *cancellable, GError **error)
{
  g_autoptr (SpHint) hint = sp_hint_new (position, last_move, style, cancellable, error);
  SpHint *in_pocket = NULL;

  if (hint == NULL)
    return NULL;
  if (hint->kind == SP_HINT_GUESS && undone != SP_NO_CELL)
    return recall (position, undone);
  if (hint->kind == SP_HINT_GUESS && hint->exact && has_number (position))
    return offer_free_guess (
      position, hint->guess, hint->risk, hint->explanation.pattern,
      _ ("No cell can be proven safe, so you may open any that is not a provable mine."));

  if (hint->kind == SP_HINT_SAFE && style == SP_HINT_ONE_STEP && last_move != SP_NO_CELL &&
      undone == SP_NO_CELL)
    in_pocket = offer_pocket (position, last_move, cancellable);

  return in_pocket != NULL ? in_pocket : g_steal_pointer (&hint);
}

void
sp_hint_free (SpHint *hint)
{
  sp_explanation_clear (&hint->explanation);
  g_free (hint);
}
