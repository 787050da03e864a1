/* Choosing files and folders. */

#include "app/dialogs/sp-file-dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/board/sp-stray-clicks.h"
#include "formats/sp-game-files.h"
#include "picture/sp-export.h"

/* What a dialog was opened for. */
typedef struct
{
  GWeakRef owner;
  SpFileChosenFunc chosen;

  SpSavedFunc saved;
  SpDocument *document;
  const char *offered; /* the extension that the dialog began with */
  GFile *file;
} Errand;

static Errand *
errand_new (GtkWidget *owner)
{
  Errand *errand = g_new0 (Errand, 1);

  g_weak_ref_init (&errand->owner, owner);
  return errand;
}

static void
errand_free (Errand *errand)
{
  g_weak_ref_clear (&errand->owner);
  g_clear_pointer (&errand->document, sp_document_free);
  g_clear_object (&errand->file);
  g_free (errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_free)

/* GTK keeps no reference to the chooser: its "response" handler ends it with take_file(). */
static GtkFileChooser *
chooser_new (GtkWidget *owner, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (owner)), action, NULL, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_widget_activate_action (owner, "dialog.shown", "b", TRUE);
  return GTK_FILE_CHOOSER (chooser);
}

static GFile *
take_file (GtkFileChooser *chooser, int response)
{
  GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  GtkWindow *window = gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser));

  /* The dialog may have been the portal's. */
  if (window != NULL)
    {
      sp_stray_clicks_expect (window);
      gtk_widget_activate_action (GTK_WIDGET (window), "dialog.shown", "b", FALSE);
    }
  g_object_unref (chooser);
  return file;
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

/* Opening */

static void
open_responded (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&errand->owner);
  g_autoptr (GFile) file = take_file (chooser, response);

  if (file != NULL && owner != NULL)
    errand->chosen (owner, file);
}

static void
ask_to_open (GtkFileChooser *chooser, GtkWidget *owner, SpFileChosenFunc chosen)
{
  Errand *errand = errand_new (owner);

  errand->chosen = chosen;
  g_signal_connect (chooser, "response", G_CALLBACK (open_responded), errand);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sp_open_dialog_run (GtkWidget *owner, SpFileChosenFunc chosen)
{
  GtkFileChooser *chooser =
    chooser_new (owner, _ ("Open a Replay, Board or Position"), GTK_FILE_CHOOSER_ACTION_OPEN);
  GtkFileFilter *known = add_filter (chooser, _ ("Minesweeper files"));

  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      gtk_file_filter_add_suffix (known, *extension);

  gtk_file_filter_add_pattern (add_filter (chooser, _ ("All files")), "*");
  ask_to_open (chooser, owner, chosen);
}

void
sp_folder_dialog_run (GtkWidget *owner, const char *title, SpFileChosenFunc chosen)
{
  ask_to_open (chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER), owner, chosen);
}

/* Saving */

static void ask_to_save (Errand *errand, GtkWidget *owner, GFile *folder, const char *name);

static char *
dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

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
  g_autofree char *name = dup_display_name (errand->file);
  g_autofree char *summary =
    g_strdup_printf (error ? _ ("Could not save “%s”") : _ ("Saved “%s”"), name);

  if (owner != NULL)
    errand->saved (owner, summary, error != NULL ? error->message : notes, error != NULL);
  g_application_release (g_application_get_default ());
}

static void
start_writing (Errand *errand)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, file_written, errand);

  /* Closing the window must not cut the writing short. */
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, errand, NULL);
  g_task_run_in_thread (task, write_file);
}

/* A native dialog does not tell of a change of filter, nor can its name be changed while it shows.
 * So @file gets the @wanted extension afterwards, unless the player typed one of their own. */
static GFile *
follow_filter (GFile *file, const char *offered, const char *wanted)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *stem = g_file_get_basename (file);
  g_autofree char *name = NULL;
  char *dot = strrchr (stem, '.');

  if (dot != NULL && g_str_equal (dot + 1, offered))
    *dot = '\0';
  else if (dot != NULL)
    return g_object_ref (file);

  name = g_strjoin (".", stem, wanted, NULL);
  return g_file_get_child (folder, name);
}

/* For a name other than the one in the dialog: nobody has agreed to replace that file, and a
 * sandbox gives access to the chosen file alone. */
static gboolean
needs_consent (GFile *file)
{
  return g_file_query_exists (file, NULL) || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static void
save_responded (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (Errand) errand = data;
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&errand->owner);
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  const char *wanted = filter != NULL ? g_object_get_data (G_OBJECT (filter), "extension") : NULL;
  g_autoptr (GFile) chosen = take_file (chooser, response);

  if (chosen == NULL)
    return;

  g_clear_object (&errand->file);
  errand->file = follow_filter (chosen, errand->offered, wanted != NULL ? wanted : errand->offered);
  if (g_file_equal (errand->file, chosen) || !needs_consent (errand->file))
    start_writing (g_steal_pointer (&errand));
  else if (owner != NULL)
    {
      g_autoptr (GFile) folder = g_file_get_parent (errand->file);
      g_autofree char *name = dup_display_name (errand->file);

      ask_to_save (g_steal_pointer (&errand), owner, folder, name);
    }
}

/* The filter for the extension of @name becomes the current one. */
static void
offer_format (GtkFileChooser *chooser, Errand *errand, const char *name, const char *title,
              const char *extension)
{
  g_autofree char *label = g_strdup_printf ("%s (.%s)", title, extension);
  GtkFileFilter *filter = add_filter (chooser, label);

  gtk_file_filter_add_suffix (filter, extension);
  g_object_set_data (G_OBJECT (filter), "extension", (gpointer) extension);
  if (g_str_equal (strrchr (name, '.') + 1, extension))
    {
      errand->offered = extension;
      gtk_file_chooser_set_filter (chooser, filter);
    }
}

/* @folder may be NULL. @name ends in the extension of a format that can be written. */
static void
ask_to_save (Errand *errand, GtkWidget *owner, GFile *folder, const char *name)
{
  GtkFileChooser *chooser = chooser_new (owner, _ ("Save As"), GTK_FILE_CHOOSER_ACTION_SAVE);

  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    if (sp_format_can_write (*format, errand->document->size.grid))
      offer_format (chooser, errand, name, _ ((*format)->title), (*format)->extensions[0]);
  offer_format (chooser, errand, name, _ ("Picture"), "png");

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, name);
  g_signal_connect (chooser, "response", G_CALLBACK (save_responded), errand);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sp_save_dialog_run (GtkWidget *owner, SpDocument *document, SpSavedFunc saved)
{
  Errand *errand = errand_new (owner);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = sp_game_file_propose_name (document, now);

  errand->saved = saved;
  errand->document = document;
  ask_to_save (errand, owner, NULL, name);
}
