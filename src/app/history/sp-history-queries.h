/* What the statistics dialog asks of the store. sp_store_run_finish() ends each query, and gives
 * the caller its result. @id is that of an SpHistoryRow, which need no longer be there. */

#pragma once

#include "store/sp-statistics.h"
#include "store/sp-store.h"

/* Gives an SpStatistics. */
void sp_history_summarise_async (SpStore *store, SpCategory category, SpScope scope,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Gives an SpRecord, or NULL if the row has none. */
void sp_history_read_record_async (SpStore *store, gint64 id, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);

/* The same as an SpDocument, in which a game of the player's own has their name. */
void sp_history_read_document_async (SpStore *store, gint64 id, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);

/* Claims the name of the row's player as the player's own, or gives it up. Gives NULL. */
void sp_history_switch_own_async (SpStore *store, gint64 id, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data);

/* Claims @name, or disowns it, and cannot be cancelled. Gives NULL. */
void sp_history_claim_async (SpStore *store, const char *name, gboolean is_own,
                             GAsyncReadyCallback callback, gpointer user_data);

/* Gives NULL. */
void sp_history_delete_async (SpStore *store, gint64 id, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
