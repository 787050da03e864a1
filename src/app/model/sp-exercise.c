/* One puzzle being tried. */

#include "app/model/sp-exercise.h"

#include "app/model/sp-pencil.h"
#include "solver/teaching/sp-correction.h"

struct _SpExercise
{
  GObject parent_instance;

  SpScene *scene;
  SpSession *session;
  gboolean pencil;

  SpPuzzle *puzzle;
  SpExerciseState state;
  GArray *safe; /* of int: the cells that are marked so */
  SpCorrection *correction;
  gboolean is_example;
  gboolean is_solved;
  gboolean was_answered;
  gboolean was_aided;
};

G_DEFINE_FINAL_TYPE (SpExercise, sp_exercise, G_TYPE_OBJECT)

enum
{
  CHANGED,
  MARKED,
  REFUSED,
  ANSWERED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const SpPosition *
get_position (SpExercise *self)
{
  return sp_game_get_position (sp_session_get_game (self->session));
}

static gboolean
is_given (SpExercise *self, int cell)
{
  return self->puzzle->position->cells[cell] == SP_CELL_FLAG;
}

static GArray *
list_flags (SpExercise *self)
{
  GArray *flags = sp_ints_new ();

  for (int cell = 0; cell < sp_size_get_cells (self->puzzle->position->size); cell++)
    if (get_position (self)->cells[cell] == SP_CELL_FLAG && !is_given (self, cell))
      g_array_append_val (flags, cell);

  return flags;
}

/* What the scene shows */

static void
set_state (SpExercise *self, SpExerciseState state)
{
  self->state = state;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
show_risks_of_a_guess (SpExercise *self)
{
  if (self->puzzle->task == SP_TASK_SAFEST)
    sp_scene_take_probabilities (self->scene,
                                 sp_probabilities_new (self->puzzle->position, NULL, NULL));
}

/* Where the task is to choose a cell or a number, rings would give the answer away. */
static void
ring_the_pattern (SpExercise *self)
{
  const GPtrArray *steps = self->puzzle->solution.steps;
  const SpStep *first = steps->len > 0 ? steps->pdata[0] : NULL;

  if (first != NULL && self->puzzle->task == SP_TASK_MARK)
    for (guint i = 0; i < first->numbers->len; i++)
      sp_scene_set_mark (self->scene, sp_ints_get (first->numbers, i), SP_OVERLAY_BECAUSE);
}

static void
show_marks (SpExercise *self)
{
  const GArray *dotted = self->puzzle->solution.others;
  gboolean is_guess = sp_puzzle_is_a_guess (self->puzzle);

  if (self->is_example)
    ring_the_pattern (self);
  for (guint i = 0; i < self->safe->len; i++)
    sp_scene_set_mark (self->scene, sp_ints_get (self->safe, i), SP_OVERLAY_SAFE);
  for (guint i = 0; self->is_solved && is_guess && i < dotted->len; i++)
    sp_scene_set_mark (self->scene, sp_ints_get (dotted, i), SP_OVERLAY_INVOLVED);
  if (self->is_solved)
    show_risks_of_a_guess (self);
}

static gboolean
is_explaining (SpExercise *self)
{
  return self->state == SP_EXERCISE_CORRECTED || self->state == SP_EXERCISE_EXPLAINED;
}

void
sp_exercise_resume (SpExercise *self)
{
  if (is_explaining (self))
    sp_session_show (self->session);

  sp_scene_clear_signs (self->scene);
  g_clear_pointer (&self->correction, sp_correction_free);
  show_marks (self);
  set_state (self, self->is_solved ? SP_EXERCISE_SOLVED : SP_EXERCISE_TRYING);
}

/* Answers */

static void
note_answer (SpExercise *self, gboolean is_right)
{
  if (!self->was_answered)
    g_signal_emit (self, signals[ANSWERED], 0, is_right);
  self->was_answered = TRUE;
}

/* Takes @correction, which is NULL for a right answer. */
static void
judge (SpExercise *self, SpCorrection *correction)
{
  g_object_set (self, "pencil", FALSE, NULL);
  note_answer (self, correction == NULL);
  self->correction = correction;
  self->is_solved = correction == NULL;
  if (self->is_solved)
    {
      sp_exercise_resume (self);
      return;
    }

  sp_scene_show (self->scene, correction->position, NULL, SP_STATE_PLAYING);
  sp_scene_show_explanation (self->scene, &correction->explanation);
  if (correction->red_cell != SP_NO_CELL)
    sp_scene_show_fatal (self->scene, correction->red_cell);
  set_state (self, SP_EXERCISE_CORRECTED);
}

void
sp_exercise_check (SpExercise *self)
{
  g_autoptr (GArray) flags = list_flags (self);

  g_return_if_fail (self->puzzle->task == SP_TASK_MARK && !is_explaining (self));

  judge (self, sp_correction_new_for_marks (self->puzzle, self->safe, flags));
}

/* Help */

void
sp_exercise_note_aid (SpExercise *self)
{
  self->was_aided |= !self->was_answered;
}

/* A number of the first step that has found something which is not marked yet. */
static int
find_where_to_look (SpExercise *self)
{
  const GPtrArray *steps = self->puzzle->solution.steps;

  if (self->puzzle->targets->len > 0)
    return sp_ints_get (self->puzzle->targets, 0);

  for (guint i = 0; i < steps->len; i++)
    {
      const SpStep *step = steps->pdata[i];
      int cell = sp_ints_get (step->mines->len > 0 ? step->mines : step->safe, 0);

      if (step->depth == 0 && get_position (self)->cells[cell] != SP_CELL_FLAG &&
          !sp_ints_contain (self->safe, cell))
        return step->numbers->len > 0 ? sp_ints_get (step->numbers, 0) : cell;
    }

  return SP_NO_CELL;
}

int
sp_exercise_get_hinted (SpExercise *self)
{
  return self->puzzle->pattern != SP_PATTERN_FORCED_GUESS ? find_where_to_look (self) : SP_NO_CELL;
}

void
sp_exercise_hint (SpExercise *self)
{
  int cell = sp_exercise_get_hinted (self);

  sp_exercise_note_aid (self);
  if (cell != SP_NO_CELL)
    sp_scene_outline_around (self->scene, cell);
  set_state (self, SP_EXERCISE_HINTED);
}

void
sp_exercise_explain (SpExercise *self)
{
  g_object_set (self, "pencil", FALSE, NULL);
  sp_exercise_note_aid (self);
  note_answer (self, FALSE);
  sp_scene_show (self->scene, self->puzzle->position, NULL, SP_STATE_PLAYING);
  sp_scene_show_explanation (self->scene, &self->puzzle->solution);
  g_clear_pointer (&self->correction, sp_correction_free);
  show_risks_of_a_guess (self);
  set_state (self, SP_EXERCISE_EXPLAINED);
}

/* Moves */

static void
set_safe (SpExercise *self, int cell, gboolean is_safe)
{
  for (guint i = self->safe->len; i-- > 0;)
    if (sp_ints_get (self->safe, i) == cell)
      g_array_remove_index (self->safe, i);
  if (is_safe)
    g_array_append_val (self->safe, cell);

  sp_scene_set_mark (self->scene, cell, is_safe ? SP_OVERLAY_SAFE : SP_OVERLAY_NONE);
}

/* A chord marks what it would open. Returns whether the session is to play the move. */
static gboolean
mark (SpExercise *self, SpEventKind kind, int cell)
{
  const SpPosition *position = get_position (self);
  int around[8];

  if (kind == SP_EVENT_FLAG && !sp_cell_is_number (position->cells[cell]))
    set_safe (self, cell, FALSE);
  else if (kind == SP_EVENT_OPEN && sp_cell_is_covered (position->cells[cell]))
    set_safe (self, cell, !sp_ints_contain (self->safe, cell));
  else if (kind == SP_EVENT_CHORD &&
           position->cells[cell] == sp_position_look_around (position, cell).n_flags)
    for (int i = sp_size_get_neighbours (position->size, cell, around); i-- > 0;)
      if (sp_cell_is_covered (position->cells[around[i]]))
        set_safe (self, around[i], TRUE);

  sp_exercise_resume (self);
  if (kind == SP_EVENT_FLAG && !is_given (self, cell))
    return TRUE;

  g_signal_emit (self, signals[MARKED], 0, cell);
  return FALSE;
}

/* A guess is only chosen, since even the best may be a mine. */
static gboolean
choose (SpExercise *self, SpEventKind kind, int cell)
{
  SpTask task = self->puzzle->task;
  guint8 value = get_position (self)->cells[cell];
  gboolean fits = task == SP_TASK_UNFLAG  ? kind == SP_EVENT_FLAG && value == SP_CELL_FLAG
                  : task == SP_TASK_CHORD ? kind == SP_EVENT_CHORD && sp_cell_is_number (value)
                                          : kind == SP_EVENT_OPEN && sp_cell_is_covered (value);

  if (fits)
    judge (self, sp_correction_new_for_choice (self->puzzle, cell));
  else
    g_signal_emit (self, signals[REFUSED], 0);

  return self->is_solved && !sp_puzzle_is_a_guess (self->puzzle);
}

static gboolean
filter_move (gpointer owner, SpEvent move)
{
  SpExercise *self = owner;
  int cell = sp_record_locate (sp_session_get_record (self->session), move);

  if (cell == SP_NO_CELL || self->state == SP_EXERCISE_SOLVED)
    return FALSE;

  if (is_explaining (self))
    sp_exercise_resume (self);
  else if (!self->pencil)
    return (self->puzzle->task == SP_TASK_MARK ? mark : choose) (self, move.kind, cell);
  else if (sp_pencil_draw (self->scene, move.kind, cell))
    g_signal_emit (self, signals[MARKED], 0, cell);

  return FALSE;
}

/* Until the scene is shown the new puzzle, it reads the last. */
void
sp_exercise_start (SpExercise *self, SpPuzzle *puzzle, SpRules rules, gboolean is_example)
{
  G_GNUC_UNUSED g_autoptr (SpPuzzle) previous = self->puzzle;
  g_autoptr (SpRecord) record =
    sp_record_new (puzzle->position->size,
                   (SpRules){ .controls = rules.controls, .left_chords = rules.left_chords });

  self->puzzle = puzzle;
  self->is_example = is_example;
  self->state = SP_EXERCISE_TRYING;
  self->is_solved = self->was_answered = self->was_aided = FALSE;
  g_array_set_size (self->safe, 0);
  sp_record_set_layout (record, puzzle->layout);
  sp_record_set_setup (record, puzzle->position);
  sp_session_start (self->session, record, 0, 0);
  g_object_set (self, "pencil", FALSE, NULL);
  sp_exercise_resume (self);
}

SpSession *
sp_exercise_get_session (SpExercise *self)
{
  return self->session;
}

const SpPuzzle *
sp_exercise_get_puzzle (SpExercise *self)
{
  return self->puzzle;
}

SpExerciseState
sp_exercise_get_state (SpExercise *self)
{
  return self->state;
}

gboolean
sp_exercise_is_solved (SpExercise *self)
{
  return self->is_solved;
}

gboolean
sp_exercise_has_marks (SpExercise *self)
{
  g_autoptr (GArray) flags = list_flags (self);

  return flags->len + self->safe->len > 0;
}

gboolean
sp_exercise_get_pencil (SpExercise *self)
{
  return self->pencil;
}

gboolean
sp_exercise_was_aided (SpExercise *self)
{
  return self->was_aided;
}

/* GObject */

static void
sp_exercise_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SP_EXERCISE (object)->pencil);
}

