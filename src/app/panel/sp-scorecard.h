/* A game's figures, each with what it means, behind an expander that remembers being open. */

#pragma once

#include <adwaita.h>

#include "core/sp-metrics.h"
#include "solver/reviewing/sp-coach.h"

#define SP_TYPE_SCORECARD (sp_scorecard_get_type ())
G_DECLARE_FINAL_TYPE (SpScorecard, sp_scorecard, SP, SCORECARD, AdwBin)

/* With no @report every figure is a dash, and with no @review those of luck are. */
void sp_scorecard_show (SpScorecard *self, const SpReport *report, const SpReview *review);
