/* The race against a rival: a replay, or the time of a challenge. Any game on the rival's board
 * that starts as the rival's did is a race, for as long as some kept game is on that board. A file
 * beside the database keeps the rival from one launch to the next. There is one at most.
 *
 * Signals:
 *
 *   void changed (SpRace *race)   a race began or was stopped, or its ghost is ready */

#pragma once

#include "app/model/sp-autosave.h"
#include "core/sp-pace.h"
#include "core/sp-playback.h"

#define SP_TYPE_RACE (sp_race_get_type ())
G_DECLARE_FINAL_TYPE (SpRace, sp_race, SP, RACE, GObject)

/* Its session must have a game before the main loop runs. */
SpRace *sp_race_new (SpAutosave *autosave);

/* Makes a race of the game in hand, which is on the board of @replay. */
void sp_race_begin (SpRace *self, const SpRecord *replay);

/* The same for a challenge. Its ghost has no pointer, and keeps an even pace. */
void sp_race_begin_challenge (SpRace *self);

void sp_race_stop (SpRace *self);

/* Each of these is NULL unless the game in hand is a race. The pace takes a moment to come,
 * and the rival must not be changed. */
SpRecord *sp_race_get_rival (SpRace *self);
const SpPace *sp_race_get_pace (SpRace *self);

/* The rival's game, brought to the time on the clock. NULL too before the first open, and in a
 * challenge. */
const SpPlayback *sp_race_move_ghost (SpRace *self);
