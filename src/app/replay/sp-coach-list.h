/* The coach's findings: a row for each kind, which is also the timeline's legend.
 *
 * Signals:
 *
 *   void kind-chosen (SpCoachList *list, SpFindingKind kind) */

#pragma once

#include <gtk/gtk.h>

#include "solver/reviewing/sp-coach.h"

#define SP_TYPE_COACH_LIST (sp_coach_list_get_type ())
G_DECLARE_FINAL_TYPE (SpCoachList, sp_coach_list, SP, COACH_LIST, GtkBox)

void sp_coach_list_show_progress (SpCoachList *self, double fraction);

/* Call one of these, once. @counts has the number of findings of each kind. */
void sp_coach_list_show_review (SpCoachList *self, const SpReview *review);
void sp_coach_list_show_counts (SpCoachList *self, const guint counts[SP_N_FINDING_KINDS]);
