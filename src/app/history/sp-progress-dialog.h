/* Runs a long piece of work on many files, in a thread of its own so that the store's queries go
 * on. It shows the progress, can be cancelled, and lists what was skipped.
 *
 * Closing the dialog cancels the work. Its signal "changed" tells that the work has stopped, or
 * that a widget in it has activated "progress.changed". */

#pragma once

#include "app/common/sp-dialog.h"

#define SP_TYPE_PROGRESS_DIALOG (sp_progress_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SpProgressDialog, sp_progress_dialog, SP, PROGRESS_DIALOG, SpDialog)

typedef struct _SpWork SpWork;

/* The texts go through gettext(). */
typedef struct
{
  const char *title;
  const char *running;
  const char *finished;
  const char *stopped;

  /* In the other thread. */
  gboolean (*run) (gpointer data, SpWork *work, GCancellable *cancellable, GError **error);

  /* Afterwards: what was done, in words, and optionally a widget to go under them. */
  char *(*describe) (gpointer data);
  GtkWidget *(*create_extra) (gpointer data);

  GDestroyNotify free_data; /* in either thread */
} SpWorkType;

/* The work starts at once, and takes @data. */
SpProgressDialog *sp_progress_dialog_new (const SpWorkType *type, gpointer data);

/* For @run to call. @n_skipped of the @n_done files were skipped; @problem, which may be NULL, is a
 * line for the list. */
void sp_work_report (SpWork *work, guint n_done, guint n_files, guint n_skipped,
                     const char *problem);
