/* The ways into a window for files and text. */

#include "app/sp-opener.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/dialogs/sp-file-dialogs.h"
#include "app/model/sp-job.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"
#include "store/sp-db.h"

struct _SpOpener
{
  SpWindow *window;
  SpJob *job;
  GCancellable *cancellable; /* of a paste */
};

static SpOpener *
get_opener (gpointer window)
{
  return g_object_get_data (window, "sp-opener");
}

static gpointer
read_file (gpointer file, SpJob *job, GError **error)
{
  g_autoptr (SpDb) db = sp_db_new (NULL);

  if (g_file_peek_path (file) != NULL && sp_db_owns_file (db, g_file_peek_path (file)))
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("That file is Sapper’s own history"));
      return NULL;
    }

  return sp_formats_load (file, sp_job_get_cancellable (job), error);
}

static gpointer
read_text (gpointer text, SpJob *job, GError **error)
{
  return sp_formats_read (text, strlen (text), NULL, error);
}

char *
sp_opener_dup_notes (const GPtrArray *documents)
{
  const SpDocument *first = documents->pdata[0];
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < first->notes->len; i++)
    g_string_append_printf (notes, "%s\n", (const char *) first->notes->pdata[i]);

  if (documents->len > 1)
    g_string_append_printf (
      notes,
      first->kind == SP_DOCUMENT_GAME
        ? _ ("Only the first game of %u is shown: import the file in the statistics to get all")
        : _ ("Only the first board or position of %u is shown"),
      documents->len);

  return notes->len > 0 ? g_strdup (g_strchomp (notes->str)) : NULL;
}

void
sp_opener_show (SpOpener *opener, const GPtrArray *documents)
{
  const SpDocument *first = documents->pdata[0];
  g_autofree char *notes = sp_opener_dup_notes (documents);

  sp_window_open_document (opener->window, first);
  if (notes != NULL && first->kind != SP_DOCUMENT_SCORES)
    sp_window_notify (opener->window, _ ("How this was read"), notes);
}

static void
was_read (gpointer owner, gpointer result, const GError *error)
{
  SpOpener *opener = owner;
  g_autoptr (GPtrArray) documents = result;

  sp_window_clear_notice (opener->window);
  if (documents != NULL)
    sp_opener_show (opener, documents);
  else
    sp_window_complain (opener->window, _ ("That could not be opened"), error->message);
}

void
sp_opener_open_file (SpOpener *opener, GFile *file)
{
  static const SpJobType job = { read_file, was_read, g_object_unref,
                                 (GDestroyNotify) g_ptr_array_unref };

  sp_job_start (&opener->job, &job, opener, g_object_ref (file));
}

void
sp_opener_open_text (SpOpener *opener, const char *text)
{
  static const SpJobType job = { read_text, was_read, g_free, (GDestroyNotify) g_ptr_array_unref };

  sp_job_start (&opener->job, &job, opener, g_strdup (text));
}

/* One file is opened. Several, or a folder, are imported into the history. */
static void
open_files (SpOpener *opener, GdkFileList *list)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (list);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (GSList *file = files; file != NULL; file = file->next)
    if (g_file_peek_path (file->data) != NULL)
      g_ptr_array_add (paths, (gpointer) g_file_peek_path (file->data));

  if (paths->len > 1 || (paths->len == 1 && g_file_test (paths->pdata[0], G_FILE_TEST_IS_DIR)))
    sp_window_import (opener->window, (const char *const *) paths->pdata);
  else if (files != NULL)
    sp_opener_open_file (opener, files->data);
}

static gboolean
open_value (SpOpener *opener, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    open_files (opener, g_value_get_boxed (value));
  else if (g_value_get_string (value) != NULL)
    sp_opener_open_text (opener, g_value_get_string (value));

  return TRUE;
}

static void
pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  SpOpener *opener = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    open_value (opener, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    sp_window_complain (opener->window, _ ("Nothing to paste"),
                        _ ("Copy a share code, a board or a position first."));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_files =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, get_opener (window)->cancellable, pasted,
                                  get_opener (window));
}

static void
file_chosen (GtkWidget *window, GFile *file)
{
  sp_opener_open_file (get_opener (window), file);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  sp_open_dialog_run (window, file_chosen);
}

static void
opener_free (SpOpener *opener)
{
  sp_job_cancel (&opener->job);
  g_cancellable_cancel (opener->cancellable);
  g_object_unref (opener->cancellable);
  g_free (opener);
}

SpOpener *
sp_opener_attach (SpWindow *window)
{
  static const GActionEntry entries[] = { { "open", choose_file }, { "paste", paste } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  SpOpener *opener = g_new (SpOpener, 1);

  *opener = (SpOpener){ window, NULL, g_cancellable_new () };
  g_object_set_data_full (G_OBJECT (window), "sp-opener", opener, (GDestroyNotify) opener_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), opener);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return opener;
}
