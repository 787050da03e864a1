/* Runs a long piece of work on many files, and shows how it goes. */

#include "app/history/sp-progress-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/common/sp-clipboard.h"
#include "app/common/sp-label.h"
#include "sp-config.h"

#define REFRESH_MS 100

/* What the thread is given, and what it reports. */
struct _SpWork
{
  SpProgressDialog *dialog; /* for the main thread; NULL once it has gone */
  const SpWorkType *type;
  gpointer data;
  GString *problems; /* read only once the thread has ended */
  guint n_unlisted;  /* problems that it has no room for */
  GMutex lock;
  guint n_done;
  guint n_files;
  guint n_skipped;
};

struct _SpProgressDialog
{
  SpDialog parent_instance;

  GtkBox *content;
  GtkLabel *heading;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkLabel *skipped;
  GtkWidget *problems_pane;
  GtkTextBuffer *problems;
  GtkButton *button;

  GTask *task; /* while it runs */
  guint refresh_id;
};

G_DEFINE_FINAL_TYPE (SpProgressDialog, sp_progress_dialog, SP_TYPE_DIALOG)

static guint changed_signal;

static void
work_free (gpointer data)
{
  SpWork *work = data;

  work->type->free_data (work->data);
  g_string_free (work->problems, TRUE);
  g_mutex_clear (&work->lock);
  g_free (work);
}

void
sp_work_report (SpWork *work, guint n_done, guint n_files, guint n_skipped, const char *problem)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->lock);

  work->n_done = n_done;
  work->n_files = n_files;
  work->n_skipped = n_skipped;
  if (problem == NULL)
    return;

  if (work->problems->len + strlen (problem) < SP_MAX_SELECTABLE_BYTES)
    g_string_append_printf (work->problems, "%s%s", work->problems->len ? "\n" : "", problem);
  else
    work->n_unlisted++;
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SpWork *work = data;
  GError *error = NULL;

  work->type->run (work->data, work, cancellable, &error);
  if (work->n_unlisted > 0)
    g_string_append_printf (
      g_string_append_c (work->problems, '\n'),
      /* Translators: ends a long list of files that were skipped. */
      ngettext ("…and %'u more file", "…and %'u more files", work->n_unlisted), work->n_unlisted);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
show_progress (gpointer user_data)
{
  SpProgressDialog *self = user_data;
  SpWork *work = g_task_get_task_data (self->task);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->lock);
  guint n_done = work->n_done, n_files = work->n_files;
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
describe_outcome (const SpWork *work, const char *failure)
{
  g_autofree char *done = work->type->describe (work->data);

  return g_strjoin ("\n\n", done, failure, NULL);
}

static void
show_problems (SpProgressDialog *self, const SpWork *work)
{
  g_autofree char *problems = g_utf8_make_valid (work->problems->str, -1);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%'u file was skipped:", "%'u files were skipped:", work->n_skipped),
                     work->n_skipped);

  sp_label_show (self->skipped, work->n_skipped > 0 ? count : NULL);
  gtk_text_buffer_set_text (self->problems, problems, -1);
  gtk_widget_set_visible (self->problems_pane, *problems != '\0');
  if (*problems != '\0')
    gtk_widget_set_valign (GTK_WIDGET (self->content), GTK_ALIGN_FILL);
}

static void
ended (GObject *source, GAsyncResult *result, gpointer unused)
{
  SpWork *work = g_task_get_task_data (G_TASK (result));
  SpProgressDialog *self = work->dialog;
  g_autofree char *outcome = NULL;
  g_autoptr (GError) error = NULL;
  gboolean done = g_task_propagate_boolean (G_TASK (result), &error);
  gboolean failed = !done && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  GtkWidget *extra;

  if (self == NULL)
    return;

  g_clear_object (&self->task);
  g_clear_handle_id (&self->refresh_id, g_source_remove);

  outcome = describe_outcome (work, failed ? error->message : NULL);
  gtk_label_set_label (self->heading, _ (done ? work->type->finished : work->type->stopped));
  gtk_label_set_label (self->status, outcome);
  extra = work->type->create_extra != NULL ? work->type->create_extra (work->data) : NULL;
  if (extra != NULL)
    gtk_box_insert_child_after (self->content, extra, GTK_WIDGET (self->status));
  show_problems (self, work);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_button_set_label (self->button, _ ("_Close"));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->status, self->skipped,
                                  NULL, -1);
  g_signal_emit (self, changed_signal, 0);
}

static void
changed_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, changed_signal, 0);
}

/* While the work runs, closing only stops it: the player should see how far it got. */
static gboolean
may_close (gpointer dialog)
{
  SpProgressDialog *self = dialog;

  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  return self->task == NULL;
}

static void
sp_progress_dialog_dispose (GObject *object)
{
  SpProgressDialog *self = SP_PROGRESS_DIALOG (object);

  if (self->task != NULL)
    {
      ((SpWork *) g_task_get_task_data (self->task))->dialog = NULL;
      g_cancellable_cancel (g_task_get_cancellable (self->task));
    }
  g_clear_object (&self->task);
  g_clear_handle_id (&self->refresh_id, g_source_remove);

  G_OBJECT_CLASS (sp_progress_dialog_parent_class)->dispose (object);
}

static void
sp_progress_dialog_class_init (SpProgressDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_progress_dialog_dispose;

  changed_signal = g_signal_new ("changed", SP_TYPE_PROGRESS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "progress.changed", NULL, changed_activated);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-progress-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, content);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, status);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, skipped);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, problems_pane);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, SpProgressDialog, button);
  gtk_widget_class_bind_template_callback (widget_class, sp_dialog_close);
}

static void
sp_progress_dialog_init (SpProgressDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_dialog_set_size (self, 460, 480);
  sp_dialog_guard (self, may_close);
}

SpProgressDialog *
sp_progress_dialog_new (const SpWorkType *type, gpointer data)
{
  SpProgressDialog *self = g_object_new (SP_TYPE_PROGRESS_DIALOG, "title", _ (type->title), NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  SpWork *work = g_new (SpWork, 1);

  gtk_label_set_label (self->heading, _ (type->running));
  *work = (SpWork){ self, type, data, g_string_new (NULL) };
  g_mutex_init (&work->lock);

  /* The task must not hold the dialog: one that is destroyed with its parent and lives on keeps
   * a pointer to that parent, which GTK 4.8 follows when it disposes of the dialog. */
  self->task = g_task_new (NULL, cancellable, ended, NULL);
  self->refresh_id = g_timeout_add (REFRESH_MS, show_progress, self);
  g_task_set_task_data (self->task, work, work_free);
  g_task_run_in_thread (self->task, run);
  return self;
}
