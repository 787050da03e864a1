/* The game menu's button, which names the game in hand. The menu has the sizes, the mode, and the
 * ways to the daily board and to unfinished games. */

#pragma once

#include <adwaita.h>

#include "app/model/sp-daily.h"
#include "app/pages/sp-page.h"

#define SP_TYPE_GAME_MENU (sp_game_menu_get_type ())
G_DECLARE_FINAL_TYPE (SpGameMenu, sp_game_menu, SP, GAME_MENU, AdwBin)

/* Call it once. It adds the actions "size" and "mode" to @page, with "no-guess" and
 * "no-guess-level", which only change the preferences. */
void sp_game_menu_follow (SpGameMenu *self, SpPage *page, SpAutosave *autosave, SpDaily *daily);
