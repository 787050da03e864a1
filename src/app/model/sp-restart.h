/* Going on to the next game without leaving the board: at a nudge in Tournament Setup, and by
 * itself after an early loss if the player wants that. */

#pragma once

#include "app/model/sp-new-game.h"
#include "app/model/sp-outcome.h"

#define SP_TYPE_RESTART (sp_restart_get_type ())
G_DECLARE_FINAL_TYPE (SpRestart, sp_restart, SP, RESTART, GObject)

/* The hand that ended a game may have another click on its way. */
#define SP_RESTART_GUARD_MS 300

SpRestart *sp_restart_new (SpSession *session, SpNewGame *new_game, SpOutcome *outcome);

/* For a middle click or Space. Returns whether that started the next game. */
gboolean sp_restart_nudge (SpRestart *self);
