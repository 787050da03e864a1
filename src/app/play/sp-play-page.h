/* The game itself. */

#pragma once

#include "app/model/sp-learner.h"
#include "app/model/sp-new-game.h"
#include "app/pages/sp-page.h"

#define SP_TYPE_PLAY_PAGE (sp_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SpPlayPage, sp_play_page, SP, PLAY_PAGE, SpPage)

/* It shows the game that @store holds, or else a new one. */
SpPlayPage *sp_play_page_new (SpStore *store);

SpSession *sp_play_page_get_session (SpPlayPage *self);
SpAutosave *sp_play_page_get_autosave (SpPlayPage *self);
SpLearner *sp_play_page_get_learner (SpPlayPage *self);

void sp_play_page_start (SpPlayPage *self, SpStart start);
