/* Getting bytes from files and into them. */

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/sp-codec.h"

#define CHUNK_BYTES 65536

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* A pipe has no length to check beforehand, so the limit is also checked as the bytes arrive. */
static gboolean
read_descriptor (int fd, GByteArray *bytes, GCancellable *cancellable, GError **error)
{
  guint8 chunk[CHUNK_BYTES];
  struct stat status;
  gssize n_read;

  if (fd < 0 || fstat (fd, &status) < 0)
    return fail_with_errno (error);
  if (!sp_check_file_length (status.st_size, error))
    return FALSE;

  while ((n_read = TEMP_FAILURE_RETRY (read (fd, chunk, sizeof chunk))) > 0)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
          !sp_check_file_length (bytes->len + n_read, error))
        return FALSE;
      g_byte_array_append (bytes, chunk, n_read);
    }

  return n_read == 0 || fail_with_errno (error);
}

/* @path is NULL for standard input. */
static GPtrArray *
load (const char *path, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  int fd = path != NULL ? g_open (path, O_RDONLY | O_CLOEXEC, 0) : STDIN_FILENO;
  gboolean done = read_descriptor (fd, bytes, cancellable, error);

  if (path != NULL && fd >= 0)
    g_close (fd, NULL);
  if (done)
    return sp_formats_read (bytes->data, bytes->len, name, error);

  sp_error_add_name (error, name);
  return NULL;
}

/* GVfs gives a path to a remote file as well, through its FUSE mount. */
static const char *
get_path (GFile *file, GError **error)
{
  g_autofree char *uri = g_file_get_uri (file);
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("This is not a file on this computer"));
      sp_error_add_name (error, uri);
    }

  return path;
}

GPtrArray *
sp_formats_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *path = get_path (file, error);

  return path != NULL ? load (path, name, cancellable, error) : NULL;
}

GPtrArray *
sp_formats_load_path (const char *path, GError **error)
{
  if (strcmp (path, "-") == 0)
    return load (NULL, _ ("standard input"), NULL, error);

  return load (path, path, NULL, error);
}

static char *
list_writable_extensions (void)
{
  GString *list = g_string_new (NULL);

  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    if ((*format)->write != NULL)
      g_string_append_printf (list, "%s.%s", list->len > 0 ? ", " : "", (*format)->extensions[0]);

  return g_string_free (list, FALSE);
}

/* GLib puts a new file in the place of whatever has the name, so a link is followed and the
 * permissions are carried over here. g_file_replace() does both, but can leave half a file. */
static gboolean
replace_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf old = { .st_mode = 0666 };

  if (target != NULL && (g_stat (target, &old) != 0 || g_access (target, W_OK) != 0))
    return fail_with_errno (error);
  if (target != NULL && !S_ISREG (old.st_mode))
    return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("This is not an ordinary file"));

  return g_file_set_contents_full (
    target != NULL ? target : path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, old.st_mode & 0666, error);
}

static GBytes *
write_as_named (const SpDocument *document, const char *name, GStrv *notes, GError **error)
{
  const SpFormat *format = sp_formats_find (name);
  g_autofree char *extensions = NULL;

  if (format != NULL)
    return sp_formats_write (document, format, notes, error);

  extensions = list_writable_extensions ();
  sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("The name must end in one of these: %s"), extensions);
  return NULL;
}

/* Saves @document in the format that the name of @file asks for, or without one, @bytes. */
static gboolean
save (const SpDocument *document, GBytes *bytes, GFile *file, GStrv *notes,
      GCancellable *cancellable, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *path = get_path (file, error);
  g_auto (GStrv) written_notes = NULL;
  g_autoptr (GBytes) contents = NULL;

  if (path == NULL)
    return FALSE;

  contents =
    document != NULL ? write_as_named (document, name, &written_notes, error) : g_bytes_ref (bytes);
  if (contents == NULL || g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !replace_file (path, contents, error))
    {
      sp_error_add_name (error, name);
      return FALSE;
    }

  if (notes != NULL)
    *notes = g_steal_pointer (&written_notes);

  return TRUE;
}

gboolean
sp_formats_save (const SpDocument *document, GFile *file, GStrv *notes, GCancellable *cancellable,
                 GError **error)
{
  return save (document, NULL, file, notes, cancellable, error);
}

gboolean
sp_formats_save_bytes (GBytes *bytes, GFile *file, GError **error)
{
  return save (NULL, bytes, file, NULL, NULL, error);
}
