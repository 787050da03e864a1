/* A game's progress over time, against that of the personal best. */

#pragma once

#include <adwaita.h>

#include "store/sp-store.h"

#define SP_TYPE_PROGRESS_PLOT (sp_progress_plot_get_type ())
G_DECLARE_FINAL_TYPE (SpProgressPlot, sp_progress_plot, SP, PROGRESS_PLOT, AdwBin)

/* Call it once. Nothing may change @record afterwards. */
void sp_progress_plot_load (SpProgressPlot *self, SpRecord *record, SpStore *store);

/* Points at a time on the game's clock. */
void sp_progress_plot_set_time (SpProgressPlot *self, guint32 time_ms);
