/* The panel's card with what to learn next: a lesson, a review or puzzles. */

#pragma once

#include "app/common/sp-card.h"
#include "app/model/sp-learner.h"

/* Fills in @card. To one who is no newcomer it offers no lesson of the first chapter. */
void sp_learn_card_show (SpCard *card, SpLearner *learner, gboolean is_newcomer);
