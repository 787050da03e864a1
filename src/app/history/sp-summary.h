/* The first page of the statistics: totals, records, best times, plots and the causes of losses. */

#pragma once

#include <gtk/gtk.h>

#include "store/sp-statistics.h"

#define SP_TYPE_SUMMARY (sp_summary_get_type ())
G_DECLARE_FINAL_TYPE (SpSummary, sp_summary, SP, SUMMARY, GtkBox)

void sp_summary_show (SpSummary *self, const SpStatistics *statistics);
