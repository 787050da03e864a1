/* Walks a page through the explanation that its scene shows, be it a hint's, a verdict's or the
 * coach's: in the panel, on the board and aloud. */

#pragma once

#include "app/pages/sp-page.h"

/* Adds "previous-step" and "next-step", and keeps them enabled as the scene allows. */
void sp_page_proof_add_actions (SpPage *self);
void sp_page_proof_enable_actions (SpPage *self);

/* Call it once the scene has the explanation: it scrolls to its step, and speaks that after any
 * @preface. The cursor goes to @cell, or to what the step decides if that is SP_NO_CELL. */
void sp_page_proof_present (SpPage *self, int cell, const char *preface);

/* Goes to the next step, and returns FALSE if there is none. */
gboolean sp_page_proof_go_on (SpPage *self);

/* Shows @message, with the explanation's title and words. A proof of several steps has its own
 * view and buttons, and only its last step offers the first of @message's. @close_action puts the
 * explanation away. */
void sp_page_proof_show (SpPage *self, SpMessage message, const char *close_action);

/* Shows @message with a link to the lesson on @pattern, as the above does. */
void sp_page_show_with_lesson (SpPage *self, SpMessage message, SpPattern pattern);
