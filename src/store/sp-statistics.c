/* Reads of the history. */

#include "store/sp-statistics.h"

#include "store/sp-games.h"
#include "store/sp-measuring.h"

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

static SpHistoryRow *
read_row (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);

  return sp_db_step (db, query) ? sp_history_row_read (query) : NULL;
}

void
sp_statistics_foreach (SpDb *db, SpScope scope, SpHistoryRowFunc func, gpointer user_data)
{
  g_autofree char *condition = sp_scope_to_sql (scope);
  g_autofree char *sql =
    g_strdup_printf (SP_HISTORY_SELECT "WHERE %s ORDER BY date_us, history.id", condition);
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, SP_NO_ARGS);

  while (sp_db_step (db, query))
    {
      g_autoptr (SpHistoryRow) row = sp_history_row_read (query);

      if (!func (row, user_data))
        return;
    }
}

/* Selects @columns from the rows of @listing, in no order. */
static char *
select_listed (SpDb *db, const char *columns, SpListing listing)
{
  g_autofree char *in_scope = sp_scope_to_sql (listing.scope);

  return g_strdup_printf (
    "SELECT %s FROM history WHERE category = %" G_GINT64_FORMAT " AND %s AND %s", columns,
    sp_totals_find_category (db, listing.category), conditions[listing.filter], in_scope);
}

guint
sp_statistics_count (SpDb *db, SpListing listing)
{
  g_autofree char *sql = NULL;

  if (listing.filter == SP_FILTER_ALL && sp_scope_equal (listing.scope, (SpScope){ 0 }))
    return sp_totals_get (db, listing.category).n_games;

  sql = select_listed (db, "count(*)", listing);
  return sp_db_get (db, sql, SP_NO_ARGS);
}

GPtrArray *
sp_statistics_list (SpDb *db, SpListing listing, guint first, guint n_rows)
{
  g_autofree char *ids = select_listed (db, "id", listing);
  const char *column = sort_columns[listing.sort];
  const char *way = listing.descending ? "DESC" : "ASC";

  /* The inner query skips rows within the index, without reading them. */
  g_autofree char *sql =
    g_strdup_printf (SP_HISTORY_SELECT "WHERE history.id IN (%s ORDER BY %s %s, id %s"
                                       "  LIMIT ? OFFSET ?) ORDER BY %s %s, history.id %s",
                     ids, column, way, way, column, way, way);

  return sp_history_row_list (db, sql, SP_ARGS ({ n_rows }, { first }));
}

GArray *
sp_statistics_list_ids (SpDb *db, SpListing listing)
{
  g_autofree char *sql = select_listed (db, "id", listing);

  return sp_db_list (db, sql, SP_NO_ARGS);
}

static SpCategory
or_latest (SpDb *db, SpCategory category)
{
  g_autoptr (SpHistoryRow) latest =
    category.size.width == 0
      ? read_row (db, SP_HISTORY_SELECT "ORDER BY history.id DESC", SP_NO_ARGS)
      : NULL;

  return latest != NULL ? latest->category : category;
}

gboolean
sp_statistics_prepare (SpDb *db, SpCategory category, SpScope scope, GError **error)
{
  sp_db_begin (db, SP_DB_READ);
  category = or_latest (db, category);
  return sp_db_commit (db, error) && sp_digests_update (db, category, scope, error);
}

static void
list_categories (SpDb *db, SpStatistics *statistics, SpCategory chosen)
{
  statistics->categories = sp_totals_list (db);
  for (guint i = 0; i < statistics->categories->len; i++)
    if (sp_category_equal (g_array_index (statistics->categories, SpTotals, i).category, chosen))
      {
        statistics->chosen = i;
        statistics->has_games = TRUE;
      }

  if (!statistics->has_games && statistics->categories->len > 0)
    g_array_prepend_vals (statistics->categories, &(SpTotals){ chosen }, 1);
}

SpStatistics *
sp_statistics_new (SpDb *db, SpCategory category, SpScope scope)
{
  SpStatistics *statistics = g_new0 (SpStatistics, 1);

  category = or_latest (db, category);
  list_categories (db, statistics, category);
  statistics->measured = sp_measuring_get_progress (db);
  statistics->digest = sp_digests_read (db, category, scope);
  statistics->best = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_history_row_unref);
  for (int i = 0; i < SP_N_FASTEST; i++)
    {
      SpHistoryRow *row = sp_statistics_read_row (db, statistics->digest->figures.fastest[i].row);

      if (row != NULL)
        g_ptr_array_add (statistics->best, row);
    }

  return statistics;
}

void
sp_statistics_free (SpStatistics *statistics)
{
  g_array_unref (statistics->categories);
  sp_digest_free (statistics->digest);
  g_ptr_array_unref (statistics->best);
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

SpHistoryRow *
sp_statistics_read_row_of_game (SpDb *db, gint64 game)
{
  return read_row (db, SP_HISTORY_SELECT "WHERE game = ?", SP_ARGS ({ game }));
}
