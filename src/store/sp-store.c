/* The store as a window uses it.
 *
 * Two threads serve it. The writer saves moves, and is never held up by anything else. The worker
 * judges finished games and runs queries, which reach it by way of the writer so that they see
 * every earlier save. Both leave what they have to say in an outbox, which the main thread empties.
 */

#include "store/sp-store.h"

#include "core/sp-error.h"
#include "store/sp-history.h"
#include "store/sp-measuring.h"
#include "store/sp-writer.h"

/* A fault that returns within this time is still the same fault. */
#define SAME_FAULT_US G_TIME_SPAN_MINUTE

/* Work for the worker, and then news for the main thread. A fault of the writer is news alone. */
typedef struct
{
  const SpQueryType *type;
  gpointer data;
  GTask *task;      /* who asked, or else */
  SpRecord *source; /* the game that ended, or neither for a step of measuring */
  gpointer result;
  GError *error;
} Job;

struct _SpStore
{
  GObject parent_instance;

  char *path;
  SpWriter *writer;
  GThreadPool *worker;
  GCancellable *closing;
  GAsyncQueue *outbox; /* of Job */
  GSource *outbox_source;

  GHashTable *n_saved; /* a kept record → how many of its events the writer has */

  GError *last_fault;
  gint64 last_fault_us;
};

G_DEFINE_FINAL_TYPE (SpStore, sp_store, G_TYPE_OBJECT)

