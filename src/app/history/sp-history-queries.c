/* What the statistics dialog asks of the store. The static functions run in the store's thread. */

#include "app/history/sp-history-queries.h"

#include "store/sp-history.h"

static gpointer
summarise (SpDb *db, gpointer category)
{
  return sp_statistics_new (db, *(SpCategory *) category);
}

void
sp_history_summarise_async (SpStore *store, SpCategory category, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, summarise, g_free,
                                    (GDestroyNotify) sp_statistics_free };

  sp_store_run_async (store, &type, g_memdup2 (&category, sizeof category), cancellable, callback,
                      user_data);
}

static gpointer
read_record (SpDb *db, gpointer id)
{
  g_autoptr (SpHistoryRow) row = sp_statistics_read_row (db, *(gint64 *) id);

  return row != NULL ? sp_games_read (db, row->game) : NULL;
}

void
sp_history_read_record_async (SpStore *store, gint64 id, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, read_record, g_free,
                                    (GDestroyNotify) sp_record_unref };

  sp_store_run_async (store, &type, g_memdup2 (&id, sizeof id), cancellable, callback, user_data);
}

static gpointer
switch_own (SpDb *db, gpointer id)
{
  g_autoptr (SpHistoryRow) row = sp_statistics_read_row (db, *(gint64 *) id);

  if (row != NULL)
    sp_history_set_own_name (db, row->player, !row->own);
  return NULL;
}

void
sp_history_switch_own_async (SpStore *store, gint64 id, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_WRITE, switch_own, g_free };

  sp_store_run_async (store, &type, g_memdup2 (&id, sizeof id), cancellable, callback, user_data);
}

static gpointer
delete_row (SpDb *db, gpointer id)
{
  g_autoptr (SpHistoryRow) row = sp_statistics_read_row (db, *(gint64 *) id);

  if (row != NULL)
    sp_history_delete (db, row);
  return NULL;
}

void
sp_history_delete_async (SpStore *store, gint64 id, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_WRITE, delete_row, g_free };

  sp_store_run_async (store, &type, g_memdup2 (&id, sizeof id), cancellable, callback, user_data);
}
