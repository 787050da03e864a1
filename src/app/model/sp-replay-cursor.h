/* Plays a record on a scene: runs, steps and seeks. It is given the time that has passed, so it
 * needs no clock of its own. */

#pragma once

#include "core/sp-playback.h"
#include "picture/sp-scene.h"

typedef struct _SpReplayCursor SpReplayCursor;

/* Takes @playback, and shows it on @scene, which must outlive the cursor. */
SpReplayCursor *sp_replay_cursor_new (SpPlayback *playback, SpScene *scene);
void sp_replay_cursor_free (SpReplayCursor *cursor);

const SpPlayback *sp_replay_cursor_get_playback (const SpReplayCursor *cursor);

/* On the record's clock; it may lie between two events. */
double sp_replay_cursor_get_time_ms (const SpReplayCursor *cursor);
gboolean sp_replay_cursor_is_at_end (const SpReplayCursor *cursor);

void sp_replay_cursor_go_to_moment (SpReplayCursor *cursor, guint moment);
void sp_replay_cursor_go_to_time (SpReplayCursor *cursor, double time_ms);
