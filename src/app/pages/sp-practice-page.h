/* Drills: positions where the player once guessed needlessly, with the task of finding a safe
 * cell. One is solved only by a right first answer without help; otherwise it comes round again. */

#pragma once

#include "app/pages/sp-page.h"
#include "store/sp-store-queries.h"

#define SP_TYPE_PRACTICE_PAGE (sp_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (SpPracticePage, sp_practice_page, SP, PRACTICE_PAGE, SpPage)

/* Takes the @first drill. */
SpPage *sp_practice_page_new (SpStore *store, SpDrill *first);
