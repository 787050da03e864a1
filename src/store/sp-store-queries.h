/* What a window asks the store about past games. Each answer comes from another thread and takes
 * account of every earlier call. A fault is told by the store's signal, so @error may be NULL:
 * the answer is then that of an empty history. */

#pragma once

#include "core/sp-credit.h"
#include "store/sp-daily-log.h"
#include "store/sp-store.h"

/* Notes that the player has been shown @layout, in case it is a daily board. */
void sp_store_note_known (SpStore *self, SpLayout *layout);

typedef enum
{
  SP_DAILY_UNSEEN,
  SP_DAILY_KNOWN, /* it was shown, or played in a game that is kept no longer */
  SP_DAILY_TRIED, /* its day's first try has ended */
} SpDailyPast;

/* What has happened to the board of @record, which is a daily game that is kept. */
void sp_store_get_daily_past_async (SpStore *self, const SpRecord *record,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer user_data);
SpDailyPast sp_store_get_daily_past_finish (SpStore *self, GAsyncResult *result, GError **error);

/* The record of the player's best time in @category, or NULL if there is none. */
void sp_store_load_best_async (SpStore *self, SpCategory category, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
SpRecord *sp_store_load_best_finish (SpStore *self, GAsyncResult *result, GError **error);

/* As sp_daily_log_read(), or NULL on a fault. */
void sp_store_read_daily_async (SpStore *self, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
GArray *sp_store_read_daily_finish (SpStore *self, GAsyncResult *result, GError **error);
