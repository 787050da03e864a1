/* Plays a record on a scene: runs, steps and seeks. It is given the time that has passed, so it
 * needs no clock of its own. */

#pragma once

#include "core/sp-playback.h"
#include "picture/sp-scene.h"

typedef struct _SpProjector SpProjector;

/* Takes @playback, and shows it on @scene, which must outlive the projector. */
SpProjector *sp_projector_new (SpPlayback *playback, SpScene *scene);
void sp_projector_free (SpProjector *projector);

const SpPlayback *sp_projector_get_playback (const SpProjector *projector);

/* On the record's clock; it may lie between two events. */
double sp_projector_get_time_ms (const SpProjector *projector);
gboolean sp_projector_is_at_end (const SpProjector *projector);

void sp_projector_go_to_moment (SpProjector *projector, guint moment);
void sp_projector_go_to_time (SpProjector *projector, double time_ms);
