/* The statistics of learning, which are the same for every board.
 *
 * Signals:
 *
 *   void chosen (SpLearningSummary *summary, const char *action)
 *     The player wants what the window's @action, a detailed name, opens. */

#pragma once

#include <gtk/gtk.h>

#include "store/sp-learning.h"

#define SP_TYPE_LEARNING_SUMMARY (sp_learning_summary_get_type ())
G_DECLARE_FINAL_TYPE (SpLearningSummary, sp_learning_summary, SP, LEARNING_SUMMARY, GtkBox)

/* Takes @report. */
void sp_learning_summary_show (SpLearningSummary *self, SpLearningReport *report);
