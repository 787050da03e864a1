/* Choosing files and folders. */

#include "app/dialogs/sp-file-dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "picture/sp-export.h"

typedef struct
{
  GWeakRef owner;
  SpFileChosenFunc chosen;
  SpSavedFunc saved;
  SpDocument *document;
  GFile *file;
} Errand;

static void
errand_free (Errand *errand)
{
  g_weak_ref_clear (&errand->owner);
  g_clear_pointer (&errand->document, sp_document_free);
  g_clear_object (&errand->file);
  g_free (errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_free)

static void
write_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  g_auto (GStrv) notes = NULL;
  GError *error = NULL;

  if (sp_export (errand->document, errand->file, &notes, NULL, &error))
    g_task_return_pointer (task, notes[0] != NULL ? g_strjoinv (". ", notes) : NULL, g_free);
  else
    g_task_return_error (task, error);
}

static void
file_written (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&errand->owner);
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = g_task_propagate_pointer (G_TASK (task), &error);
  g_autofree char *path = g_file_get_basename (errand->file);
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *summary =
    g_strdup_printf (error ? _ ("Could not save “%s”") : _ ("Saved “%s”"), name);

  if (owner != NULL)
    errand->saved (owner, summary, error != NULL ? error->message : notes, error != NULL);
  g_application_release (g_application_get_default ());
}

static void
responded (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&errand->owner);
  g_autoptr (GTask) task = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    errand->file = gtk_file_chooser_get_file (chooser);
  g_object_unref (chooser);

  if (errand->file == NULL || owner == NULL)
    return;

  if (errand->chosen != NULL)
    {
      errand->chosen (owner, errand->file);
      return;
    }

  /* Closing the window must not cut the writing short. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (NULL, NULL, file_written, errand);
  g_task_set_task_data (task, g_steal_pointer (&errand), NULL);
  g_task_run_in_thread (task, write_file);
}

static GtkFileChooser *
chooser_new (GtkWidget *owner, const char *title, GtkFileChooserAction action, Errand errand)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (owner)), action, NULL, NULL);
  Errand *kept = g_memdup2 (&errand, sizeof errand);

  g_weak_ref_init (&kept->owner, owner);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (responded), kept);
  return GTK_FILE_CHOOSER (chooser);
}

/* The chooser owns the filter. */
static GtkFileFilter *
add_filter (GtkFileChooser *chooser, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

void
sp_open_dialog_run (GtkWidget *owner, SpFileChosenFunc chosen)
{
  GtkFileChooser *chooser =
    chooser_new (owner, _ ("Open a Replay, Board or Position"), GTK_FILE_CHOOSER_ACTION_OPEN,
                 (Errand){ .chosen = chosen });
  GtkFileFilter *known = add_filter (chooser, _ ("Minesweeper files"));

  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      gtk_file_filter_add_suffix (known, *extension);

  gtk_file_filter_add_pattern (add_filter (chooser, _ ("All files")), "*");
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sp_folder_dialog_run (GtkWidget *owner, const char *title, SpFileChosenFunc chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser_new (
    owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, (Errand){ .chosen = chosen })));
}

static GtkFileFilter *
add_save_filter (GtkFileChooser *chooser, const char *title, const char *extension)
{
  g_autofree char *name = g_strdup_printf ("%s (.%s)", title, extension);
  GtkFileFilter *filter = add_filter (chooser, name);

  gtk_file_filter_add_suffix (filter, extension);
  g_object_set_data (G_OBJECT (filter), "extension", (gpointer) extension);
  return filter;
}

/* The extension decides the format, so it follows the chosen filter. */
static void
filter_changed (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *stem = gtk_file_chooser_get_current_name (chooser);
  g_autofree char *name = NULL;

  if (filter == NULL || stem == NULL)
    return;

  if (strchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  name = g_strjoin (".", stem, g_object_get_data (G_OBJECT (filter), "extension"), NULL);
  gtk_file_chooser_set_current_name (chooser, name);
}

void
sp_save_dialog_run (GtkWidget *owner, SpDocument *document, SpSavedFunc saved)
{
  GtkFileChooser *chooser = chooser_new (owner, _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                         (Errand){ .saved = saved, .document = document });
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (
    now, document->kind == SP_DOCUMENT_GAME ? "%F-%H%M%S.sapper" : "%F-%H%M%S.mine");

  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    if ((*format)->write != NULL)
      {
        GtkFileFilter *filter =
          add_save_filter (chooser, _ ((*format)->title), (*format)->extensions[0]);

        if (*format == sp_formats_find (name))
          gtk_file_chooser_set_filter (chooser, filter);
      }

  add_save_filter (chooser, _ ("Picture"), "png");
  gtk_file_chooser_set_current_name (chooser, name);
  g_signal_connect (chooser, "notify::filter", G_CALLBACK (filter_changed), NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
