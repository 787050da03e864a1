/* Work in a thread whose result is wanted only while it is the latest of its kind.
 *
 * An owner keeps a slot for each kind. Starting a job in a slot cancels the one there, and a
 * cancelled job never calls its owner again; so an owner that cancels its slots when it is
 * disposed needs no other care. */

#pragma once

#include <gio/gio.h>

typedef struct _SpJob SpJob;

typedef struct
{
  /* In another thread. Returns NULL only with @error set. */
  gpointer (*work) (gpointer input, SpJob *job, GError **error);

  /* In the main thread, with the slot empty again. It owns @result. */
  void (*done) (gpointer owner, gpointer result, const GError *error);

  GDestroyNotify free_input;
  GDestroyNotify free_result;

  /* Optional: called in the main thread, ten times a second, once the job has proved slow. */
  void (*progress) (gpointer owner);

  /* For sp_job_queue(): called in the main thread, when the work is about to begin. */
  gpointer (*make_input) (gpointer owner);
} SpJobType;

/* Takes @input. */
void sp_job_start (SpJob **slot, const SpJobType *type, gpointer owner, gpointer input);

/* For work that any move may ask for again. The job waits until the last of its slot has really
 * stopped, so at most one runs and one waits, and only one that runs holds an input. */
void sp_job_queue (SpJob **slot, const SpJobType *type, gpointer owner);

void sp_job_cancel (SpJob **slot);

/* Whether @job, which may be NULL, has run for long enough that the player should be told. */
gboolean sp_job_is_slow (const SpJob *job);
double sp_job_get_fraction (SpJob *job);

/* For the work function. The second is a progress callback that takes the job as its data. */
GCancellable *sp_job_get_cancellable (SpJob *job);
void sp_job_report (double fraction, gpointer job);
