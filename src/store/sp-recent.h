/* How the player has been doing on one kind of board. Its cost does not grow with the history. */

#pragma once

#include "core/sp-credit.h"
#include "store/sp-store.h"

#define SP_RECENT_N_GAMES 20
#define SP_RECENT_N_TIMES 9

typedef struct
{
  gint64 best_ms; /* -1 if there is no best time */

  /* Of the last games played here, dropped ones included. */
  int n_games;
  int n_won;

  /* Of the last wins that could set a record, oldest first. */
  guint32 times_ms[SP_RECENT_N_TIMES];
  int n_times;

  gint64 n_won_anywhere; /* on every kind of board */
} SpRecent;

/* The game that began at @except_us, if any, is left out of the times. */
void sp_recent_read_async (SpStore *store, SpCategory category, gint64 except_us,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);

/* Returns FALSE only if it was cancelled. A fault gives the figures of an empty history. */
gboolean sp_recent_read_finish (SpStore *store, GAsyncResult *result, SpRecent *recent);

/* The median of the times, or -1 while they are too few to call any usual. */
gint64 sp_recent_get_usual_ms (const SpRecent *recent);
