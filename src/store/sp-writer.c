/* The thread that saves the games in play. */

#include "store/sp-writer.h"

#include "core/sp-error.h"

/* A move is to be on disk within 200 ms. The rest of that is left for a busy machine. */
#define GATHER_US (60 * G_TIME_SPAN_MILLISECOND)
#define RETRY_US (2 * G_TIME_SPAN_SECOND)
#define NEVER G_MAXINT64

typedef enum
{
  REQUEST_UPDATE,
  REQUEST_RELEASE,
  REQUEST_PASS,
  REQUEST_SAVE_AGAIN,
  REQUEST_LOAD,
  REQUEST_FLUSH,
  REQUEST_QUIT,
} RequestKind;

/* The writer frees a request, unless the sender waits to have it back with the answer. */
typedef struct
{
  RequestKind kind;
  SpUpdate update;
  gpointer token;

  GArray *games;
  gboolean written;
} Request;

struct _SpWriter
{
  GThread *thread;
  GAsyncQueue *requests;
  GAsyncQueue *answers;
  SpWriterHooks hooks;
  gpointer user_data;

  /* The thread's own. */
  SpJournal *journal;
  gint64 due_us;
};

static gboolean
write_now (SpWriter *writer)
{
  GError *error = NULL;
  gboolean damaged;

  writer->due_us = NEVER;
  if (sp_journal_write (writer->journal, &error))
    return TRUE;

  /* Waiting does not make a newer release's database usable. */
  if (!g_error_matches (error, SP_ERROR, SP_ERROR_TOO_NEW))
    writer->due_us = g_get_monotonic_time () + RETRY_US;

  damaged = g_error_matches (error, SP_DB_ERROR, SP_DB_ERROR_DAMAGED);
  writer->hooks.on_fault (error, writer->user_data);
  if (!damaged)
    return FALSE;

  sp_journal_set_unsaved (writer->journal);
  return sp_journal_write (writer->journal, NULL);
}

static void
load (SpWriter *writer, Request *request)
{
  GError *error = NULL;

  request->games = sp_journal_load (writer->journal, &error);
  if (error != NULL)
    writer->hooks.on_fault (error, writer->user_data);
}

/* Returns whether to go on. */
static gboolean
serve (SpWriter *writer, Request *request)
{
  RequestKind kind = request->kind;

  if (kind == REQUEST_UPDATE || kind == REQUEST_RELEASE)
    writer->due_us = MIN (writer->due_us, g_get_monotonic_time () + GATHER_US);

  switch (kind)
    {
    case REQUEST_UPDATE:
      sp_journal_apply (writer->journal, &request->update);
      sp_record_unref (request->update.source);
      sp_record_unref (request->update.tail);
      break;
    case REQUEST_RELEASE:
      sp_journal_release (writer->journal, request->update.source);
      sp_record_unref (request->update.source);
      break;
    case REQUEST_PASS:
      write_now (writer);
      writer->hooks.on_passed (request->token, writer->user_data);
      break;
    case REQUEST_SAVE_AGAIN:
      sp_journal_set_unsaved (writer->journal);
      write_now (writer);
      break;
    case REQUEST_LOAD:
      load (writer, request);
      break;
    case REQUEST_FLUSH:
    case REQUEST_QUIT:
      request->written = write_now (writer);
      break;
    }

  if (kind == REQUEST_LOAD || kind == REQUEST_FLUSH)
    g_async_queue_push (writer->answers, request);
  else
    g_free (request);

  return kind != REQUEST_QUIT;
}

/* Returns NULL when a write is due, even if requests are waiting. */
static Request *
wait_for_request (SpWriter *writer)
{
  gint64 left_us = writer->due_us - g_get_monotonic_time ();

  if (writer->due_us == NEVER)
    return g_async_queue_pop (writer->requests);

  return left_us > 0 ? g_async_queue_timeout_pop (writer->requests, left_us) : NULL;
}

static gpointer
run (gpointer data)
{
  SpWriter *writer = data;

  for (;;)
    {
      Request *request = wait_for_request (writer);

      if (request == NULL)
        write_now (writer);
      else if (!serve (writer, request))
        return NULL;
    }
}

SpWriter *
sp_writer_new (const char *path, SpWriterHooks hooks, gpointer user_data)
{
  SpWriter *writer = g_new0 (SpWriter, 1);

  writer->requests = g_async_queue_new ();
  writer->answers = g_async_queue_new ();
  writer->hooks = hooks;
  writer->user_data = user_data;
  writer->journal = sp_journal_new (path, hooks.on_end, user_data);
  writer->due_us = NEVER;
  writer->thread = g_thread_new ("sapper-writer", run, writer);
  return writer;
}

static void
post (SpWriter *writer, Request request)
{
  g_async_queue_push (writer->requests, g_memdup2 (&request, sizeof request));
}

static Request *
ask (SpWriter *writer, Request request)
{
  post (writer, request);
  return g_async_queue_pop (writer->answers);
}

void
sp_writer_free (SpWriter *writer)
{
  post (writer, (Request){ REQUEST_QUIT });
  g_thread_join (writer->thread);
  sp_journal_free (writer->journal);
  g_async_queue_unref (writer->requests);
  g_async_queue_unref (writer->answers);
  g_free (writer);
}

void
sp_writer_update (SpWriter *writer, SpUpdate update)
{
  post (writer, (Request){ REQUEST_UPDATE, .update = update });
}

void
sp_writer_release (SpWriter *writer, SpRecord *source)
{
  post (writer, (Request){ REQUEST_RELEASE, .update.source = source });
}

void
sp_writer_pass (SpWriter *writer, gpointer token)
{
  post (writer, (Request){ REQUEST_PASS, .token = token });
}

void
sp_writer_save_again (SpWriter *writer)
{
  post (writer, (Request){ REQUEST_SAVE_AGAIN });
}

GArray *
sp_writer_load (SpWriter *writer)
{
  g_autofree Request *answer = ask (writer, (Request){ REQUEST_LOAD });

  return answer->games;
}

gboolean
sp_writer_flush (SpWriter *writer)
{
  g_autofree Request *answer = ask (writer, (Request){ REQUEST_FLUSH });

  return answer->written;
}
