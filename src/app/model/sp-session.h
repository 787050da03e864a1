/* The live game. It owns the record, times what the player does, lays the mines at the first open,
 * keeps a scene up to date and has the store save it all.
 *
 * Each SpSwitch is also a boolean property: "paused", "clock-stopped", "show-mines", "flag-mode".
 *
 * Signals:
 *
 *   void started (SpSession *session)   another game has taken the place of the last
 *   void changed (SpSession *session)   the board, the aids or the search for a layout changed
 *   void ended (SpSession *session)     a move has won or lost the game
 *   void ticked (SpSession *session)    the clock shows another second */

#pragma once

#include "app/model/sp-job.h"
#include "picture/sp-scene.h"
#include "store/sp-store.h"

#define SP_TYPE_SESSION (sp_session_get_type ())
G_DECLARE_FINAL_TYPE (SpSession, sp_session, SP, SESSION, GObject)

/* All are off in a new game. */
typedef enum
{
  SP_SWITCH_PAUSED = 1,
  SP_SWITCH_CLOCK_STOPPED,
  SP_SWITCH_SHOW_MINES,
  SP_SWITCH_FLAG_MODE, /* the pointer's opens flag, and its flags open */
  SP_N_SWITCHES,
} SpSwitch;

/* It has no game until one is started. */
SpSession *sp_session_new (SpScene *scene, SpStore *store);

/* Goes on with @record from its last event. A game in mid-play is set aside for
 * sp_session_go_back(). */
void sp_session_start (SpSession *self, SpRecord *record, guint32 clock_ms);

/* Goes on with the game in the store and returns TRUE, unless there is none or it is over. */
gboolean sp_session_resume (SpSession *self);

/* @seed may be NULL. A game from a seed is assisted. */
void sp_session_start_new (SpSession *self, SpSize size, SpRules rules, const guint64 *seed);

/* The unfinished game that was set aside, or NULL. */
const SpRecord *sp_session_get_abandoned (SpSession *self);
void sp_session_go_back (SpSession *self);

/* Takes effect only before the first open. */
void sp_session_set_rules (SpSession *self, SpRules rules);

/* Plays a move, or feeds a pointer event to the pointer machine; either is dated now. While the
 * game is paused, a click only resumes it. */
void sp_session_input (SpSession *self, SpEvent event);

void sp_session_note_aid (SpSession *self, SpAid aid);

/* The player is to be shown @layout or @position, either of which may be NULL, beside the game.
 * If that is of this game's board, the game is assisted. */
void sp_session_note_study (SpSession *self, const SpLayout *layout, const SpPosition *position);

/* Saves the clock, and waits for the disk. Returns FALSE if the game could not be saved. */
gboolean sp_session_flush (SpSession *self);

const SpGame *sp_session_get_game (SpSession *self);
SpRecord *sp_session_get_record (SpSession *self);
guint32 sp_session_get_time_ms (SpSession *self);

/* Only a game in mid-play can be paused. */
gboolean sp_session_get_switch (SpSession *self, SpSwitch id);
void sp_session_set_switch (SpSession *self, SpSwitch id, gboolean on);

/* The search for a no-guess layout, while there is one. Moves are ignored meanwhile. */
SpJob *sp_session_get_search (SpSession *self);
void sp_session_cancel_search (SpSession *self);

/* Why the last search gave up, or NULL. */
const char *sp_session_get_search_failure (SpSession *self);
