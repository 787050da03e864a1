/* What the strip says during a game, while there is no notice or hint. */

#pragma once

#include "app/model/sp-advisor.h"
#include "app/model/sp-autopilot.h"
#include "app/model/sp-daily.h"
#include "app/pages/sp-strip.h"

void sp_play_message_show (SpAutosave *autosave, SpDaily *daily, SpAutopilot *autopilot,
                           SpAdvisor *advisor, SpStrip *strip);

/* @sentence, and then the daily streak if there is one. */
char *sp_play_message_dup_with_streak (SpDaily *daily, const char *sentence);

/* That the first cell may hold a mine, while it may; otherwise NULL. */
const char *sp_play_message_get_warning (SpSession *session);

/* Names the cheats that are on, or else what sets the game apart from an ordinary one. */
void sp_play_message_set_badge (SpSession *session, SpStrip *strip);
