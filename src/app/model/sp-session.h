/* A game being played. It owns the record, times what the player does, lays the mines at the first
 * open and keeps a scene up to date. It saves nothing: an SpAutosave may observe it.
 *
 * Each SpSwitch is also a boolean property: "paused", "clock-stopped", "show-mines", "flag-mode".
 *
 * Signals:
 *
 *   void started (SpSession *session)        another game has taken the place of the last
 *   void changed (SpSession *session)        the board, the aids or the search for a layout changed
 *   void ended (SpSession *session)          a move has won or lost the game
 *   void ticked (SpSession *session)         the clock shows another second
 *   void start-missed (SpSession *session)   a click beside the marked start was not played
 *   void returned (SpSession *session)       the player is back from another page or a dialog
 *   void progressed (SpSession *session)     there is something to save: an event, the clock or a
 *                                            switch. Of a new record, it comes before the others.
 */

#pragma once

#include "app/model/sp-job.h"
#include "app/model/sp-time-source.h"
#include "picture/sp-scene.h"
#include "solver/generating/sp-bbbv-range.h"

#define SP_TYPE_SESSION (sp_session_get_type ())
G_DECLARE_FINAL_TYPE (SpSession, sp_session, SP, SESSION, GObject)

/* All are off in a new game. Stored games hold these values. */
typedef enum
{
  SP_SWITCH_PAUSED = 1,
  SP_SWITCH_CLOCK_STOPPED,
  SP_SWITCH_SHOW_MINES,
  SP_SWITCH_FLAG_MODE, /* the pointer's opens flag, and its flags open */
  SP_N_SWITCHES,
} SpSwitch;

/* It has no game until one is started. */
SpSession *sp_session_new (SpScene *scene, SpTimeSource time);
SpScene *sp_session_get_scene (SpSession *self);
const SpTimeSource *sp_session_get_time_source (SpSession *self);

/* Goes on with @record from its last event. @switches has a bit for each SpSwitch that is on. */
void sp_session_start (SpSession *self, SpRecord *record, guint32 clock_ms, guint switches);

/* Has this game's mines, which are not laid yet, laid and redrawn from @seed. */
void sp_session_set_seed (SpSession *self, guint64 seed);

/* Has them laid with a 3BV in @range, which makes the board a known one. Once they are laid it does
 * nothing. */
void sp_session_set_range (SpSession *self, SpBbbvRange range);
SpBbbvRange sp_session_get_range (SpSession *self);

/* Takes effect only before the first open. */
void sp_session_set_rules (SpSession *self, SpRules rules);

/* Plays a move, or feeds a pointer event to the pointer machine; either is dated now. While the
 * game is paused, a click only resumes it. */
void sp_session_input (SpSession *self, SpEvent event);

/* From now on each move is first put to @filter, and is played only if that returns TRUE. */
typedef gboolean (*SpMoveFilter) (gpointer owner, SpEvent move);
void sp_session_set_move_filter (SpSession *self, SpMoveFilter filter, gpointer owner);

/* Whether a button has just gone down, so that a move is likely to follow. A frame that is drawn
 * now would keep the move's waiting for its turn. */
gboolean sp_session_expects_move (SpSession *self);

/* Has the scene show the game again, after it was lent to something else. So does any move. */
void sp_session_show (SpSession *self);

void sp_session_note_aid (SpSession *self, SpAid aid);
void sp_session_set_time_to_beat (SpSession *self, SpTimeToBeat time_to_beat);

const SpGame *sp_session_get_game (SpSession *self);
SpRecord *sp_session_get_record (SpSession *self);
guint32 sp_session_get_time_ms (SpSession *self);
gboolean sp_session_is_clock_running (SpSession *self);

/* A copy of the record for a file, which ends at the time on the clock. */
SpRecord *sp_session_dup_record (SpSession *self);

/* Only a game in mid-play can be paused. */
gboolean sp_session_get_switch (SpSession *self, SpSwitch id);
void sp_session_set_switch (SpSession *self, SpSwitch id, gboolean on);
guint sp_session_get_switches (SpSession *self);

/* While another page or a dialog has the player, the game is paused. It resumes when they are back,
 * unless they had paused it themselves. */
gboolean sp_session_is_away (SpSession *self);
void sp_session_set_away (SpSession *self, gboolean away);

/* The search for a no-guess layout or a range of 3BV, while there is one. Moves are ignored
 * meanwhile. */
SpJob *sp_session_get_search (SpSession *self);
void sp_session_cancel_search (SpSession *self);

/* Whether a move waits for the referee of Fair or Strict. Input is queued meanwhile. */
gboolean sp_session_is_judging (SpSession *self);

/* Why the last search gave up, or NULL. */
const char *sp_session_get_search_failure (SpSession *self);
