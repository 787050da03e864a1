/* The words for each step of a hint. */

#pragma once

#include "app/pages/sp-page.h"

/* Has the panel of @page show the hint, and returns FALSE if there is none. */
gboolean sp_hint_message_show (SpPage *page);

/* Where to look, for a screen reader. There must be a hint. */
char *sp_hint_message_dup_speech (SpAdvisor *advisor, SpSize size);

/* What the numbers of the probability overlay mean. */
SpMessage sp_hint_message_for_probabilities (SpAdvisor *advisor);
