/* Finds the files in folders. */

#pragma once

#include <gio/gio.h>

/* @unlisted is why @path, a folder, could not be searched; otherwise NULL. Returns whether to go
 * on. */
typedef gboolean (*SpVisitFunc) (gpointer user_data, const char *path, const GError *unlisted,
                                 GError **error);

/* Visits each of @paths that is no folder, and the files below those that are, in the order of
 * their names. It passes over hidden files, links to folders and pipes. "-" is no folder. Fails if
 * @visit does, or if it is cancelled. */
gboolean sp_folder_walk (const char *const *paths, SpVisitFunc visit, gpointer user_data,
                         GCancellable *cancellable, GError **error);
