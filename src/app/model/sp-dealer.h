/* Chooses the board of each game from the preferences, and applies a changed preference to a game
 * that has not begun.
 *
 * Signals:
 *
 *   void changed (SpDealer *dealer)   the daily streak is known, or has changed */

#pragma once

#include "app/model/sp-session.h"

#define SP_TYPE_DEALER (sp_dealer_get_type ())
G_DECLARE_FINAL_TYPE (SpDealer, sp_dealer, SP, DEALER, GObject)

SpDealer *sp_dealer_new (SpSession *session, SpStore *store);

/* Adds "new", "retry", "daily", "go-back", and for the search for a no-guess board
 * "cancel-search", "fewer-mines" and "ordinary-board". The caller enables "retry" only once the
 * game has started, and "go-back" only while there is a game to go back to. */
void sp_dealer_add_actions (SpDealer *self, GActionMap *actions);

/* At launch: the stored game if it is still to be finished, or else a new one. */
void sp_dealer_deal_first (SpDealer *self);
void sp_dealer_deal_new (SpDealer *self);

/* A new game of @size, which lasts for those that follow. */
void sp_dealer_deal_size (SpDealer *self, SpSize size);

/* Days in a row on which the daily board was won. */
int sp_dealer_get_streak (SpDealer *self);
