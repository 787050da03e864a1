/* The pace of the player's best time. */

#include "app/model/sp-best-pace.h"

#include "app/model/sp-settings.h"
#include "store/sp-statistics.h"

struct _SpBestPace
{
  GObject parent_instance;

  SpAutosave *autosave;
  SpSession *session; /* the autosave's */
  GCancellable *cancellable;
  SpCategory category; /* that was asked about */
  SpPace *pace;
};

G_DEFINE_FINAL_TYPE (SpBestPace, sp_best_pace, G_TYPE_OBJECT)

static guint changed_signal;

const SpPace *
sp_best_pace_get (SpBestPace *self)
{
  return self->pace;
}

static void
take_pace (SpBestPace *self, SpPace *pace)
{
  g_autoptr (SpPace) old = self->pace;

  self->pace = pace;
  if (pace != old)
    g_signal_emit (self, changed_signal, 0);
}

static gpointer
read_pace (SpDb *db, gpointer category)
{
  g_autoptr (SpRecord) best = sp_statistics_read_best (db, *(SpCategory *) category);

  return best != NULL ? sp_pace_new (best) : NULL;
}

static void
pace_found (GObject *store, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  SpPace *pace = sp_store_run_finish (SP_STORE (store), result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    take_pace (self, pace);
}

static void
ask_store (SpBestPace *self)
{
  static const SpQueryType query = { SP_DB_READ, read_pace, g_free, (GDestroyNotify) sp_pace_free };
  SpCategory category = sp_category_of (sp_session_get_record (self->session));
  gboolean is_on = g_settings_get_boolean (sp_settings_get (), "show-pace");

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (!is_on || !sp_category_equal (category, self->category))
    take_pace (self, NULL);
  self->category = category;
  if (!is_on)
    return;

  self->cancellable = g_cancellable_new ();
  sp_store_run_async (sp_autosave_get_store (self->autosave), &query,
                      g_memdup2 (&category, sizeof category), self->cancellable, pace_found, self);
}

static void
follow_category (SpBestPace *self)
{
  if (!sp_category_equal (sp_category_of (sp_session_get_record (self->session)), self->category))
    ask_store (self);
}

static void
sp_best_pace_finalize (GObject *object)
{
  SpBestPace *self = SP_BEST_PACE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->pace, sp_pace_free);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (sp_best_pace_parent_class)->finalize (object);
}

static void
sp_best_pace_class_init (SpBestPaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_best_pace_finalize;
  changed_signal = g_signal_new ("changed", SP_TYPE_BEST_PACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sp_best_pace_init (SpBestPace *self)
{
}

/* The best time may change with a win, and with an import or a deletion in the statistics. */
SpBestPace *
sp_best_pace_new (SpAutosave *autosave)
{
  SpBestPace *self = g_object_new (SP_TYPE_BEST_PACE, NULL);

  self->autosave = g_object_ref (autosave);
  self->session = sp_autosave_get_session (autosave);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (follow_category), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "returned", G_CALLBACK (ask_store), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_autosave_get_store (autosave), "recorded", G_CALLBACK (ask_store),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_settings_get (), "changed::show-pace", G_CALLBACK (ask_store), self,
                           G_CONNECT_SWAPPED);
  ask_store (self);
  return self;
}
