/* A replay's scrubber, with the coach's findings above it.
 *
 * Signals:
 *
 *   void scrubbed (SpTimeline *timeline, double time_ms)
 *   void finding-chosen (SpTimeline *timeline, const SpFinding *finding) */

#pragma once

#include <gtk/gtk.h>

#include "solver/reviewing/sp-coach.h"

#define SP_TYPE_TIMELINE (sp_timeline_get_type ())
G_DECLARE_FINAL_TYPE (SpTimeline, sp_timeline, SP, TIMELINE, GtkBox)

void sp_timeline_set_duration (SpTimeline *self, guint32 duration_ms);
void sp_timeline_set_time (SpTimeline *self, double time_ms);

/* It borrows @review. */
void sp_timeline_set_review (SpTimeline *self, const SpReview *review);
