/* A learner's progress in the database. Each query gives the progress as it then is, an SpSkills
 * that sp_store_run_finish() hands over. */

#pragma once

#include "solver/teaching/sp-skills.h"
#include "store/sp-store.h"

void sp_learning_read (SpDb *db, SpSkills *progress);
void sp_learning_write_skills (SpDb *db, const SpSkills *progress);

/* Reading first takes in the mistakes of games that were not looked at yet, as made on @day. */
void sp_learning_read_async (SpStore *store, int day, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
void sp_learning_note_try_async (SpStore *store, SpTry try, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
void sp_learning_note_lesson_async (SpStore *store, SpPattern pattern, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer user_data);

typedef struct
{
  gint64 when; /* the day of a rating; the date of a game in microseconds, or 0 */
  int value;
} SpLearningPoint;

/* The progress, and the way there. Both arrays are of SpLearningPoint, oldest first. */
typedef struct
{
  SpSkills progress;
  GArray *ratings;  /* after each of the last 1,000 rated tries */
  GArray *mistakes; /* in each of the latest own games */
} SpLearningReport;

/* As sp_learning_read_async(), but it gives an SpLearningReport. */
void sp_learning_report_async (SpStore *store, int day, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
void sp_learning_report_free (SpLearningReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpLearningReport, sp_learning_report_free)
