/* A record at any moment, for a viewer. A moment is a number of events played, from 0 to all. */

#pragma once

#include "core/sp-metrics.h"
#include "core/sp-pointer.h"

typedef struct _SpPlayback SpPlayback;

/* Plays a copy of @record through once, so that later seeks cost the same however long it is, and
 * stands at moment 0. It may be made in one thread and used in another. */
SpPlayback *sp_playback_new (const SpRecord *record);
void sp_playback_free (SpPlayback *playback);

/* As sp_game_step(). */
gboolean sp_playback_step (SpPlayback *playback, SpEvent *event);

/* The cells that the last step changed. After a seek there are none, and any may have changed. */
const SpChange *sp_playback_get_changes (const SpPlayback *playback, guint *n_changes);

void sp_playback_seek (SpPlayback *playback, guint moment);
guint sp_playback_get_moment (const SpPlayback *playback);

/* The moment when every event up to @time_ms, on the record's clock, has been played. */
guint sp_playback_find_time (const SpPlayback *playback, guint32 time_ms);

/* The moment just after the next move, or else the last moment; and the one just after the move
 * before the last that was played, or else 0. */
guint sp_playback_find_next_move (const SpPlayback *playback);
guint sp_playback_find_previous_move (const SpPlayback *playback);

SpRecord *sp_playback_get_record (const SpPlayback *playback);

/* These stay at the same addresses for the life of @playback. The state is among the metrics. */
const SpPosition *sp_playback_get_position (const SpPlayback *playback);
const SpMetrics *sp_playback_get_metrics (const SpPlayback *playback);
const SpPointer *sp_playback_get_pointer (const SpPlayback *playback);

/* Where the pointer is, in cells from the top left corner of the board. Returns FALSE if it has
 * not been seen yet. */
gboolean sp_playback_get_pointer_place (const SpPlayback *playback, double *x, double *y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPlayback, sp_playback_free)
