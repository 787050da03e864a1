/* Work in a thread. */

#include "app/model/sp-job.h"

#define POLL_MS 100
#define POLLS_UNTIL_SLOW 3
#define FRACTION_UNITS 10000

struct _SpJob
{
  const SpJobType *type;
  SpJob **slot;
  gpointer owner;
  gpointer input;
  GCancellable *cancellable;
  int fraction; /* atomic */
  guint poll_id;
  guint n_polls;
  gboolean is_waiting;
};

/* The queued jobs that wait or run, cancelled ones included. Those have left their slots, which may
 * be gone: the addresses are only compared. */
static GSList *queued;

static void launch (SpJob *job, gpointer input);

static SpJob *
find_queued (SpJob *const *slot)
{
  for (GSList *link = queued; link != NULL; link = link->next)
    if (((SpJob *) link->data)->slot == slot)
      return link->data;

  return NULL;
}

static void
job_free (SpJob *job)
{
  queued = g_slist_remove (queued, job);
  g_object_unref (job->cancellable);
  g_free (job);
}

/* The list is oldest first, so a job that waits is found only once none runs before it. */
static void
launch_waiting (SpJob *const *slot)
{
  SpJob *job = find_queued (slot);

  if (job != NULL && job->is_waiting)
    launch (job, job->type->make_input (job->owner));
}

static void
leave_slot (SpJob *job)
{
  g_clear_handle_id (&job->poll_id, g_source_remove);
  *job->slot = NULL;
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SpJob *job = data;
  GError *error = NULL;
  gpointer result = job->type->work (job->input, job, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, job->type->free_result);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *task, gpointer data)
{
  SpJob *job = data;
  SpJob **slot = job->slot;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  if (!g_cancellable_is_cancelled (job->cancellable))
    {
      leave_slot (job);
      job->type->done (job->owner, result, error);
    }

  job->type->free_input (job->input);
  job_free (job);
  launch_waiting (slot);
}

static gboolean
poll_progress (gpointer data)
{
  SpJob *job = data;

  job->n_polls++;
  if (sp_job_is_slow (job))
    job->type->progress (job->owner);

  return G_SOURCE_CONTINUE;
}

static void
launch (SpJob *job, gpointer input)
{
  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, finish, job);

  job->input = input;
  job->is_waiting = FALSE;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run);
}

static SpJob *
take_slot (SpJob **slot, const SpJobType *type, gpointer owner)
{
  SpJob *job = g_new (SpJob, 1);

  sp_job_cancel (slot);
  *job = (SpJob){ type, slot, owner, .cancellable = g_cancellable_new (), .is_waiting = TRUE };
  if (type->progress != NULL)
    job->poll_id = g_timeout_add (POLL_MS, poll_progress, job);

  return *slot = job;
}

void
sp_job_start (SpJob **slot, const SpJobType *type, gpointer owner, gpointer input)
{
  launch (take_slot (slot, type, owner), input);
}

void
sp_job_queue (SpJob **slot, const SpJobType *type, gpointer owner)
{
  SpJob *job = take_slot (slot, type, owner);

  queued = g_slist_append (queued, job);
  launch_waiting (slot);
}

void
sp_job_cancel (SpJob **slot)
{
  SpJob *job = *slot;

  if (job == NULL)
    return;

  leave_slot (job);
  if (job->is_waiting)
    job_free (job);
  else
    g_cancellable_cancel (job->cancellable);
}

gboolean
sp_job_is_slow (const SpJob *job)
{
  return job != NULL && job->n_polls >= POLLS_UNTIL_SLOW;
}

double
sp_job_get_fraction (SpJob *job)
{
  return (double) g_atomic_int_get (&job->fraction) / FRACTION_UNITS;
}

GCancellable *
sp_job_get_cancellable (SpJob *job)
{
  return job->cancellable;
}

void
sp_job_report (double fraction, gpointer job)
{
  g_atomic_int_set (&((SpJob *) job)->fraction, (int) (fraction * FRACTION_UNITS));
}
