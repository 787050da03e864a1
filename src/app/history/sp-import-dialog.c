/* Imports files and folders, in a thread of its own so that the store's queries go on. */

#include "app/history/sp-import-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/common/sp-clipboard.h"
#include "sp-config.h"
#include "store/sp-import.h"

#define REFRESH_MS 100

/* What the thread is given, and what it reports. */
typedef struct
{
  SpImportDialog *dialog; /* for the main thread; NULL once it has gone */
  SpDb *db;
  GStrv paths;
  GString *problems; /* read only once the thread has ended */
  guint n_unlisted;  /* problems that it has no room for */
  GMutex lock;
  SpImportTally tally;
} Import;

struct _SpImportDialog
{
  SpDialog parent_instance;

  GtkLabel *heading;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkWidget *problems_pane;
  GtkTextBuffer *problems;
  GtkButton *button;

  GTask *task; /* while it runs */
  guint refresh_id;
};

G_DEFINE_FINAL_TYPE (SpImportDialog, sp_import_dialog, SP_TYPE_DIALOG)

static guint ended_signal;

static void
import_free (gpointer data)
{
  Import *import = data;

  sp_db_free (import->db);
  g_strfreev (import->paths);
  g_string_free (import->problems, TRUE);
  g_mutex_clear (&import->lock);
  g_free (import);
}

static void
report (const SpImportTally *tally, const char *problem, gpointer user_data)
{
  Import *import = user_data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&import->lock);

  import->tally = *tally;
  if (problem == NULL)
    return;

  if (import->problems->len + strlen (problem) < SP_MAX_SELECTABLE_BYTES)
    g_string_append_printf (import->problems, "%s%s", import->problems->len ? "\n" : "", problem);
  else
    import->n_unlisted++;
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Import *import = data;
  GError *error = NULL;
  SpImportTally tally;

  sp_import_run (import->db, (const char *const *) import->paths, &tally, report, import,
                 cancellable, &error);
  report (&tally, NULL, import);
  if (import->n_unlisted > 0)
    g_string_append_printf (
      g_string_append_c (import->problems, '\n'),
      /* Translators: ends a long list of files that an import skipped. */
      ngettext ("…and %'u more file", "…and %'u more files", import->n_unlisted),
      import->n_unlisted);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
show_progress (gpointer user_data)
{
  SpImportDialog *self = user_data;
  Import *import = g_task_get_task_data (self->task);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&import->lock);
  guint n_done = import->tally.n_files_done, n_files = import->tally.n_files;
  g_autofree char *text =
    g_strdup_printf (ngettext ("%'u of %'u file", "%'u of %'u files", n_files), n_done, n_files);

  if (n_files == 0)
    gtk_progress_bar_pulse (self->progress);
  else
    {
      gtk_progress_bar_set_fraction (self->progress, (double) n_done / n_files);
      gtk_label_set_label (self->status, text);
    }

  return G_SOURCE_CONTINUE;
}

static char *
describe_outcome (SpImportTally tally, const char *failure)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (
    text, ngettext ("%'u game was added.", "%'u games were added.", tally.n_added), tally.n_added);
  if (tally.n_known > 0)
    g_string_append_printf (
      g_string_append_c (text, ' '),
      ngettext ("%'u was already there.", "%'u were already there.", tally.n_known), tally.n_known);
  if (tally.n_unfinished > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%'u unfinished game was left out.",
                                      "%'u unfinished games were left out.", tally.n_unfinished),
                            tally.n_unfinished);
  if (tally.n_others > 0)
    g_string_append_printf (
      text, "\n\n%s",
      _ ("Games under other names stay out of your best times. If a name is "
         "yours, choose “This Player Is Me” in the menu of one of its games."));
  if (failure != NULL)
    g_string_append_printf (text, "\n\n%s", failure);
  if (tally.n_problems > 0)
    g_string_append_printf (
      g_string_append (text, "\n\n"),
      ngettext ("%'u file was skipped:", "%'u files were skipped:", tally.n_problems),
      tally.n_problems);

  return g_string_free (text, FALSE);
}

static void
ended (GObject *source, GAsyncResult *result, gpointer unused)
{
  Import *import = g_task_get_task_data (G_TASK (result));
  SpImportDialog *self = import->dialog;
  g_autofree char *problems = g_utf8_make_valid (import->problems->str, -1);
  g_autofree char *outcome = NULL;
  g_autoptr (GError) error = NULL;
  gboolean done = g_task_propagate_boolean (G_TASK (result), &error);
  gboolean failed = !done && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  if (self == NULL)
    return;

  g_clear_object (&self->task);
  g_clear_handle_id (&self->refresh_id, g_source_remove);

  outcome = describe_outcome (import->tally, failed ? error->message : NULL);
  gtk_label_set_label (self->heading, done ? _ ("Import Finished") : _ ("Import Stopped"));
  gtk_label_set_label (self->status, outcome);
  gtk_text_buffer_set_text (self->problems, problems, -1);
  gtk_widget_set_visible (self->problems_pane, *problems != '\0');
  if (*problems != '\0')
    gtk_widget_set_valign (gtk_widget_get_parent (self->problems_pane), GTK_ALIGN_FILL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_button_set_label (self->button, _ ("_Close"));
  g_signal_emit (self, ended_signal, 0);
}

/* While the import runs, closing only stops it: the player should see how far it got. */
static gboolean
may_close (gpointer dialog)
{
  SpImportDialog *self = dialog;

  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  return self->task == NULL;
}

static void
sp_import_dialog_dispose (GObject *object)
{
  SpImportDialog *self = SP_IMPORT_DIALOG (object);

  if (self->task != NULL)
    {
      ((Import *) g_task_get_task_data (self->task))->dialog = NULL;
      g_cancellable_cancel (g_task_get_cancellable (self->task));
    }
  g_clear_object (&self->task);
  g_clear_handle_id (&self->refresh_id, g_source_remove);

  G_OBJECT_CLASS (sp_import_dialog_parent_class)->dispose (object);
}

static void
sp_import_dialog_class_init (SpImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_import_dialog_dispose;

  ended_signal = g_signal_new ("ended", SP_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SpImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, SpImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, SpImportDialog, status);
  gtk_widget_class_bind_template_child (widget_class, SpImportDialog, problems_pane);
  gtk_widget_class_bind_template_child (widget_class, SpImportDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, SpImportDialog, button);
  gtk_widget_class_bind_template_callback (widget_class, sp_dialog_close);
}

static void
sp_import_dialog_init (SpImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_dialog_set_size (self, 460, 400);
  sp_dialog_guard (self, may_close);
}

SpImportDialog *
sp_import_dialog_new (SpStore *store, const char *const *paths)
{
  SpImportDialog *self = g_object_new (SP_TYPE_IMPORT_DIALOG, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Import *import = g_new0 (Import, 1);

  import->dialog = self;
  import->db = sp_db_new (sp_store_get_path (store));
  import->paths = g_strdupv ((char **) paths);
  import->problems = g_string_new (NULL);
  g_mutex_init (&import->lock);

  /* The task must not hold the dialog: one that is destroyed with its parent and lives on keeps
   * a pointer to that parent, which GTK 4.8 follows when it disposes of the dialog. */
  self->task = g_task_new (NULL, cancellable, ended, NULL);
  self->refresh_id = g_timeout_add (REFRESH_MS, show_progress, self);
  g_task_set_task_data (self->task, import, import_free);
  g_task_run_in_thread (self->task, run);
  return self;
}
