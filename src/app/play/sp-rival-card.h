/* The card of what the game in hand is played against: a replay, a friend's time, or the player's
 * best. It has the pace bar, and is on show only while there is one of them. */

#pragma once

#include "app/common/sp-card.h"
#include "app/model/sp-race.h"

#define SP_TYPE_RIVAL_CARD (sp_rival_card_get_type ())
G_DECLARE_FINAL_TYPE (SpRivalCard, sp_rival_card, SP, RIVAL_CARD, SpCard)

/* It borrows both. */
SpRivalCard *sp_rival_card_new (SpAutosave *autosave, SpRace *race);

/* Call it after the game has changed. */
void sp_rival_card_update (SpRivalCard *self);
