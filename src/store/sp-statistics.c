/* Reads of the history. */

#include "store/sp-statistics.h"

#include "store/sp-games.h"

static const char *const conditions[] = {
  [SP_FILTER_ALL] = "TRUE",          [SP_FILTER_WON] = "won",
  [SP_FILTER_LOST] = "NOT won",      [SP_FILTER_UNASSISTED] = "NOT assisted",
  [SP_FILTER_ASSISTED] = "assisted", [SP_FILTER_IMPORTED] = "imported",
};

static const char *const sort_columns[] = {
  [SP_SORT_DATE] = "date_us",
  [SP_SORT_TIME] = "time_ms",
  [SP_SORT_RATE] = "rate",
};

static GPtrArray *
list_rows (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_history_row_unref);

  while (sp_db_step (db, query))
    g_ptr_array_add (rows, sp_history_row_read (query));

  return rows;
}

static SpHistoryRow *
read_row (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);

  return sp_db_step (db, query) ? sp_history_row_read (query) : NULL;
}

void
sp_statistics_foreach (SpDb *db, SpHistoryRowFunc func, gpointer user_data)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db, SP_HISTORY_SELECT "ORDER BY date_us, history.id", SP_NO_ARGS);

  while (sp_db_step (db, query))
    {
      g_autoptr (SpHistoryRow) row = sp_history_row_read (query);

      if (!func (row, user_data))
        return;
    }
}

guint
sp_statistics_count (SpDb *db, SpListing listing)
{
  g_autofree char *sql = NULL;

  if (listing.filter == SP_FILTER_ALL)
    return sp_totals_get (db, listing.category).n_games;

  sql = g_strconcat ("SELECT count(*) FROM history WHERE category = ? AND ",
                     conditions[listing.filter], NULL);
  return sp_db_get (db, sql, SP_ARGS ({ sp_totals_find_category (db, listing.category) }));
}

GPtrArray *
sp_statistics_list (SpDb *db, SpListing listing, guint first, guint n_rows)
{
  gint64 category = sp_totals_find_category (db, listing.category);
  const char *column = sort_columns[listing.sort];
  const char *way = listing.descending ? "DESC" : "ASC";

  /* The inner query skips rows within the index, without reading them. */
  g_autofree char *sql = g_strdup_printf (
    SP_HISTORY_SELECT "WHERE history.id IN (SELECT id FROM history WHERE category = ? AND %s"
                      "  ORDER BY %s %s, id %s LIMIT ? OFFSET ?) ORDER BY %s %s, history.id %s",
    conditions[listing.filter], column, way, way, column, way, way);

  return list_rows (db, sql, SP_ARGS ({ category }, { n_rows }, { first }));
}

static GArray *
list_wins (SpDb *db, gint64 category)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db,
                 "SELECT date_us, time_ms, rate FROM history WHERE category = ? AND ranked "
                 "ORDER BY date_us DESC, id DESC LIMIT ?",
                 SP_ARGS ({ category }, { SP_STATISTICS_N_WINS }));
  GArray *wins = g_array_new (FALSE, FALSE, sizeof (SpWin));
  guint first = SP_STATISTICS_N_WINS;

  /* The rows come newest first, so fill from the end. */
  g_array_set_size (wins, SP_STATISTICS_N_WINS);
  while (sp_db_step (db, query))
    g_array_index (wins, SpWin, --first) =
      (SpWin){ sqlite3_column_int64 (query, 0), sqlite3_column_int64 (query, 1),
               sqlite3_column_int64 (query, 2) };

  return g_array_remove_range (wins, 0, first);
}

static gboolean
choose (SpStatistics *statistics, SpCategory category)
{
  for (guint i = 0; i < statistics->categories->len; i++)
    if (sp_category_equal (g_array_index (statistics->categories, SpTotals, i).category, category))
      {
        statistics->chosen = i;
        statistics->totals = g_array_index (statistics->categories, SpTotals, i);
        return TRUE;
      }

  return FALSE;
}

SpStatistics *
sp_statistics_new (SpDb *db, SpCategory category)
{
  SpStatistics *statistics = g_new0 (SpStatistics, 1);
  gint64 id;

  statistics->categories = sp_totals_list (db);
  if (category.size.width == 0)
    {
      g_autoptr (SpHistoryRow) latest =
        read_row (db, SP_HISTORY_SELECT "ORDER BY history.id DESC", SP_NO_ARGS);

      if (latest != NULL)
        category = latest->category;
    }

  if (!choose (statistics, category))
    {
      statistics->totals.category = category;
      if (statistics->categories->len > 0)
        g_array_prepend_val (statistics->categories, statistics->totals);
    }

  id = sp_totals_find_category (db, statistics->totals.category);
  statistics->wins = list_wins (db, id);
  statistics->best = list_rows (
    db, SP_HISTORY_SELECT "WHERE category = ? AND ranked ORDER BY time_ms, history.id LIMIT ?",
    SP_ARGS ({ id }, { SP_STATISTICS_N_BEST }));
  return statistics;
}

void
sp_statistics_free (SpStatistics *statistics)
{
  g_array_unref (statistics->categories);
  g_ptr_array_unref (statistics->best);
  g_array_unref (statistics->wins);
  g_free (statistics);
}

SpRecord *
sp_statistics_read_best (SpDb *db, SpCategory category)
{
  gint64 id = sp_totals_find_category (db, category);
  gint64 game = sp_db_get (
    db, "SELECT game FROM history WHERE category = ? AND ranked AND game ORDER BY time_ms, id",
    SP_ARGS ({ id }));

  return sp_games_read (db, game);
}

SpHistoryRow *
sp_statistics_read_row (SpDb *db, gint64 id)
{
  return read_row (db, SP_HISTORY_SELECT "WHERE history.id = ?", SP_ARGS ({ id }));
}

SpStanding
sp_statistics_get_standing (SpDb *db, gint64 game)
{
  g_autoptr (SpHistoryRow) row =
    read_row (db, SP_HISTORY_SELECT "WHERE game = ?", SP_ARGS ({ game }));
  SpStanding standing = { .previous_best_ms = -1 };
  gint64 category;

  if (row == NULL)
    return standing;

  category = sp_totals_find_category (db, row->category);
  standing.previous_best_ms =
    sp_db_get (db,
               "SELECT coalesce(min(time_ms), -1) FROM history INDEXED BY ranked_by_time "
               "WHERE category = ? AND ranked AND id < ?",
               SP_ARGS ({ category }, { row->id }));
  standing.is_best = sp_history_row_is_ranked (row) &&
                     (standing.previous_best_ms < 0 || row->time_ms < standing.previous_best_ms);
  return standing;
}