static void
sp_exercise_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpExercise *self = SP_EXERCISE (object);

  if (self->pencil == g_value_get_boolean (value))
    return;

  self->pencil = !self->pencil;
  sp_pencil_wipe (self->scene);
  g_object_notify_by_pspec (object, pspec);
}

static void
sp_exercise_finalize (GObject *object)
{
  SpExercise *self = SP_EXERCISE (object);

  g_object_unref (self->session);
  g_object_unref (self->scene);
  g_clear_pointer (&self->puzzle, sp_puzzle_free);
  g_clear_pointer (&self->correction, sp_correction_free);
  g_array_unref (self->safe);

  G_OBJECT_CLASS (sp_exercise_parent_class)->finalize (object);
}

static void
sp_exercise_class_init (SpExerciseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_exercise_get_property;
  object_class->set_property = sp_exercise_set_property;
  object_class->finalize = sp_exercise_finalize;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_boolean ("pencil", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  signals[CHANGED] = g_signal_new ("changed", SP_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[MARKED] = g_signal_new ("marked", SP_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[REFUSED] = g_signal_new ("refused", SP_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ANSWERED] = g_signal_new ("answered", SP_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
sp_exercise_init (SpExercise *self)
{
  self->safe = sp_ints_new ();
}

SpExercise *
sp_exercise_new (SpScene *scene, SpTimeSource time)
{
  SpExercise *self = g_object_new (SP_TYPE_EXERCISE, NULL);

  self->scene = g_object_ref (scene);
  self->session = sp_session_new (scene, time);
  sp_session_set_move_filter (self->session, filter_move, self);
  return self;
}
