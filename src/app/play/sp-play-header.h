/* The game's header bar: the game menu, the counters, the tools and the main menu. */

#pragma once

#include <adwaita.h>

#include "app/model/sp-daily.h"
#include "app/pages/sp-page.h"

#define SP_TYPE_PLAY_HEADER (sp_play_header_get_type ())
G_DECLARE_FINAL_TYPE (SpPlayHeader, sp_play_header, SP, PLAY_HEADER, AdwBin)

/* Call it once, before the first game starts. */
void sp_play_header_follow (SpPlayHeader *self, SpPage *page, SpAutosave *autosave, SpDaily *daily);
