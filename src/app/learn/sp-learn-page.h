/* The page of a lesson or a set of puzzles.
 *
 * Signals:
 *
 *   void ready (SpLearnPage *page)   a set has its first puzzle, and can be shown */

#pragma once

#include "app/model/sp-learner.h"
#include "app/pages/sp-page.h"

#define SP_TYPE_LEARN_PAGE (sp_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (SpLearnPage, sp_learn_page, SP, LEARN_PAGE, SpPage)

SpPage *sp_learn_page_new_lesson (SpLearner *learner, SpPattern pattern);

/* As sp_study_start_set(). */
SpPage *sp_learn_page_new_set (SpLearner *learner, SpPatterns among, SpGrid grid);

/* Whether this is a set that has not come to its summary. */
gboolean sp_learn_page_is_amid_set (SpLearnPage *self);
