/* The panel's view of a game that has not ended. Before the first open it has cards that lead
 * elsewhere; in play, only what holds still, and a pace bar that the player has asked for.
 *
 * Signals:
 *
 *   void changed (SpBoardView *view)   it has news, and is to be updated */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-daily.h"
#include "app/model/sp-learner.h"
#include "app/model/sp-race.h"

#define SP_TYPE_BOARD_VIEW (sp_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SpBoardView, sp_board_view, SP, BOARD_VIEW, GtkBox)

/* It borrows them all. */
SpBoardView *sp_board_view_new (SpAutosave *autosave, SpDaily *daily, SpLearner *learner,
                                SpRace *race);

void sp_board_view_update (SpBoardView *self);

/* Whether the player is known to have won few games, and is in no race or Tournament Setup. */
gboolean sp_board_view_is_for_newcomer (SpBoardView *self);
