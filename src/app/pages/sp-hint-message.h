/* The words for each step of a hint. */

#pragma once

#include "app/model/sp-advisor.h"
#include "app/panel/sp-panel.h"

/* Shows the present step, and returns FALSE if there is none. With @can_move, its last button
 * offers the move. */
gboolean sp_hint_message_show (SpAdvisor *advisor, gboolean can_move, SpPanel *panel);

/* The same for a screen reader, with the cells named in words. There must be a hint. */
char *sp_hint_message_dup_speech (SpAdvisor *advisor, SpSize size);

/* What the numbers of the probability overlay mean. */
SpMessage sp_hint_message_for_probabilities (SpAdvisor *advisor);