enum
{
  SIGNAL_RECORDED,
  SIGNAL_MEASURED,
  SIGNAL_FAULT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
job_free (gpointer data)
{
  Job *job = data;

  if (job->data != NULL && job->type->free_data != NULL)
    job->type->free_data (job->data);
  if (job->result != NULL && job->type->free_result != NULL)
    job->type->free_result (job->result);
  g_clear_object (&job->task);
  g_clear_pointer (&job->source, sp_record_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
send_to_main (SpStore *self, Job *job)
{
  g_async_queue_push (self->outbox, job);
  g_source_set_ready_time (self->outbox_source, 0);
}

static void
send_to_worker (gpointer job, gpointer user_data)
{
  SpStore *self = user_data;

  g_thread_pool_push (self->worker, job, NULL);
}

static void
send_fault (GError *error, gpointer user_data)
{
  Job *job = g_new0 (Job, 1);

  job->error = error;
  send_to_main (user_data, job);
}

static gboolean
prepare_standing (SpDb *db, gpointer game, GCancellable *closing, GError **error)
{
  return sp_standing_prepare (db, *(gint64 *) game, error);
}

static gpointer
find_standing (SpDb *db, gpointer game)
{
  SpStanding standing = sp_standing_find (db, *(gint64 *) game);

  return g_memdup2 (&standing, sizeof standing);
}

static void
game_ended (SpRecord *source, gint64 game, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, find_standing, g_free, g_free, prepare_standing };
  Job job = { &type, g_memdup2 (&game, sizeof game), .source = sp_record_ref (source) };

  send_to_worker (g_memdup2 (&job, sizeof job), user_data);
}

/* @progress stays negative unless the step succeeds. */
static gboolean
take_step (SpDb *db, gpointer progress, GCancellable *closing, GError **error)
{
  double reached;

  if (g_cancellable_set_error_if_cancelled (closing, error) ||
      !sp_measuring_step (db, &reached, error))
    return FALSE;

  *(double *) progress = reached;
  return TRUE;
}

static gpointer
copy_progress (SpDb *db, gpointer progress)
{
  return g_memdup2 (progress, sizeof (double));
}

void
sp_store_measure_older_games (SpStore *self)
{
  static const SpQueryType type = { SP_DB_READ, copy_progress, g_free, g_free, take_step };
  Job job = { &type, g_memdup2 (&(double){ -1 }, sizeof (double)) };

  send_to_worker (g_memdup2 (&job, sizeof job), self);
}

static void
go_on_measuring (SpStore *self, double progress)
{
  if (progress < 0)
    return;

  if (progress < 1)
    sp_store_measure_older_games (self);
  g_signal_emit (self, signals[SIGNAL_MEASURED], 0, progress);
}

static void
run_job (gpointer data, gpointer user_data)
{
  SpStore *self = user_data;
  Job *job = data;
  GCancellable *cancellable = job->task != NULL ? g_task_get_cancellable (job->task) : NULL;
  g_autoptr (SpDb) db = sp_db_new (self->path);
  GError *unsettled = NULL;

  if (job->type->access == SP_DB_WRITE ||
      !g_cancellable_set_error_if_cancelled (cancellable, &job->error))
    {
      /* Settling before every job also makes up for a process that died, or a disk that was full.
       * If it fails, the history can still be read as it stands. */
      if (!sp_history_settle (db, self->closing, &unsettled) ||
          (job->type->prepare != NULL &&
           !job->type->prepare (db, job->data, self->closing, &unsettled)))
        send_fault (unsettled, self);

      sp_db_begin (db, job->type->access);
      job->result = job->type->func (db, job->data);
      sp_db_commit (db, &job->error);
    }

  send_to_main (self, job);
}

static gboolean
is_told (SpStore *self, const GError *fault, gint64 now_us)
{
  if (!g_error_matches (self->last_fault, fault->domain, fault->code))
    return FALSE;
  if (g_error_matches (fault, SP_DB_ERROR, SP_DB_ERROR_UNAVAILABLE))
    return now_us - self->last_fault_us < SAME_FAULT_US;

  return g_str_equal (self->last_fault->message, fault->message);
}

static void
tell_fault (SpStore *self, const GError *fault)
{
  gint64 now_us = g_get_monotonic_time ();
  gboolean told = is_told (self, fault, now_us);

  g_clear_error (&self->last_fault);
  self->last_fault = g_error_copy (fault);
  self->last_fault_us = now_us;

  if (g_error_matches (fault, SP_DB_ERROR, SP_DB_ERROR_DAMAGED))
    sp_writer_save_again (self->writer);
  if (!told)
    g_signal_emit (self, signals[SIGNAL_FAULT], 0, fault->message);
}

static void
deliver (SpStore *self, Job *job)
{
  if (job->error != NULL && !g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tell_fault (self, job->error);

  if (job->task != NULL && job->error != NULL)
    g_task_return_error (job->task, g_steal_pointer (&job->error));
  else if (job->task != NULL)
    g_task_return_pointer (job->task, g_steal_pointer (&job->result), job->type->free_result);
  else if (job->error == NULL && job->source != NULL)
    g_signal_emit (self, signals[SIGNAL_RECORDED], 0, job->source, job->result);
  else if (job->error == NULL)
    go_on_measuring (self, *(double *) job->result);
}

static gboolean
empty_outbox (gpointer user_data)
{
  g_autoptr (SpStore) self = g_object_ref (user_data);
  Job *job;

  g_source_set_ready_time (self->outbox_source, -1);
  while ((job = g_async_queue_try_pop (self->outbox)) != NULL)
    {
      deliver (self, job);
      job_free (job);
    }

  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_when_ready (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

static void
sp_store_finalize (GObject *object)
{
  SpStore *self = SP_STORE (object);

  /* A game that is still being judged gets its row when the history is next read. */
  g_cancellable_cancel (self->closing);
  sp_writer_free (self->writer);
  g_thread_pool_free (self->worker, FALSE, TRUE);

  g_source_destroy (self->outbox_source);
  g_source_unref (self->outbox_source);
  g_async_queue_unref (self->outbox);
  g_object_unref (self->closing);
  g_hash_table_unref (self->n_saved);
  g_clear_error (&self->last_fault);
  g_free (self->path);

  G_OBJECT_CLASS (sp_store_parent_class)->finalize (object);
}

static void
sp_store_class_init (SpStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_store_finalize;

  signals[SIGNAL_RECORDED] =
    g_signal_new ("recorded", SP_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                  G_TYPE_POINTER, G_TYPE_POINTER);
  signals[SIGNAL_MEASURED] = g_signal_new ("measured", SP_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
  signals[SIGNAL_FAULT] = g_signal_new ("fault", SP_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sp_store_init (SpStore *self)
{
  static GSourceFuncs when_ready = { .dispatch = dispatch_when_ready };

  /* Exclusive, as a shared thread wakes on a timer while it is idle. */
  self->worker = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  self->n_saved = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) sp_record_unref, NULL);
  self->closing = g_cancellable_new ();
  self->outbox = g_async_queue_new_full (job_free);
  self->outbox_source = g_source_new (&when_ready, sizeof (GSource));
  g_source_set_callback (self->outbox_source, empty_outbox, self, NULL);
  g_source_attach (self->outbox_source, g_main_context_get_thread_default ());
}

SpStore *
sp_store_new (const char *path)
{
  SpStore *self = g_object_new (SP_TYPE_STORE, NULL);

  self->path = path != NULL ? g_strdup (path) : sp_db_dup_default_path ();
  self->writer =
    sp_writer_new (path, (SpWriterHooks){ game_ended, send_fault, send_to_worker }, self);
  return self;
}

const char *
sp_store_get_path (SpStore *self)
{
  return self->path;
}

static void
note_saved (SpStore *self, SpRecord *record)
{
  g_hash_table_insert (self->n_saved, sp_record_ref (record),
                       GUINT_TO_POINTER (sp_record_get_n_events (record)));
}

GArray *
sp_store_load (SpStore *self)
{
  GArray *games;

  g_return_val_if_fail (g_hash_table_size (self->n_saved) == 0, NULL);

  games = sp_writer_load (self->writer);
  for (guint i = 0; i < games->len; i++)
    note_saved (self, g_array_index (games, SpKeptGame, i).record);

  return games;
}

void
sp_store_save (SpStore *self, SpRecord *record, SpBookmark bookmark)
{
  guint n_saved = GPOINTER_TO_UINT (g_hash_table_lookup (self->n_saved, record));
  SpUpdate update = { sp_record_ref (record), sp_record_copy (record, 0), n_saved, bookmark };

  for (guint i = n_saved; i < sp_record_get_n_events (record); i++)
    sp_record_append (update.tail, sp_record_get_event (record, i));

  note_saved (self, record);
  sp_writer_update (self->writer, update);
}

void
sp_store_release (SpStore *self, SpRecord *record)
{
  g_return_if_fail (g_hash_table_contains (self->n_saved, record));

  sp_writer_release (self->writer, sp_record_ref (record));
  g_hash_table_remove (self->n_saved, record);
}

gboolean
sp_store_flush (SpStore *self)
{
  return sp_writer_flush (self->writer);
}

void
sp_store_run_async (SpStore *self, const SpQueryType *type, gpointer data,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  Job job = { type, data, g_task_new (self, cancellable, callback, user_data) };

  sp_writer_pass (self->writer, g_memdup2 (&job, sizeof job));
}

gpointer
sp_store_run_finish (SpStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
