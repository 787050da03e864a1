/* "Watch the Solver": the automatic player makes the moves of the live game, slowly enough to
 * follow. It stops when the game ends, is paused, left or replaced.
 *
 * Properties: "running" (boolean). */

#pragma once

#include "app/model/sp-session.h"

#define SP_TYPE_AUTOPILOT (sp_autopilot_get_type ())
G_DECLARE_FINAL_TYPE (SpAutopilot, sp_autopilot, SP, AUTOPILOT, GObject)

SpAutopilot *sp_autopilot_new (SpSession *session, SpScene *scene);

gboolean sp_autopilot_get_running (SpAutopilot *self);
void sp_autopilot_stop (SpAutopilot *self);
