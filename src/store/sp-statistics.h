/* Reads of the history. Each follows an index, and arrays of SpHistoryRow own their rows. */

#pragma once

#include "store/sp-digests.h"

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
  SpScope scope;
} SpListing;

/* The summary of one category. */
typedef struct
{
  GArray *categories; /* the SpTotals of the chosen one and of each that has games, if any has */
  guint chosen;
  gboolean has_games; /* the chosen one, even if none is in the scope */
  double measured;    /* as sp_measuring_get_progress() */

  SpDigest *digest;
  GPtrArray *best; /* the rows of its fastest wins */
} SpStatistics;

/* Returns whether to go on. */
typedef gboolean (*SpHistoryRowFunc) (const SpHistoryRow *row, gpointer user_data);

/* If @category has no size, it chooses that of the latest game. Call the first before the second,
 * outside a transaction, to keep the cost from growing with the history. */
gboolean sp_statistics_prepare (SpDb *db, SpCategory category, SpScope scope, GError **error);
SpStatistics *sp_statistics_new (SpDb *db, SpCategory category, SpScope scope);
void sp_statistics_free (SpStatistics *statistics);

/* Calls @func on the rows of every category, oldest first. */
void sp_statistics_foreach (SpDb *db, SpScope scope, SpHistoryRowFunc func, gpointer user_data);

guint sp_statistics_count (SpDb *db, SpListing listing);
GPtrArray *sp_statistics_list (SpDb *db, SpListing listing, guint first, guint n_rows);

/* The id of each row, as gint64, in no order. */
GArray *sp_statistics_list_ids (SpDb *db, SpListing listing);

/* The record of the fastest ranked win that has one, or NULL. */
SpRecord *sp_statistics_read_best (SpDb *db, SpCategory category);

/* NULL if there is no such row. */
SpHistoryRow *sp_statistics_read_row (SpDb *db, gint64 id);
SpHistoryRow *sp_statistics_read_row_of_game (SpDb *db, gint64 game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpStatistics, sp_statistics_free)
