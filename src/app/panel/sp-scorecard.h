/* A game's figures, each with what it means, behind an expander that remembers being open. */

#pragma once

#include <adwaita.h>

#include "core/sp-metrics.h"

#define SP_TYPE_SCORECARD (sp_scorecard_get_type ())
G_DECLARE_FINAL_TYPE (SpScorecard, sp_scorecard, SP, SCORECARD, AdwBin)

/* With NULL, every figure is a dash. */
void sp_scorecard_show (SpScorecard *self, const SpReport *report);
