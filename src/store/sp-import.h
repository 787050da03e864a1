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

/* A name in the files, and its finished games there, new or not. */
typedef struct
{
  char *name; /* "" for the replays that have none */
  guint n_games;
  gboolean own;
} SpFoundName;

/* Whether an array of them leaves nothing to claim. */
gboolean sp_found_names_are_own (const GArray *names);

/* Called after each file, in the thread that imports. If the file was skipped, @problem is a
 * message that names it and the cause; otherwise NULL. It is also called for each part of a file
 * that is left out, which does not count among the problems. */
typedef void (*SpImportFunc) (const SpImportTally *tally, const char *problem, gpointer user_data);

/* Imports the files that sp_folder_walk() finds; "-" is standard input. It makes its own
 * transactions, short ones, so play can go on. @names gets a new array of SpFoundName, the
 * commonest first.
 *
 * Fails only if cancelled or if the database does. The games in @tally have then still been added,
 * and @names is set. */
gboolean sp_import_run (SpDb *db, const char *const *paths, SpImportTally *tally, GArray **names,
                        SpImportFunc func, gpointer user_data, GCancellable *cancellable,
                        GError **error);
