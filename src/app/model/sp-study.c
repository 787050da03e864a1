/* A lesson or a set of puzzles. */

#include "app/model/sp-study.h"

#include <math.h>

#include "app/model/sp-settings.h"
#include "solver/teaching/sp-lesson.h"

#define N_IN_A_SET 10

struct _SpStudy
{
  GObject parent_instance;

  SpLearner *learner;
  SpExercise *exercise;
  SpStudyState state;

  SpJob *job;
  SpPuzzle *next;
};

G_DEFINE_FINAL_TYPE (SpStudy, sp_study, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
is_lesson (SpStudy *self)
{
  return self->state.lesson != SP_N_PATTERNS;
}

gboolean
sp_study_is_announced (SpStudy *self)
{
  return !(self->state.among & SP_PATTERN_BIT (SP_PATTERN_FORCED_GUESS));
}

static void
set_stage (SpStudy *self, SpStudyStage stage)
{
  self->state.stage = stage;
  g_signal_emit (self, changed_signal, 0);
}

static SpPuzzleOrder
order_exercise (const SpStudyState *state)
{
  return sp_lesson_order_exercise (state->lesson, state->n_begun, sp_random_pick_seed ());
}

/* Where there is a choice, no pattern comes twice running. */
static SpPuzzleOrder
order_puzzle (SpStudy *self)
{
  const SpPuzzle *last = sp_exercise_get_puzzle (self->exercise);
  SpPatterns others = self->state.among & ~(last != NULL ? SP_PATTERN_BIT (last->pattern) : 0);
  SpPuzzleOrder order = sp_learner_choose (self->learner, others != 0 ? others : self->state.among);

  order.grid = self->state.grid;
  return order;
}

static gpointer
search (gpointer order, SpJob *job, GError **error)
{
  return sp_puzzle_search (*(SpPuzzleOrder *) order, sp_job_get_cancellable (job), error);
}

static void
found (gpointer owner, gpointer puzzle, const GError *error)
{
  SpStudy *self = owner;

  self->next = puzzle;
  if (self->state.stage == SP_STUDY_WAITING)
    sp_study_advance (self);
}

static void
prepare_next (SpStudy *self)
{
  static const SpJobType job = { search, found, g_free, (GDestroyNotify) sp_puzzle_free };
  SpPuzzleOrder order = is_lesson (self) ? order_exercise (&self->state) : order_puzzle (self);

  if (self->state.n_begun < self->state.n_puzzles)
    sp_job_start (&self->job, &job, self, g_memdup2 (&order, sizeof order));
}

void
sp_study_advance (SpStudy *self)
{
  SpStudyState *state = &self->state;

  if (state->n_begun == state->n_puzzles)
    {
      sp_exercise_resume (self->exercise);
      if (is_lesson (self))
        sp_learner_note_lesson (self->learner, state->lesson);
      set_stage (self, SP_STUDY_SUMMARY);
    }
  else if (self->next == NULL)
    set_stage (self, SP_STUDY_WAITING);
  else
    {
      state->n_begun++;
      state->was_rated = FALSE;
      sp_exercise_start (self->exercise, g_steal_pointer (&self->next), sp_settings_get_rules (),
                         FALSE);
      prepare_next (self);
      set_stage (self, SP_STUDY_PUZZLE);
    }
}

static void
answered (SpStudy *self, gboolean is_right)
{
  const SpPuzzle *puzzle = sp_exercise_get_puzzle (self->exercise);
  const SpSkills *progress = sp_learner_get_progress (self->learner);
  SpStudyState *state = &self->state;
  double before = progress->rating;
  SpTry try = { puzzle->pattern, puzzle->rating, .is_right = is_right,
                .was_aided = sp_exercise_was_aided (self->exercise),
                .was_announced = is_lesson (self) || sp_study_is_announced (self) };

  if (state->stage != SP_STUDY_PUZZLE)
    return;

  state->was_rated = sp_learner_note_try (self->learner, try);
  state->gain = (int) (lround (progress->rating) - lround (before));
  if (is_right && !try.was_aided)
    state->n_right++;
  else
    state->missed |= SP_PATTERN_BIT (puzzle->pattern);
}

const SpStudyState *
sp_study_get_state (SpStudy *self)
{
  return &self->state;
}

SpExercise *
sp_study_get_exercise (SpStudy *self)
{
  return self->exercise;
}

SpLearner *
sp_study_get_learner (SpStudy *self)
{
  return self->learner;
}

static void
sp_study_finalize (GObject *object)
{
  SpStudy *self = SP_STUDY (object);

  sp_job_cancel (&self->job);
  g_clear_pointer (&self->next, sp_puzzle_free);
  g_object_unref (self->exercise);
  g_object_unref (self->learner);

  G_OBJECT_CLASS (sp_study_parent_class)->finalize (object);
}

static void
sp_study_class_init (SpStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_study_finalize;
  changed_signal =
    g_signal_new ("changed", SP_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_study_init (SpStudy *self)
{
}

SpStudy *
sp_study_new (SpLearner *learner, SpScene *scene)
{
  SpStudy *self = g_object_new (SP_TYPE_STUDY, NULL);

  self->learner = g_object_ref (learner);
  self->exercise = sp_exercise_new (scene, *sp_learner_get_time_source (learner));
  g_signal_connect_object (self->exercise, "answered", G_CALLBACK (answered), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
sp_study_start_lesson (SpStudy *self, SpPattern pattern)
{
  self->state = (SpStudyState){
    SP_STUDY_EXAMPLE, pattern, SP_PATTERN_BIT (pattern), sp_pattern_get_grid (pattern), 0,
    SP_N_EXERCISES
  };
  prepare_next (self);
  sp_exercise_start (self->exercise, sp_lesson_new_example (pattern), sp_settings_get_rules (),
                     TRUE);
  set_stage (self, SP_STUDY_EXAMPLE);
}

void
sp_study_start_set (SpStudy *self, SpPatterns among, SpGrid grid)
{
  self->state = (SpStudyState){ SP_STUDY_WAITING, SP_N_PATTERNS, among, grid, 0, N_IN_A_SET };
  self->state.first_rating = sp_learner_get_progress (self->learner)->rating;
  prepare_next (self);
}
