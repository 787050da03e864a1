/* The solver's advice on a scene. */

#include "app/model/sp-advisor.h"

#include "app/model/sp-pencil.h"

struct _SpAdvisor
{
  GObject parent_instance;

  SpScene *scene;
  char *problem;

  SpJob *hint_job;
  SpHint *hint;
  gboolean shows_proof;
  gboolean is_fair;
  int undone;

  gboolean show_probabilities;
  gboolean estimating;
  SpJob *probabilities_job;
};

G_DEFINE_FINAL_TYPE (SpAdvisor, sp_advisor, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_problem (SpAdvisor *self, const GError *error)
{
  g_free (self->problem);
  self->problem = error != NULL ? g_strdup (error->message) : NULL;
}

/* Between a scene and the solver */

SpQuestion *
sp_question_new (SpScene *scene)
{
  SpQuestion *question = g_new0 (SpQuestion, 1);

  question->position = sp_position_copy (sp_scene_get_position (scene));
  question->last_move = sp_scene_get_last_move (scene);
  return question;
}

void
sp_question_free (gpointer question)
{
  sp_position_unref (((SpQuestion *) question)->position);
  g_free (question);
}

static void
append_click (GArray *moves, const SpPosition *position, SpEventKind kind, int cell)
{
  SpEvent click = sp_event_click (0, kind, position->size, cell);

  g_array_append_val (moves, click);
}

void
sp_moves_append_open (GArray *moves, const SpPosition *position, int cell)
{
  if (position->cells[cell] == SP_CELL_FLAG)
    append_click (moves, position, SP_EVENT_FLAG, cell);
  append_click (moves, position, SP_EVENT_OPEN, cell);
}

void
sp_moves_append (GArray *moves, const SpPosition *position, const GArray *mines, const GArray *safe)
{
  for (guint i = 0; i < mines->len; i++)
    {
      int cell = g_array_index (mines, int, i);

      /* A question mark is two clicks from a flag. */
      if (position->cells[cell] == SP_CELL_QUESTION)
        append_click (moves, position, SP_EVENT_FLAG, cell);
      if (sp_cell_is_covered (position->cells[cell]))
        append_click (moves, position, SP_EVENT_FLAG, cell);
    }

  for (guint i = 0; i < safe->len; i++)
    sp_moves_append_open (moves, position, g_array_index (safe, int, i));
}

gboolean
sp_move_is_due (SpEvent move, const SpPosition *position)
{
  return !sp_cell_is_number (position->cells[sp_size_get_cell (position->size, move.x, move.y)]);
}

/* Hints */

static gpointer
hint_work (gpointer input, SpJob *job, GError **error)
{
  const SpQuestion *question = input;
  GCancellable *cancellable = sp_job_get_cancellable (job);
  SpHint *hint =
    question->is_fair
      ? sp_hint_new_fair (question->position, question->last_move, question->undone,
                          SP_HINT_ONE_STEP, cancellable, error)
      : sp_hint_new (question->position, question->last_move, SP_HINT_ONE_STEP, cancellable, error);

  if (hint != NULL && question->pencilled != SP_NO_CELL)
    sp_hint_compare (hint, question->position, question->pencilled, cancellable);
  return hint;
}

static gpointer
ask_for_hint (gpointer owner)
{
  SpAdvisor *self = owner;
  SpQuestion *question = sp_question_new (self->scene);

  question->is_fair = self->is_fair;
  question->undone = self->undone;
  question->pencilled = sp_pencil_find_guess (self->scene);
  return question;
}

void
sp_advisor_note_game (SpAdvisor *self, const SpGame *game)
{
  self->is_fair = sp_game_get_mode (game) != SP_MODE_CLASSIC;
  self->undone = sp_game_find_undone (game);
}

static void
show_proof (SpAdvisor *self)
{
  self->shows_proof = TRUE;
  sp_scene_show_explanation (self->scene, &self->hint->explanation);
}

static void
hint_done (gpointer owner, gpointer result, const GError *error)
{
  SpAdvisor *self = owner;

  self->hint = result;
  set_problem (self, error);
  if (self->hint != NULL && self->hint->kind == SP_HINT_DONE)
    show_proof (self);
  else if (self->hint != NULL)
    sp_scene_outline_around (self->scene, self->hint->near);

  emit_changed (self);
}

void
sp_advisor_advance (SpAdvisor *self)
{
  static const SpJobType hint_job = {
    hint_work,    hint_done,    sp_question_free, (GDestroyNotify) sp_hint_free,
    emit_changed, ask_for_hint,
  };

  if (self->hint != NULL)
    {
      show_proof (self);
      emit_changed (self);
    }
  else if (self->hint_job == NULL)
    sp_job_queue (&self->hint_job, &hint_job, self);
}

void
sp_advisor_dismiss (SpAdvisor *self)
{
  if (self->hint == NULL && self->hint_job == NULL && self->problem == NULL)
    return;

  sp_job_cancel (&self->hint_job);
  g_clear_pointer (&self->hint, sp_hint_free);
  self->shows_proof = FALSE;
  set_problem (self, NULL);
  sp_scene_clear_signs (self->scene);
  emit_changed (self);
}

SpHintStep
sp_advisor_get_step (SpAdvisor *self)
{
  if (self->hint != NULL)
    return self->shows_proof ? SP_HINT_STEP_PROOF : SP_HINT_STEP_WHERE;

  return sp_job_is_slow (self->hint_job) ? SP_HINT_STEP_THINKING : SP_HINT_STEP_NONE;
}

const SpHint *
sp_advisor_get_hint (SpAdvisor *self)
{
  return self->hint;
}

GArray *
sp_advisor_list_moves (SpAdvisor *self)
{
  const SpExplanation *proof = &self->hint->explanation;
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SpEvent));

  sp_moves_append (moves, sp_scene_get_position (self->scene), proof->mines,
                   self->hint->kind == SP_HINT_GUESS ? proof->others : proof->safe);
  return moves;
}

