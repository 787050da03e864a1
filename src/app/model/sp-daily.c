/* What the store knows of the daily board. The game does not wait for its answers. */

#include "app/model/sp-daily.h"

#include "store/sp-store-queries.h"

struct _SpDaily
{
  GObject parent_instance;

  SpAutosave *autosave;
  GCancellable *cancellable;
  GQueue asked; /* the records whose answers are due; the store answers in order */
  int streak;
};

G_DEFINE_FINAL_TYPE (SpDaily, sp_daily, G_TYPE_OBJECT)

static guint changed_signal;
static guint repeated_signal;

static SpRecord *
get_record (SpDaily *self)
{
  return sp_session_get_record (sp_autosave_get_session (self->autosave));
}

static void
streak_found (GObject *store, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  SpDailyStatus status = sp_store_get_daily_finish (SP_STORE (store), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  SP_DAILY (self)->streak = status.streak;
  g_signal_emit (self, changed_signal, 0);
}

static void
update_streak (SpDaily *self)
{
  const SpTimeSource *time = sp_session_get_time_source (sp_autosave_get_session (self->autosave));

  if (sp_record_get_info (get_record (self))->daily != 0)
    sp_store_get_daily_async (sp_autosave_get_store (self->autosave),
                              sp_time_source_get_today (time), self->cancellable, streak_found,
                              self);
}

static void
past_found (GObject *store, GAsyncResult *result, gpointer data)
{
  SpDaily *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRecord) record = NULL;
  SpDailyPast past = sp_store_get_daily_past_finish (SP_STORE (store), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  record = g_queue_pop_head (&self->asked);
  if (past != SP_DAILY_UNSEEN)
    sp_autosave_note_shown (self->autosave, sp_record_get_layout (record), NULL);
  if (past == SP_DAILY_TRIED && sp_autosave_note_repeat (self->autosave, record) &&
      record == get_record (self))
    g_signal_emit (self, repeated_signal, 0);
}

/* It asks again of a game that goes on, in case a kill came before the first answer. */
static void
game_started (SpDaily *self)
{
  SpRecord *record = get_record (self);

  if (sp_record_get_info (record)->daily == 0 || sp_record_get_layout (record) == NULL)
    return;

  update_streak (self);
  g_queue_push_tail (&self->asked, sp_record_ref (record));
  sp_store_get_daily_past_async (sp_autosave_get_store (self->autosave), record, self->cancellable,
                                 past_found, self);
}

int
sp_daily_get_streak (SpDaily *self)
{
  return self->streak;
}

static void
sp_daily_finalize (GObject *object)
{
  SpDaily *self = SP_DAILY (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_queue_clear_full (&self->asked, (GDestroyNotify) sp_record_unref);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (sp_daily_parent_class)->finalize (object);
}

static void
sp_daily_class_init (SpDailyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_daily_finalize;
  changed_signal =
    g_signal_new ("changed", SP_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  repeated_signal = g_signal_new ("repeated", SP_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
sp_daily_init (SpDaily *self)
{
  self->cancellable = g_cancellable_new ();
}

SpDaily *
sp_daily_new (SpAutosave *autosave)
{
  SpDaily *self = g_object_new (SP_TYPE_DAILY, NULL);

  self->autosave = g_object_ref (autosave);
  g_signal_connect_object (sp_autosave_get_session (autosave), "started", G_CALLBACK (game_started),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_autosave_get_store (autosave), "recorded", G_CALLBACK (update_streak),
                           self, G_CONNECT_SWAPPED);
  return self;
}
