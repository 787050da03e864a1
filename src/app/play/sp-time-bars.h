/* The times of the last wins as bars, with the latest picked out. */

#pragma once

#include <gtk/gtk.h>

#include "store/sp-recent.h"

#define SP_TYPE_TIME_BARS (sp_time_bars_get_type ())
G_DECLARE_FINAL_TYPE (SpTimeBars, sp_time_bars, SP, TIME_BARS, GtkBox)

void sp_time_bars_show (SpTimeBars *self, const SpRecent *earlier, guint32 latest_ms);
