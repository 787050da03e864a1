/* Plays a record on a scene. */

#include "app/model/sp-projector.h"

/* Up to this far ahead, events are played one by one, so that the scene can animate and speak
 * them and redraw only what they change. Farther is a seek. */
#define MAX_STEPS 500

struct _SpProjector
{
  SpPlayback *playback;
  SpScene *scene;
  double time_ms;
};

static SpRecord *
get_record (const SpProjector *projector)
{
  return sp_playback_get_record (projector->playback);
}

static SpState
get_state (const SpProjector *projector)
{
  return sp_playback_get_metrics (projector->playback)->state;
}

static void
seek (SpProjector *projector, guint moment)
{
  sp_playback_seek (projector->playback, moment);
  sp_scene_show (projector->scene, sp_playback_get_position (projector->playback),
                 sp_record_get_layout (get_record (projector)), get_state (projector));
}

static void
step (SpProjector *projector)
{
  SpMove move;

  if (!sp_playback_step (projector->playback, &move.event) || !sp_event_is_move (move.event))
    return;

  move.changes = sp_playback_get_changes (projector->playback, &move.n_changes);
  sp_scene_advance (projector->scene, &move, sp_record_get_layout (get_record (projector)),
                    get_state (projector));
}

void
sp_projector_go_to_moment (SpProjector *projector, guint moment)
{
  const SpPlayback *playback = projector->playback;
  SpRecord *record = get_record (projector);
  guint now = sp_playback_get_moment (playback);

  moment = MIN (moment, sp_record_get_n_events (record));
  if (moment < now || moment > now + MAX_STEPS)
    seek (projector, moment);
  while (sp_playback_get_moment (playback) < moment)
    step (projector);

  sp_scene_show_pointer (projector->scene, sp_playback_get_pointer (playback),
                         sp_record_get_rules (record));
  projector->time_ms = moment > 0 ? sp_record_get_event (record, moment - 1).time_ms : 0;
}

void
sp_projector_go_to_time (SpProjector *projector, double time_ms)
{
  time_ms = CLAMP (time_ms, 0, sp_record_get_duration_ms (get_record (projector)));
  sp_projector_go_to_moment (projector, sp_playback_find_time (projector->playback, time_ms));
  projector->time_ms = time_ms;
}

SpProjector *
sp_projector_new (SpPlayback *playback, SpScene *scene)
{
  SpProjector *projector = g_new (SpProjector, 1);

  *projector = (SpProjector){ playback, scene };
  seek (projector, 0);
  return projector;
}

void
sp_projector_free (SpProjector *projector)
{
  sp_playback_free (projector->playback);
  g_free (projector);
}

const SpPlayback *
sp_projector_get_playback (const SpProjector *projector)
{
  return projector->playback;
}

double
sp_projector_get_time_ms (const SpProjector *projector)
{
  return projector->time_ms;
}

gboolean
sp_projector_is_at_end (const SpProjector *projector)
{
  return sp_playback_get_moment (projector->playback) ==
         sp_record_get_n_events (get_record (projector));
}
