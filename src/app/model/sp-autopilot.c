/* The automatic player in the window. */

#include "app/model/sp-autopilot.h"

#include "app/model/sp-advisor.h"
#include "solver/playing/sp-plan.h"

#define BEAT_MS 110

/* A large board gets several moves to a beat, or watching it would take hours; but only as many as
 * leave the window time to answer. */
#define CELLS_PER_MOVE 1000
#define LONGEST_BEAT_US (25 * G_TIME_SPAN_MILLISECOND)

struct _SpAutopilot
{
  GObject parent_instance;

  SpSession *session;
  SpScene *scene;
  gboolean running;
  guint beat_id;
  SpJob *job;
  GArray *moves; /* of SpEvent: the plan, played up to @next */
  guint next;
};

G_DEFINE_FINAL_TYPE (SpAutopilot, sp_autopilot, G_TYPE_OBJECT)

static GParamSpec *running_property;

static gpointer
plan_work (gpointer input, SpJob *job, GError **error)
{
  const SpQuestion *question = input;

  return sp_plan_new (question->position, question->last_move, sp_job_get_cancellable (job), error);
}

static void
plan_done (gpointer owner, gpointer result, const GError *error)
{
  SpAutopilot *self = owner;
  g_autoptr (SpPlan) plan = result;

  if (plan != NULL)
    sp_moves_append (self->moves, sp_scene_get_position (self->scene), plan->mines, plan->open);
  if (self->moves->len == 0)
    sp_autopilot_stop (self);
}

static gpointer
ask (gpointer self)
{
  return sp_question_new (SP_AUTOPILOT (self)->scene);
}

static void
make_plan (SpAutopilot *self)
{
  static const SpJobType plan_job = {
    plan_work, plan_done, sp_question_free, (GDestroyNotify) sp_plan_free, .make_input = ask,
  };
  const SpPosition *position = sp_scene_get_position (self->scene);
  int start = sp_scene_get_start (self->scene);
  int undone = sp_game_find_undone (sp_session_get_game (self->session));

  self->next = 0;
  g_array_set_size (self->moves, 0);

  /* Fair and Strict judge by what an undo has covered, so the plan must see that too. */
  if (undone != SP_NO_CELL)
    sp_moves_append_open (self->moves, position, undone);
  else if (sp_scene_get_state (self->scene) == SP_STATE_READY)
    sp_moves_append_open (self->moves, position,
                          start != SP_NO_CELL ? start : sp_size_get_centre (position->size));
  else
    sp_job_queue (&self->job, &plan_job, self);
}

static void beat (gpointer data);

static void
await_beat (SpAutopilot *self)
{
  self->beat_id = sp_session_get_time_source (self->session)->call_later (BEAT_MS, beat, self);
}

static void
beat (gpointer data)
{
  SpAutopilot *self = data;
  const SpPosition *position = sp_scene_get_position (self->scene);
  int n_moves = 1 + sp_size_get_cells (position->size) / CELLS_PER_MOVE;
  const SpTimeSource *time = sp_session_get_time_source (self->session);
  gint64 end_us = time->get_monotonic_us () + LONGEST_BEAT_US;

  self->beat_id = 0;
  while (n_moves > 0 && self->next < self->moves->len && time->get_monotonic_us () < end_us &&
         !sp_session_is_judging (self->session))
    {
      SpEvent move = g_array_index (self->moves, SpEvent, self->next++);

      if (sp_move_is_due (move, position))
        {
          sp_session_note_aid (self->session, SP_AID_SOLVER);
          sp_session_input (self->session, move);
          n_moves--;
        }
    }

  if (!self->running)
    return;

  if (self->next >= self->moves->len && self->job == NULL &&
      sp_session_get_search (self->session) == NULL && !sp_session_is_judging (self->session))
    make_plan (self);
  await_beat (self);
}

gboolean
sp_autopilot_get_running (SpAutopilot *self)
{
  return self->running;
}

void
sp_autopilot_stop (SpAutopilot *self)
{
  if (!self->running)
    return;

  self->running = FALSE;
  g_clear_handle_id (&self->beat_id, g_source_remove);
  sp_job_cancel (&self->job);
  g_array_set_size (self->moves, 0);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

static gboolean
can_run (SpAutopilot *self)
{
  return !sp_state_is_over (sp_scene_get_state (self->scene)) &&
         !sp_session_get_switch (self->session, SP_SWITCH_PAUSED) &&
         !sp_session_is_away (self->session) &&
         sp_session_get_search_failure (self->session) == NULL;
}

static void
start (SpAutopilot *self)
{
  if (self->running || !can_run (self))
    return;

  self->running = TRUE;
  await_beat (self);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

static void
session_changed (SpAutopilot *self)
{
  if (!can_run (self))
    sp_autopilot_stop (self);
}

static void
sp_autopilot_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, sp_autopilot_get_running (SP_AUTOPILOT (object)));
}

static void
sp_autopilot_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_boolean (value))
    start (SP_AUTOPILOT (object));
  else
    sp_autopilot_stop (SP_AUTOPILOT (object));
}

static void
sp_autopilot_finalize (GObject *object)
{
  SpAutopilot *self = SP_AUTOPILOT (object);

  g_clear_handle_id (&self->beat_id, g_source_remove);
  sp_job_cancel (&self->job);
  g_array_unref (self->moves);
  g_object_unref (self->session);
  g_object_unref (self->scene);

  G_OBJECT_CLASS (sp_autopilot_parent_class)->finalize (object);
}

static void
sp_autopilot_class_init (SpAutopilotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_autopilot_get_property;
  object_class->set_property = sp_autopilot_set_property;
  object_class->finalize = sp_autopilot_finalize;

  running_property =
    g_param_spec_boolean ("running", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, running_property);
}

static void
sp_autopilot_init (SpAutopilot *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (SpEvent));
}

SpAutopilot *
sp_autopilot_new (SpSession *session, SpScene *scene)
{
  SpAutopilot *self = g_object_new (SP_TYPE_AUTOPILOT, NULL);

  self->session = g_object_ref (session);
  self->scene = g_object_ref (scene);
  g_signal_connect_object (scene, "shown", G_CALLBACK (sp_autopilot_stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