/* Probabilities */

static gpointer
ask_for_probabilities (gpointer self)
{
  return sp_question_new (SP_ADVISOR (self)->scene);
}

static gpointer
probabilities_work (gpointer question, SpJob *job, GError **error)
{
  return sp_probabilities_new (((SpQuestion *) question)->position, sp_job_get_cancellable (job),
                               error);
}

static void
probabilities_done (gpointer owner, gpointer result, const GError *error)
{
  SpAdvisor *self = owner;
  SpProbabilities *probabilities = result;

  self->estimating = probabilities != NULL && !probabilities->exact;
  set_problem (self, error);
  sp_scene_take_probabilities (self->scene, probabilities);
  emit_changed (self);
}

/* The figures of the last position go at once: they would be taken for this one's. */
static void
update_probabilities (SpAdvisor *self)
{
  static const SpJobType probabilities_job = {
    probabilities_work, probabilities_done,
    sp_question_free,   (GDestroyNotify) sp_probabilities_free,
    emit_changed,       ask_for_probabilities,
  };

  sp_scene_take_probabilities (self->scene, NULL);
  if (self->show_probabilities && !sp_state_is_over (sp_scene_get_state (self->scene)))
    sp_job_queue (&self->probabilities_job, &probabilities_job, self);
  else
    sp_job_cancel (&self->probabilities_job);
}

gboolean
sp_advisor_is_counting (SpAdvisor *self)
{
  return sp_job_is_slow (self->probabilities_job);
}

gboolean
sp_advisor_get_show_probabilities (SpAdvisor *self)
{
  return self->show_probabilities;
}

gboolean
sp_advisor_is_estimating (SpAdvisor *self)
{
  return self->estimating;
}

const char *
sp_advisor_get_problem (SpAdvisor *self)
{
  return self->problem;
}

/* Following the scene */

static void
scene_shown (SpAdvisor *self)
{
  sp_advisor_dismiss (self);
  update_probabilities (self);
}

/* A flag changes what a hint has to say, but no probability. */
static void
scene_moved (SpAdvisor *self, const SpMove *move)
{
  if (move->kind == SP_MOVE_FLAGGED || move->kind == SP_MOVE_UNFLAGGED)
    sp_advisor_dismiss (self);
  else if (move->kind != SP_MOVE_IDLE)
    scene_shown (self);
}

/* GObject */

static void
sp_advisor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SP_ADVISOR (object)->show_probabilities);
}

static void
sp_advisor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpAdvisor *self = SP_ADVISOR (object);

  self->show_probabilities = g_value_get_boolean (value);
  update_probabilities (self);
  emit_changed (self);
}

static void
sp_advisor_finalize (GObject *object)
{
  SpAdvisor *self = SP_ADVISOR (object);

  sp_job_cancel (&self->hint_job);
  sp_job_cancel (&self->probabilities_job);
  g_clear_pointer (&self->hint, sp_hint_free);
  g_free (self->problem);
  g_object_unref (self->scene);

  G_OBJECT_CLASS (sp_advisor_parent_class)->finalize (object);
}

static void
sp_advisor_class_init (SpAdvisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_advisor_get_property;
  object_class->set_property = sp_advisor_set_property;
  object_class->finalize = sp_advisor_finalize;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_boolean ("show-probabilities", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", SP_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sp_advisor_init (SpAdvisor *self)
{
}

SpAdvisor *
sp_advisor_new (SpScene *scene)
{
  SpAdvisor *self = g_object_new (SP_TYPE_ADVISOR, NULL);

  self->scene = g_object_ref (scene);
  g_signal_connect_object (scene, "shown", G_CALLBACK (scene_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scene, "moved", G_CALLBACK (scene_moved), self, G_CONNECT_SWAPPED);
  return self;
}
