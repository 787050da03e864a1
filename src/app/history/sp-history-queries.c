/* What the statistics dialog asks of the store. The static functions run in the store's thread. */

#include "app/history/sp-history-queries.h"

#include "app/model/sp-settings.h"
#include "formats/sp-game-files.h"
#include "store/sp-history.h"

typedef struct
{
  SpCategory category;
  SpScope scope;
} Subject;

static gboolean
prepare_summary (SpDb *db, gpointer data, GCancellable *closing, GError **error)
{
  const Subject *subject = data;

  return sp_statistics_prepare (db, subject->category, subject->scope, error);
}

static gpointer
summarise (SpDb *db, gpointer data)
{
  const Subject *subject = data;

  return sp_statistics_new (db, subject->category, subject->scope);
}

void
sp_history_summarise_async (SpStore *store, SpCategory category, SpScope scope,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, summarise, g_free,
                                    (GDestroyNotify) sp_statistics_free, prepare_summary };
  Subject subject = { category, scope };

  sp_store_run_async (store, &type, g_memdup2 (&subject, sizeof subject), cancellable, callback,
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

typedef struct
{
  gint64 id;
  char *own_name;
} Signing;

static void
signing_free (gpointer data)
{
  g_free (((Signing *) data)->own_name);
  g_free (data);
}

static gpointer
read_signed (SpDb *db, gpointer data)
{
  const Signing *signing = data;
  g_autoptr (SpHistoryRow) row = sp_statistics_read_row (db, signing->id);
  g_autoptr (SpRecord) record = row != NULL ? sp_games_read (db, row->game) : NULL;

  return record != NULL ? sp_game_file_sign (record, row->own ? signing->own_name : NULL) : NULL;
}

void
sp_history_read_document_async (SpStore *store, gint64 id, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, read_signed, signing_free,
                                    (GDestroyNotify) sp_document_free };
  Signing signing = { id, sp_settings_dup_player_name () };

  sp_store_run_async (store, &type, g_memdup2 (&signing, sizeof signing), cancellable, callback,
                      user_data);
}

static gpointer
switch_own (SpDb *db, gpointer id)
{
  g_autoptr (SpHistoryRow) row = sp_statistics_read_row (db, *(gint64 *) id);

  if (row != NULL)
    sp_history_set_own_names (db, (const char *[]){ row->player != NULL ? row->player : "", NULL },
                              !row->own);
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
claim (SpDb *db, gpointer name)
{
  sp_history_set_own_names (db, (const char *[]){ name, NULL }, TRUE);
  return NULL;
}

static gpointer
disown (SpDb *db, gpointer name)
{
  sp_history_set_own_names (db, (const char *[]){ name, NULL }, FALSE);
  return NULL;
}

void
sp_history_claim_async (SpStore *store, const char *name, gboolean is_own,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType claiming = { SP_DB_WRITE, claim, g_free };
  static const SpQueryType disowning = { SP_DB_WRITE, disown, g_free };

  sp_store_run_async (store, is_own ? &claiming : &disowning, g_strdup (name), NULL, callback,
                      user_data);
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
