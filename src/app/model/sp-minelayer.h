/* Lays the mines of a game at its first open: at once, or by a search in a thread if the board is
 * to need no guess. */

#pragma once

#include "app/model/sp-job.h"
#include "core/sp-record.h"

/* Its owner sets the first four fields, and may read the rest. */
typedef struct
{
  gpointer owner;
  void (*laid) (gpointer owner, SpLayout *layout);
  void (*changed) (gpointer owner); /* the search has made progress, or has given up */
  guint64 seed;

  SpJob *search; /* while there is one */
  char *failure; /* why the last search gave up, or NULL */
} SpMinelayer;

/* Lays mines by the size and rules of @record, for a first open on @start. */
void sp_minelayer_lay (SpMinelayer *minelayer, const SpRecord *record, int start);

/* Cancels the search and forgets its failure. This frees all that @minelayer holds. */
void sp_minelayer_stop (SpMinelayer *minelayer);
