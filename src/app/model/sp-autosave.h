/* Observes a session and has the store keep its games: the current one, and those that
 * sp-kept-games.h says can be gone back to. */

#pragma once

#include "app/model/sp-session.h"
#include "store/sp-store.h"

#define SP_TYPE_AUTOSAVE (sp_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SpAutosave, sp_autosave, SP, AUTOSAVE, GObject)

/* Reads the kept games, and so waits for the disk. @session must have no game yet. */
SpAutosave *sp_autosave_new (SpSession *session, SpStore *store);

SpSession *sp_autosave_get_session (SpAutosave *self);
SpStore *sp_autosave_get_store (SpAutosave *self);

/* The SpKeptGames, for the functions of sp-kept-games.h. */
const GArray *sp_autosave_get_games (SpAutosave *self);

/* The player is to be shown @layout or @position, either of which may be NULL. Each unfinished game
 * on that board is assisted from here on, and so is a daily board that is yet to be tried. */
void sp_autosave_note_shown (SpAutosave *self, SpLayout *layout, const SpPosition *position);

/* The try at the board of @record has ended, so @record is a daily game no longer. Returns FALSE,
 * and does nothing, unless it is kept and unfinished. */
gboolean sp_autosave_note_repeat (SpAutosave *self, SpRecord *record);

/* Saves the clock, and waits for the disk. Returns FALSE if a game could not be saved. */
gboolean sp_autosave_flush (SpAutosave *self);
