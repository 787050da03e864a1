/* What the store knows of the daily boards: how each day went, and whether the board of a daily
 * game is known from before. It asks only once a daily game starts or a view needs it.
 *
 * Signals:
 *
 *   void changed (SpDaily *daily)    the results, the date or the game in hand has changed
 *   void repeated (SpDaily *daily)   the day's try is over, so the game in hand is an ordinary one
 */

#pragma once

#include "app/model/sp-autosave.h"
#include "store/sp-daily-results.h"

#define SP_TYPE_DAILY (sp_daily_get_type ())
G_DECLARE_FINAL_TYPE (SpDaily, sp_daily, SP, DAILY, GObject)

/* How a day went, in one word. */
typedef enum
{
  SP_MARK_UNPLAYED,
  SP_MARK_BEGUN, /* and can be gone on with */
  SP_MARK_WON,   /* for the streak */
  SP_MARK_WON_LATE,
  SP_MARK_WON_WITH_HELP,
  SP_MARK_LOST,
  SP_N_MARKS,
} SpMark;

SpDaily *sp_daily_new (SpAutosave *autosave);

/* Has the results read if they are not yet, and "changed" emitted at each midnight. A view calls it
 * whenever the player comes back to it, since no timer runs while the computer sleeps. */
void sp_daily_keep_current (SpDaily *self);

int sp_daily_get_today (SpDaily *self);

/* The day of the game in hand, or 0 if that is no daily game. */
int sp_daily_get_day_in_hand (SpDaily *self);

/* That day if it is a past one, and otherwise today. */
int sp_daily_get_day_to_show (SpDaily *self);

/* For sp-daily-results.h. It is empty until the store has answered. */
const GArray *sp_daily_get_results (SpDaily *self);

SpMark sp_daily_get_mark (SpDaily *self, int day);

/* As it stands today. */
int sp_daily_get_streak (SpDaily *self);

/* One line on what the end of the daily game @record means for the streak. NULL for another game,
 * and until the store has its result, which "changed" tells. */
char *sp_daily_dup_outcome (SpDaily *self, const SpRecord *record);
