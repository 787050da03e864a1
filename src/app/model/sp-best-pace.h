/* The pace of the player's best time in the category in play, while "show-pace" is on.
 *
 * Signals:
 *
 *   void changed (SpBestPace *best) */

#pragma once

#include "app/model/sp-autosave.h"
#include "core/sp-pace.h"

#define SP_TYPE_BEST_PACE (sp_best_pace_get_type ())
G_DECLARE_FINAL_TYPE (SpBestPace, sp_best_pace, SP, BEST_PACE, GObject)

/* The session of @autosave must have a game. */
SpBestPace *sp_best_pace_new (SpAutosave *autosave);

/* NULL if it is off, if no best time has a replay, and until that has been read. */
const SpPace *sp_best_pace_get (SpBestPace *self);
