/* The words of a race and of the pace bar. Each is a new string of plain text, never markup. */

#pragma once

#include "core/sp-metrics.h"
#include "core/sp-pace.h"

/* "The ghost won in 41.270 s", of the replay @rival with its @pace; and a line with any name. */
char *sp_race_text_dup_rival (const SpRecord *rival, const SpPace *pace);

/* "1.2 s ahead", for a game with @n_open cells open at @time_ms. */
char *sp_race_text_dup_lead (const SpPace *pace, int n_open, guint32 time_ms);

/* One sentence on how @game, which is over and has @metrics, compares with a replay's @pace. */
char *sp_race_text_dup_outcome (const SpPace *pace, const SpGame *game, const SpMetrics *metrics);
