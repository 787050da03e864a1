/* What the strip says during a game, while there is no notice or hint. */

#pragma once

#include "app/model/sp-advisor.h"
#include "app/model/sp-autopilot.h"
#include "app/model/sp-daily.h"
#include "app/pages/sp-strip.h"

void sp_play_message_show (SpAutosave *autosave, SpDaily *daily, SpAutopilot *autopilot,
                           SpAdvisor *advisor, SpStrip *strip);

/* Names the cheats that are on, or else what sets the game apart from an ordinary one. */
void sp_play_message_set_badge (SpSession *session, SpStrip *strip);
