/* What the store knows of the daily board. Whenever the session starts a daily game, this asks for
 * the streak, and whether the board is known from before.
 *
 * Signals:
 *
 *   void changed (SpDaily *daily)    the streak is known, or has changed
 *   void repeated (SpDaily *daily)   the day's try is over, so the game in hand is an ordinary one
 */

#pragma once

#include "app/model/sp-autosave.h"

#define SP_TYPE_DAILY (sp_daily_get_type ())
G_DECLARE_FINAL_TYPE (SpDaily, sp_daily, SP, DAILY, GObject)

SpDaily *sp_daily_new (SpAutosave *autosave);

/* Days in a row on which the daily board was won. */
int sp_daily_get_streak (SpDaily *self);
