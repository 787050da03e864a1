/* The store as a window uses it: the games in play are saved, and questions about past games
 * are answered, on threads of the store's own. Use it from the thread that made it.
 *
 * Signals:
 *
 *   void recorded (SpStore *store, SpRecord *record, const SpStanding *standing)
 *     The game of @record (the pointer given to sp_store_save()) has entered the history, which
 *     happens once, at its first end.
 *
 *   void measured (SpStore *store, double progress)
 *     More of the older games have their new figures; all have if @progress is 1.
 *
 *   void fault (SpStore *store, const char *message)
 *     Something cannot be saved or read: show @message, and play on. A lasting fault is told once,
 *     and saving resumes by itself when it can. */

#pragma once

#include <gio/gio.h>

#include "store/sp-games.h"
#include "store/sp-standing.h"

#define SP_TYPE_STORE (sp_store_get_type ())
G_DECLARE_FINAL_TYPE (SpStore, sp_store, SP, STORE, GObject)

/* Runs in a transaction, on another thread. */
typedef gpointer (*SpQueryFunc) (SpDb *db, gpointer data);

typedef struct
{
  SpDbAccess access;
  SpQueryFunc func;
  GDestroyNotify free_data; /* either may be NULL */
  GDestroyNotify free_result;

  /* Optional: runs first, in transactions of its own. If it fails, the query still runs. */
  gboolean (*prepare) (SpDb *db, gpointer data, GCancellable *closing, GError **error);
} SpQueryType;

/* @path is the database, or NULL for the one in the user's data folder. Does not touch the disk. */
SpStore *sp_store_new (const char *path);
const char *sp_store_get_path (SpStore *self);

/* An SpKeptGame for each kept game, by turn; the array owns their records. It waits for the disk,
 * so it is for launch, before the first sp_store_save(). Its cost does not grow with the history.
 */
GArray *sp_store_load (SpStore *self);

/* Runs sp_measuring_step() between the queries, until nothing is left or it meets a fault. */
void sp_store_measure_older_games (SpStore *self);

/* Keeps @record, and saves what has been added to it (events, layout, info) with @bookmark. Cheap
 * enough to call after every event; the disk has it within 200 ms.
 *
 * Save a record before the move that ends it: one that arrives with an end behind it does not enter
 * the history. */
void sp_store_save (SpStore *self, SpRecord *record, SpBookmark bookmark);

/* Keeps @record, which was loaded or saved, no longer. If it has ended it stays in the history.
 * Otherwise it is deleted, and counted as dropped if sp_credit_judge() says so. */
void sp_store_release (SpStore *self, SpRecord *record);

/* Waits until the saves so far are on disk. Returns FALSE if a fault prevents that. */
gboolean sp_store_flush (SpStore *self);

/* Runs a query on @data, which it takes. Queries run in order, and see every earlier save. @type
 * must outlive it. A write is made even if it is cancelled. sp-store-queries.h has the queries that
 * the main window needs. */
void sp_store_run_async (SpStore *self, const SpQueryType *type, gpointer data,
                         GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);

/* Returns its result, or NULL with @error set. A fault is also told by the signal. */
gpointer sp_store_run_finish (SpStore *self, GAsyncResult *result, GError **error);
