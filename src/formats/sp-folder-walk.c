/* Finds the files in folders. */

#include "formats/sp-folder-walk.h"

#include <errno.h>
#include <string.h>

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* The names that are not hidden, in order. */
static GPtrArray *
list_folder (const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  if (folder == NULL)
    return NULL;

  /* Only errno tells a failure from the end of the folder. */
  for (errno = 0; (name = g_dir_read_name (folder)) != NULL; errno = 0)
    if (name[0] != '.')
      g_ptr_array_add (names, g_strdup (name));

  if (errno != 0)
    {
      int code = errno;
      g_autofree char *shown = g_filename_display_name (path);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", shown,
                   g_strerror (code));
      return NULL;
    }

  g_ptr_array_sort (names, compare_names);
  return g_steal_pointer (&names);
}

static gboolean
walk (const char *path, SpVisitFunc visit, gpointer user_data, GCancellable *cancellable,
      GError **error)
{
  g_autoptr (GError) unlisted = NULL;
  g_autoptr (GPtrArray) names = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!g_str_equal (path, "-") && g_file_test (path, G_FILE_TEST_IS_DIR))
    names = list_folder (path, &unlisted);
  if (names == NULL)
    return visit (user_data, path, unlisted, error);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *child = g_build_filename (path, names->pdata[i], NULL);

      /* A link to a folder can lead round in a circle, and reading a pipe can wait for ever. */
      if ((g_file_test (child, G_FILE_TEST_IS_REGULAR) ||
           (g_file_test (child, G_FILE_TEST_IS_DIR) &&
            !g_file_test (child, G_FILE_TEST_IS_SYMLINK))) &&
          !walk (child, visit, user_data, cancellable, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
sp_folder_walk (const char *const *paths, SpVisitFunc visit, gpointer user_data,
                GCancellable *cancellable, GError **error)
{
  for (; *paths != NULL; paths++)
    if (!walk (*paths, visit, user_data, cancellable, error))
      return FALSE;

  return TRUE;
}
