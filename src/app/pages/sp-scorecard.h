/* A game's figures: the few that matter, and the rest on request. */

#pragma once

#include <gtk/gtk.h>

#include "core/sp-metrics.h"

#define SP_TYPE_SCORECARD (sp_scorecard_get_type ())
G_DECLARE_FINAL_TYPE (SpScorecard, sp_scorecard, SP, SCORECARD, GtkBox)

/* With NULL, every figure is a dash. */
void sp_scorecard_show (SpScorecard *self, const SpReport *report);
