/* Writes games of the history to a folder, a file each. It never overwrites one. */

#pragma once

#include "formats/sp-formats.h"
#include "store/sp-db.h"

typedef struct
{
  GArray *rows; /* their ids, as gint64 */
  const SpFormat *format;
  GFile *folder;
  const char *own_name; /* for the player's own games that have no name; may be NULL */
} SpExportOrder;

typedef struct
{
  guint n_done;
  guint n_written;
  guint n_scores; /* left out, as they have no moves */
  guint n_problems;
} SpExportTally;

/* Called after each row. If its game was skipped, @problem says which and why; otherwise NULL. */
typedef void (*SpExportFunc) (const SpExportTally *tally, const char *problem, gpointer user_data);

/* A game that is damaged, or that the format cannot hold, is skipped. It fails if it is cancelled,
 * or if the database or the folder does. */
gboolean sp_history_export (SpDb *db, const SpExportOrder *order, SpExportTally *tally,
                            SpExportFunc func, gpointer user_data, GCancellable *cancellable,
                            GError **error);
