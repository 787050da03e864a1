/* What a window asks the store about past games: each is a read or write of another module, run as
 * a query. */

#include "store/sp-store-queries.h"

#include "store/sp-statistics.h"

static gpointer
note_known (SpDb *db, gpointer layout)
{
  sp_games_note_known (db, layout);
  return NULL;
}

void
sp_store_note_known (SpStore *self, SpLayout *layout)
{
  static const SpQueryType type = { SP_DB_WRITE, note_known, (GDestroyNotify) sp_layout_unref };

  sp_store_run_async (self, &type, sp_layout_ref (layout), NULL, NULL, NULL);
}

static gpointer
get_daily_past (SpDb *db, gpointer record)
{
  int day = sp_record_get_info (record)->daily;
  g_autoptr (GArray) results = sp_daily_log_read (db);
  gboolean is_known =
    sp_games_is_known (db, sp_record_get_layout (record)) || sp_daily_log_is_spent (db, day);

  if (sp_state_is_over (sp_daily_results_get (results, day).state))
    return GINT_TO_POINTER (SP_DAILY_TRIED);

  return GINT_TO_POINTER (is_known ? SP_DAILY_KNOWN : SP_DAILY_UNSEEN);
}

void
sp_store_get_daily_past_async (SpStore *self, const SpRecord *record, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, get_daily_past, (GDestroyNotify) sp_record_unref };

  sp_store_run_async (self, &type, sp_record_copy (record, 0), cancellable, callback, user_data);
}

SpDailyPast
sp_store_get_daily_past_finish (SpStore *self, GAsyncResult *result, GError **error)
{
  return GPOINTER_TO_INT (sp_store_run_finish (self, result, error));
}

static gpointer
load_best (SpDb *db, gpointer category)
{
  return sp_statistics_read_best (db, *(SpCategory *) category);
}

void
sp_store_load_best_async (SpStore *self, SpCategory category, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, load_best, g_free,
                                    (GDestroyNotify) sp_record_unref };

  sp_store_run_async (self, &type, g_memdup2 (&category, sizeof category), cancellable, callback,
                      user_data);
}

SpRecord *
sp_store_load_best_finish (SpStore *self, GAsyncResult *result, GError **error)
{
  return sp_store_run_finish (self, result, error);
}

static gpointer
read_daily (SpDb *db, gpointer unused)
{
  return sp_daily_log_read (db);
}

void
sp_store_read_daily_async (SpStore *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, read_daily, NULL, (GDestroyNotify) g_array_unref };

  sp_store_run_async (self, &type, NULL, cancellable, callback, user_data);
}

GArray *
sp_store_read_daily_finish (SpStore *self, GAsyncResult *result, GError **error)
{
  return sp_store_run_finish (self, result, error);
}
