/* The keys that start a game: New Game's, the three levels', and Space on a finished board. */

#pragma once

#include "app/model/sp-restart.h"
#include "app/pages/sp-page.h"

/* They work wherever in @page the focus is. @page must keep @restart. */
void sp_restart_keys_add (SpPage *page, SpRestart *restart);
