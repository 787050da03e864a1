/* The next step in a position. */

#include "solver/proving/sp-hint.h"

#include <glib/gi18n.h>

#include "solver/playing/sp-guess.h"
#include "solver/proving/sp-proof.h"
#include "solver/proving/sp-recognition.h"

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

static void
offer_guess (SpHint *hint, const SpPosition *position, SpRisks *risks)
{
  SpExplanation *explanation = &hint->explanation;
  int spot = sp_guess_choose (risks, SP_GUESS_SAFEST);
  gboolean untouched = risks->knowledge->n_unknown == sp_size_get_cells (position->size);

  hint->kind = SP_HINT_GUESS;
  hint->near = hint->guess = sp_knowledge_get_cell (risks->knowledge, spot);
  hint->risk = sp_risks_get (risks, spot);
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

  hint = g_new (SpHint, 1);
  *hint = (SpHint){ SP_HINT_DONE, SP_NO_CELL, SP_NO_CELL, 0, TRUE };
  sp_explanation_init (&hint->explanation);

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
sp_hint_free (SpHint *hint)
{
  sp_explanation_clear (&hint->explanation);
  g_free (hint);
}
