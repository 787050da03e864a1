/* The viewer's controls, for the footer of a page: they run, step and scrub a replay.
 *
 * Signals:
 *
 *   void moved (SpTransport *transport)   the replay has gone to another time */

#pragma once

#include "app/model/sp-replay-cursor.h"
#include "app/replay/sp-timeline.h"

#define SP_TYPE_TRANSPORT (sp_transport_get_type ())
G_DECLARE_FINAL_TYPE (SpTransport, sp_transport, SP, TRANSPORT, GtkBox)

SpTimeline *sp_transport_get_timeline (SpTransport *self);

/* Adds "slower" and "faster", and "pause", "previous-move" and "next-move", which must stay
 * disabled until there is a replay cursor. */
void sp_transport_add_actions (SpTransport *self, GActionMap *actions);

/* It borrows @cursor. */
void sp_transport_set_replay_cursor (SpTransport *self, SpReplayCursor *cursor);

/* At the end, it starts over. */
void sp_transport_run (SpTransport *self);
gboolean sp_transport_is_running (SpTransport *self);
void sp_transport_stop (SpTransport *self);
void sp_transport_stop_at (SpTransport *self, guint moment);
