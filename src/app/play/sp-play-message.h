/* What the panel says of a game that has not ended, while there is no hint. */

#pragma once

#include "app/model/sp-advisor.h"
#include "app/model/sp-autopilot.h"
#include "app/panel/sp-panel.h"
#include "app/play/sp-board-view.h"

/* @panel holds @view. */
void sp_play_message_show (SpSession *session, SpAutopilot *autopilot, SpAdvisor *advisor,
                           SpBoardView *view, SpPanel *panel);

/* That the first cell may hold a mine, while it may; otherwise NULL. */
const char *sp_play_message_get_warning (SpSession *session);

/* Names the cheats that are on, or else says that the game is assisted. */
void sp_play_message_set_badge (SpSession *session, SpPanel *panel);

/* Whether a game of Fair or Strict is going on as Classic. */
gboolean sp_play_message_has_turned_classic (SpSession *session);
