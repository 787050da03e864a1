/* The card with what to learn next. */

#include "app/learn/sp-learn-card.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"
#include "app/model/sp-learn-actions.h"

void
sp_learn_card_show (SpCard *card, SpLearner *learner, gboolean is_newcomer)
{
  const SpSkills *progress = sp_learner_get_progress (learner);
  SpPattern first = is_newcomer ? SP_PATTERN_NUMBERS : SP_PATTERN_1_1;
  SpPattern next = sp_skills_find_lesson (progress, first);
  SpPatterns due = sp_learner_list_due (learner);
  gboolean is_starting = is_newcomer && next < SP_PATTERN_1_1;
  g_autofree char *text = NULL;
  g_autofree char *action = NULL;

  if (due != 0 && !is_starting)
    {
      text = sp_figures_list_patterns (due);
      action = sp_learn_action_for_puzzles (due, SP_GRID_SQUARE);
      sp_card_set_text (card, _ ("Due for review"), text);
      sp_card_set_action (card, _ ("Practise"), action);
    }
  else if (next >= first && next != SP_N_PATTERNS)
    {
      action = sp_learn_action_for_lesson (next);
      if (next == SP_PATTERN_NUMBERS)
        sp_card_set_text (card, _ ("New to this?"), _ ("The first lesson takes two minutes."));
      else
        sp_card_set_text (card, _ ("Next lesson"), sp_pattern_get_title (next));
      sp_card_set_action (card, _ ("Learn"), action);
    }
  else
    {
      text = g_strdup_printf (_ ("Your rating: %.0f"), progress->rating);
      sp_card_set_text (card, _ ("Puzzles"), text);
      sp_card_set_action (card, _ ("Practise"), "win.practice");
    }
}
