/* Plays a record on a scene. */

#include "app/model/sp-replay-cursor.h"

/* Up to this far ahead, events are played one by one, so that the scene can animate and speak
 * them and redraw only what they change. Farther is a seek. */
#define MAX_STEPS 500

struct _SpReplayCursor
{
  SpPlayback *playback;
  SpScene *scene;
  double time_ms;
};

static SpRecord *
get_record (const SpReplayCursor *cursor)
{
  return sp_playback_get_record (cursor->playback);
}

static SpState
get_state (const SpReplayCursor *cursor)
{
  return sp_playback_get_metrics (cursor->playback)->state;
}

static void
seek (SpReplayCursor *cursor, guint moment)
{
  sp_playback_seek (cursor->playback, moment);
  sp_scene_show (cursor->scene, sp_playback_get_position (cursor->playback),
                 sp_record_get_layout (get_record (cursor)), get_state (cursor));
}

static void
step (SpReplayCursor *cursor)
{
  const SpChange *changes;
  guint n_changes;
  SpEvent event;
  SpMove move;

  if (!sp_playback_step (cursor->playback, &event) || !sp_event_is_move (event))
    return;

  changes = sp_playback_get_changes (cursor->playback, &n_changes);
  move = sp_move_describe (event, changes, n_changes, sp_playback_get_position (cursor->playback),
                           get_state (cursor));
  sp_scene_advance (cursor->scene, &move, sp_record_get_layout (get_record (cursor)),
                    get_state (cursor));
}

void
sp_replay_cursor_go_to_moment (SpReplayCursor *cursor, guint moment)
{
  const SpPlayback *playback = cursor->playback;
  SpRecord *record = get_record (cursor);
  guint now = sp_playback_get_moment (playback);

  moment = MIN (moment, sp_record_get_n_events (record));
  if (moment < now || moment > now + MAX_STEPS)
    seek (cursor, moment);
  while (sp_playback_get_moment (playback) < moment)
    step (cursor);

  sp_scene_show_pointer (cursor->scene, sp_playback_get_pointer (playback),
                         sp_record_get_rules (record));
  cursor->time_ms = moment > 0 ? sp_record_get_event (record, moment - 1).time_ms : 0;
}

void
sp_replay_cursor_go_to_time (SpReplayCursor *cursor, double time_ms)
{
  time_ms = CLAMP (time_ms, 0, sp_record_get_duration_ms (get_record (cursor)));
  sp_replay_cursor_go_to_moment (cursor, sp_playback_find_time (cursor->playback, time_ms));
  cursor->time_ms = time_ms;
}

SpReplayCursor *
sp_replay_cursor_new (SpPlayback *playback, SpScene *scene)
{
  SpReplayCursor *cursor = g_new (SpReplayCursor, 1);

  *cursor = (SpReplayCursor){ playback, scene };
  seek (cursor, 0);
  return cursor;
}

void
sp_replay_cursor_free (SpReplayCursor *cursor)
{
  sp_playback_free (cursor->playback);
  g_free (cursor);
}

const SpPlayback *
sp_replay_cursor_get_playback (const SpReplayCursor *cursor)
{
  return cursor->playback;
}

double
sp_replay_cursor_get_time_ms (const SpReplayCursor *cursor)
{
  return cursor->time_ms;
}

gboolean
sp_replay_cursor_is_at_end (const SpReplayCursor *cursor)
{
  return sp_playback_get_moment (cursor->playback) == sp_record_get_n_events (get_record (cursor));
}
