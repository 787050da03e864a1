/* Running totals for each category, kept so that statistics cost the same for any length of
 * history. */

#pragma once

#include "store/sp-history-row.h"

typedef struct
{
  SpCategory category;
  gint64 n_games;

  /* Of the games played here. Archives keep mostly wins, so imports would flatter these. */
  gint64 n_played; /* those with a row */
  gint64 n_dropped;
  gint64 n_won;
  gint64 n_assisted;
  gint64 streak;
  gint64 best_streak;
  gint64 n_lost[SP_N_VERDICTS]; /* those with no verdict are not kept */

  /* Of the ranked wins, and of those among them that have a rate. */
  gint64 n_ranked;
  gint64 sum_time_ms;
  gint64 n_rated;
  gint64 sum_rate;
} SpTotals;

/* These count in the next game, and games that were dropped. */
void sp_totals_count_row (SpTotals *totals, const SpHistoryRow *row);
void sp_totals_count_drops (SpTotals *totals, gint64 n_drops);

/* The number that history rows know @category by, or 0 if it has never had a game. */
gint64 sp_totals_find_category (SpDb *db, SpCategory category);

/* The same, giving it one if need be. */
gint64 sp_totals_make_category (SpDb *db, SpCategory category);

/* Counts in the latest game, and returns the number of its category. */
gint64 sp_totals_add (SpDb *db, const SpHistoryRow *row);

/* Games that were dropped since the last one ended wait here for the next to end, whose row takes
 * them. The last function returns how many those are, and leaves none. */
int sp_totals_get_drops (SpDb *db, SpCategory category);
void sp_totals_add_drops (SpDb *db, SpCategory category, int n_drops);
int sp_totals_take_drops (SpDb *db, SpCategory category);

/* Counts afresh, after rows of @category have been changed or deleted. */
void sp_totals_recount (SpDb *db, SpCategory category);
void sp_totals_recount_all (SpDb *db);

SpTotals sp_totals_get (SpDb *db, SpCategory category);

/* The SpTotals of every category that has games, the smallest board first. */
GArray *sp_totals_list (SpDb *db);
