/* The words for each step of a hint. The proof's own come from the solver. */

#include "app/pages/sp-hint-message.h"

#include <glib/gi18n.h>

#include "app/pages/sp-page-proof.h"

static const char *
get_teaser (const SpHint *hint)
{
  if (hint->kind == SP_HINT_MINES)
    return _ ("There is a mine to flag");
  if (hint->kind == SP_HINT_GUESS)
    return hint->is_free ? _ ("A guess is free now") : _ ("You will have to guess");

  return hint->kind == SP_HINT_WRONG_FLAG ? _ ("A flag is wrong") : _ ("There is a safe cell");
}

static const char *
get_direction (const SpHint *hint)
{
  if (hint->kind != SP_HINT_GUESS)
    return _ ("Look at the marked area, and try to find it yourself.");

  return hint->is_free ? _ ("The marked area has a cell that you may open without risk.")
                       : _ ("The best guess is in the marked area.");
}

static const char *
get_move_label (const SpHint *hint, gboolean can_move)
{
  if (!can_move || hint->kind == SP_HINT_DONE)
    return NULL;
  if (hint->kind == SP_HINT_MINES)
    return C_ ("hint button", "Flag");

  return hint->kind == SP_HINT_GUESS ? C_ ("hint button", "Guess") : C_ ("hint button", "Open");
}

static void
show_proof (SpPage *page, const SpHint *hint)
{
  const char *move = get_move_label (hint, SP_PAGE_GET_CLASS (page)->plays_hints);
  SpMessage message = { .buttons = { { _ ("Done"), "game.close-hint" } } };

  if (move != NULL)
    message =
      (SpMessage){ .buttons = { { move, "game.hint", TRUE }, { _ ("Close"), "game.close-hint" } } };
  sp_page_proof_show (page, message, "game.close-hint");
}

gboolean
sp_hint_message_show (SpPage *page)
{
  SpAdvisor *advisor = sp_page_get_advisor (page);
  const SpHint *hint = sp_advisor_get_hint (advisor);
  const char *problem = sp_advisor_get_problem (advisor);
  SpHintStep step = sp_advisor_get_step (advisor);
  SpMessage message = { 0 };

  if (step == SP_HINT_STEP_PROOF)
    {
      show_proof (page, hint);
      return TRUE;
    }

  if (step == SP_HINT_STEP_THINKING)
    message = (SpMessage){ _ ("Looking for a hint"), .is_busy = TRUE };
  else if (step == SP_HINT_STEP_WHERE)
    message =
      (SpMessage){ get_teaser (hint),
                   get_direction (hint),
                   { { _ ("Show Why"), "game.hint", TRUE }, { _ ("Close"), "game.close-hint" } } };
  else if (problem != NULL)
    message = (SpMessage){ _ ("Nothing can be worked out"), problem, .is_problem = TRUE };
  else
    return FALSE;

  sp_panel_show (sp_page_layout_get_panel (SP_PAGE_LAYOUT (page)), &message);
  return TRUE;
}

char *
sp_hint_message_dup_speech (SpAdvisor *advisor, SpSize size)
{
  const SpHint *hint = sp_advisor_get_hint (advisor);

  /* Translators: spoken; %s is a sentence such as "There is a safe cell". */
  return g_strdup_printf (_ ("%s. Look near row %d, column %d."), get_teaser (hint),
                          hint->near / size.width + 1, hint->near % size.width + 1);
}

SpMessage
sp_hint_message_for_probabilities (SpAdvisor *advisor)
{
  if (sp_advisor_is_counting (advisor))
    return (SpMessage){ _ ("Working out the chances"), .is_busy = TRUE };

  return (SpMessage){
    _ ("The chance of a mine, in percent"),
    sp_advisor_is_estimating (advisor) ? _ ("This position is too tangled to count, so these are "
                                            "estimates. Only 0 and 100 are certain.")
                                       : _ ("Each figure is exact, counted from the open numbers "
                                            "and the number of mines. 0 is safe."),
  };
}
