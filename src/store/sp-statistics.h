/* Reads of the history. Each follows an index, and arrays of SpHistoryRow own their rows. */

#pragma once

#include "store/sp-totals.h"

#define SP_STATISTICS_N_BEST 5
#define SP_STATISTICS_N_WINS 1000

typedef enum
{
  SP_FILTER_ALL,
  SP_FILTER_WON,
  SP_FILTER_LOST,
  SP_FILTER_UNASSISTED,
  SP_FILTER_ASSISTED,
  SP_FILTER_IMPORTED,
} SpFilter;

typedef enum
{
  SP_SORT_DATE,
  SP_SORT_TIME,
  SP_SORT_RATE,
} SpSort;

/* Which games a list shows, and in what order. */
typedef struct
{
  SpCategory category;
  SpFilter filter;
  SpSort sort;
  gboolean descending;
} SpListing;

/* A ranked win, for plots. */
typedef struct
{
  gint64 date_us;
  guint32 time_ms;
  gint64 rate;
} SpWin;

/* The summary of one category. Its cost does not grow with the history. */
typedef struct
{
  GArray *categories; /* the SpTotals of the chosen one and of each that has games, if any has */
  guint chosen;
  SpTotals totals;
  GPtrArray *best; /* the fastest ranked wins; of equal times, the one recorded first leads */
  GArray *wins;    /* an SpWin for each of the latest ranked wins, oldest first */
} SpStatistics;

/* How a game stood among the best times when it entered the history. */
typedef struct
{
  gboolean is_best;
  gint64 previous_best_ms; /* -1 if there was none */
} SpStanding;

/* Returns whether to go on. */
typedef gboolean (*SpHistoryRowFunc) (const SpHistoryRow *row, gpointer user_data);

/* If @category has no size, it chooses that of the latest game. */
SpStatistics *sp_statistics_new (SpDb *db, SpCategory category);
void sp_statistics_free (SpStatistics *statistics);

/* Calls @func on every row of every category, oldest first. */
void sp_statistics_foreach (SpDb *db, SpHistoryRowFunc func, gpointer user_data);

guint sp_statistics_count (SpDb *db, SpListing listing);
GPtrArray *sp_statistics_list (SpDb *db, SpListing listing, guint first, guint n_rows);

/* The record of the fastest ranked win that has one, or NULL. */
SpRecord *sp_statistics_read_best (SpDb *db, SpCategory category);

/* NULL if there is no such row. */
SpHistoryRow *sp_statistics_read_row (SpDb *db, gint64 id);

SpStanding sp_statistics_get_standing (SpDb *db, gint64 game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpStatistics, sp_statistics_free)
