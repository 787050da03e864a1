/* Brings replays and GNOME Mines scores into the history, each game once. */

#pragma once

#include <gio/gio.h>

#include "store/sp-db.h"

typedef struct
{
  guint n_files; /* found; folders are searched before anything is read */
  guint n_files_done;
  guint n_problems;

  guint n_added;
  guint n_others; /* of those, the ones that are not under the player's own names */
  guint n_known;
  guint n_unfinished; /* left out, as the history holds finished games */
} SpImportTally;

/* Called after each file, in the thread that imports. If the file was skipped, @problem is a
 * message that names it and the cause; otherwise NULL. It is also called for each part of a file
 * that is left out, which does not count among the problems. */
typedef void (*SpImportFunc) (const SpImportTally *tally, const char *problem, gpointer user_data);

/* Imports files, and folders with all that is below them except hidden files and links to folders.
 * "-" is standard input. It makes its own transactions, short ones, so play can go on.
 *
 * Fails only if cancelled or if the database does. The games in @tally have then still been
 * added. */
gboolean sp_import_run (SpDb *db, const char *const *paths, SpImportTally *tally, SpImportFunc func,
                        gpointer user_data, GCancellable *cancellable, GError **error);
