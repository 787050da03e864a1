/* Times and other figures as a player reads them. Each function returns a new string. */

#pragma once

#include "solver/reviewing/sp-coach.h"
#include "store/sp-history-row.h"

#define SP_NO_FIGURE "–"

/* As a clock shows it: "0:41", "1:02:03". */
char *sp_figures_format_clock (guint32 time_ms);

/* Exactly where that can matter, "41.270 s", and from 100 seconds on as "1:41.2". */
char *sp_figures_format_result (guint32 time_ms);

/* A difference between times, as one would say it: "0.4 s", "9 s", "2:05". */
char *sp_figures_format_gap (guint32 gap_ms);

/* Exactly: "41.270 s". */
char *sp_figures_format_duration (guint32 time_ms);

/* "41.270 s", or "41 s" for a score, which knows no better. */
char *sp_figures_format_time (const SpHistoryRow *row);

/* "1.85 3BV/s" */
char *sp_figures_format_rate (gint64 rate);

/* A figure as sp_history_row_get_figure() gives it: "41.270 s", or "1.853" with no unit. */
char *sp_figures_format_ranking (SpRanking ranking, gint64 value);

/* "38%", or SP_NO_FIGURE if @whole is 0. It is 0% or 100% only if that is exact. */
char *sp_figures_format_share (gint64 part, gint64 whole);

char *sp_figures_format_date (gint64 date_us);

/* "5 Mar 2026", from YYYYMMDD. */
char *sp_figures_format_day (int day);

/* "5 Mar 2026 – 9 Mar 2026", or one day if they are the same. */
char *sp_figures_format_days (int first_day, int last_day);

/* "Expert · Strict", or "Daily Board". */
char *sp_figures_format_category (SpCategory category);

/* As "38%", which is 0 or 100 only if that is certain. */
char *sp_figures_format_chance (double chance);

/* "2 wrong flags" */
char *sp_figures_count_findings (SpFindingKind kind, guint n);

/* "Step 2 of 4", for an @index of 1. */
char *sp_figures_format_step (guint index, guint n_steps);

/* The titles of @patterns, of which there must be one: the first few, and how many more. */
char *sp_figures_list_patterns (SpPatterns patterns);

/* "Strength 75%", for 0.75. */
char *sp_figures_format_strength (double strength);
