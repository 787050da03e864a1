/* Saves each win as a file. */

#include "app/model/sp-win-saver.h"

#include "app/model/sp-settings.h"
#include "core/sp-credit.h"
#include "formats/sp-game-files.h"

struct _SpWinSaver
{
  GObject parent_instance;

  gboolean has_saved; /* the game in hand, whose win may be undone and made again */
};

G_DEFINE_FINAL_TYPE (SpWinSaver, sp_win_saver, G_TYPE_OBJECT)

static guint finished_signal;

typedef struct
{
  SpRecord *record;
  char *own_name;
  GFile *folder;
} Errand;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  sp_record_unref (errand->record);
  g_free (errand->own_name);
  g_object_unref (errand->folder);
  g_free (errand);
}

static void
save (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  GError *error = NULL;
  const SpFormat *evf = sp_formats_find (".evf");
  gboolean fits = sp_format_can_write (evf, sp_record_get_size (errand->record).grid);
  g_autoptr (GFile) file =
    sp_game_file_save (errand->record, errand->own_name, fits ? evf : sp_formats_find (".sapper"),
                       errand->folder, &error);

  if (file != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
saved (GObject *self, GAsyncResult *task, gpointer application)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (task), &error);
  g_signal_emit (self, finished_signal, 0, error != NULL ? error->message : NULL);
  if (application != NULL)
    g_application_release (application);
}

static void
game_ended (SpWinSaver *self, SpSession *session)
{
  const SpGame *game = sp_session_get_game (session);
  g_autoptr (GFile) folder = sp_settings_dup_folder ("wins-folder");
  GApplication *application = g_application_get_default ();
  g_autoptr (GTask) task = NULL;
  Errand errand;

  if (folder == NULL || self->has_saved || sp_game_get_state (game) != SP_STATE_WON ||
      sp_credit_judge_aids (sp_game_get_aids (game)) != SP_FLAW_NONE)
    return;

  self->has_saved = TRUE;
  errand = (Errand){ sp_session_dup_record (session), sp_settings_dup_player_name (),
                     g_steal_pointer (&folder) };

  /* Closing the window must not cut the writing short. */
  if (application != NULL)
    g_application_hold (application);
  task = g_task_new (self, NULL, saved, application);
  g_task_set_task_data (task, g_memdup2 (&errand, sizeof errand), errand_free);
  g_task_run_in_thread (task, save);
}

static void
game_started (SpWinSaver *self)
{
  self->has_saved = FALSE;
}

static void
sp_win_saver_class_init (SpWinSaverClass *klass)
{
  finished_signal = g_signal_new ("finished", SP_TYPE_WIN_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sp_win_saver_init (SpWinSaver *self)
{
}

SpWinSaver *
sp_win_saver_new (SpSession *session)
{
  SpWinSaver *self = g_object_new (SP_TYPE_WIN_SAVER, NULL);

  g_signal_connect_object (session, "started", G_CALLBACK (game_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "ended", G_CALLBACK (game_ended), self, G_CONNECT_SWAPPED);
  return self;
}
