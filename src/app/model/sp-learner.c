/* The player's progress. A change is made here at once, and again in the store, whose answer then
 * takes its place. */

#include "app/model/sp-learner.h"

struct _SpLearner
{
  GObject parent_instance;

  SpStore *store;
  SpTimeSource time;
  GCancellable *cancellable; /* of the latest query, as only its answer is up to date */

  SpSkills progress;
  gboolean is_loaded;
  gboolean has_unsaved; /* the store is behind, for good */
  SpRandom random;
};

G_DEFINE_FINAL_TYPE (SpLearner, sp_learner, G_TYPE_OBJECT)

static guint changed_signal;

static int
get_today (SpLearner *self)
{
  return sp_time_source_get_today (&self->time);
}

static GCancellable *
begin_query (SpLearner *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  return self->cancellable = g_cancellable_new ();
}

static void
answered (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree SpSkills *progress = sp_store_run_finish (SP_STORE (store), result, &error);
  SpLearner *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->has_unsaved |= progress == NULL && self->is_loaded;
  if (progress != NULL && !self->has_unsaved)
    self->progress = *progress;
  self->is_loaded = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
sp_learner_refresh (SpLearner *self)
{
  sp_learning_read_async (self->store, get_today (self), begin_query (self), answered, self);
}

gboolean
sp_learner_note_try (SpLearner *self, SpTry try)
{
  try.day = get_today (self);
  sp_learning_note_try_async (self->store, try, begin_query (self), answered, self);
  return sp_skills_note_try (&self->progress, try);
}

void
sp_learner_note_lesson (SpLearner *self, SpPattern pattern)
{
  sp_learning_note_lesson_async (self->store, pattern, begin_query (self), answered, self);
  self->progress.patterns[pattern].has_had_lesson = TRUE;
}

const SpTimeSource *
sp_learner_get_time_source (SpLearner *self)
{
  return &self->time;
}

gboolean
sp_learner_is_loaded (SpLearner *self)
{
  return self->is_loaded;
}

const SpSkills *
sp_learner_get_progress (SpLearner *self)
{
  return &self->progress;
}

SpPatterns
sp_learner_list_due (SpLearner *self)
{
  return sp_skills_list_due (&self->progress, get_today (self));
}

SpPuzzleOrder
sp_learner_choose (SpLearner *self, SpPatterns among)
{
  return sp_skills_choose (&self->progress, among, get_today (self), &self->random);
}

static void
sp_learner_dispose (GObject *object)
{
  SpLearner *self = SP_LEARNER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (sp_learner_parent_class)->dispose (object);
}

static void
sp_learner_class_init (SpLearnerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_learner_dispose;
  changed_signal = g_signal_new ("changed", SP_TYPE_LEARNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sp_learner_init (SpLearner *self)
{
  sp_skills_init (&self->progress);
  self->random = sp_random_init (sp_random_pick_seed (), 0);
}

SpLearner *
sp_learner_new (SpStore *store, SpTimeSource time)
{
  SpLearner *self = g_object_new (SP_TYPE_LEARNER, NULL);

  self->store = g_object_ref (store);
  self->time = time;
  g_signal_connect_object (store, "recorded", G_CALLBACK (sp_learner_refresh), self,
                           G_CONNECT_SWAPPED);
  sp_learner_refresh (self);
  return self;
}
