/* A game being played. */

#include "app/model/sp-session.h"

#include <string.h>

#include "app/model/sp-board-search.h"
#include "app/model/sp-move-queue.h"
#include "core/sp-clock.h"
#include "core/sp-credit.h"
#include "core/sp-pointer.h"

#define FLASH_MS 130

/* A click takes no longer from its press to its release. */
#define CLICK_MS 150

struct _SpSession
{
  GObject parent_instance;

  SpScene *scene;
  SpTimeSource time;

  SpGame *game;
  SpPointer pointer;
  SpEvent last_pointed; /* the last pointer event that was kept */
  SpClock clock;
  gboolean switches[SP_N_SWITCHES];
  gint64 pressed_us; /* when a button last went down */
  gboolean pressed_in_pause;
  gboolean is_away;
  gboolean resumes_on_return;
  guint tick_id;
  guint flash_id;

  SpMoveFilter filter;
  gpointer filter_owner;

  guint64 seed;
  SpBbbvRange range;
  SpBoardSearch search;
  SpMoveQueue queue;
};

G_DEFINE_FINAL_TYPE (SpSession, sp_session, G_TYPE_OBJECT)

enum
{
  STARTED,
  CHANGED,
  ENDED,
  TICKED,
  START_MISSED,
  PROGRESSED,
  RETURNED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[SP_N_SWITCHES];

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static gboolean
is_in_mid_play (const SpGame *game)
{
  return sp_game_has_started (game) && !sp_state_is_over (sp_game_get_state (game));
}

static void
emit_progressed (SpSession *self)
{
  g_signal_emit (self, signals[PROGRESSED], 0);
}

/* The clock */

guint32
sp_session_get_time_ms (SpSession *self)
{
  return sp_clock_read_ms (&self->clock, self->time.get_monotonic_us ());
}

gboolean
sp_session_is_clock_running (SpSession *self)
{
  return self->clock.running;
}

/* Each wait is measured to the next whole second, so the display cannot drift and skip one. */
static void
tick (gpointer data)
{
  SpSession *self = data;

  self->tick_id =
    self->clock.running
      ? self->time.call_later (1000 - sp_session_get_time_ms (self) % 1000, tick, self)
      : 0;
  emit_progressed (self);
  g_signal_emit (self, signals[TICKED], 0);
}

static void
set_clock (SpSession *self, SpClock clock)
{
  gboolean running = is_in_mid_play (self->game) && !self->switches[SP_SWITCH_PAUSED] &&
                     !self->switches[SP_SWITCH_CLOCK_STOPPED];

  self->clock = clock;
  sp_clock_set_running (&self->clock, running, self->time.get_monotonic_us ());
  g_clear_handle_id (&self->tick_id, g_source_remove);
  tick (self);
}

/* Moves */

static void
show_pressed (SpSession *self)
{
  g_clear_handle_id (&self->flash_id, g_source_remove);
  sp_scene_show_pointer (self->scene, &self->pointer,
                         sp_record_get_rules (sp_session_get_record (self)));
}

static void
flash_block (SpSession *self, int centre)
{
  int cells[SP_BLOCK_CELLS];

  sp_scene_set_pressed (self->scene, cells,
                        sp_pointer_list_block (sp_game_get_position (self->game), centre, cells));
  g_clear_handle_id (&self->flash_id, g_source_remove);
  self->flash_id = self->time.call_later (FLASH_MS, (GSourceOnceFunc) show_pressed, self);
}

void
sp_session_show (SpSession *self)
{
  sp_scene_show (self->scene, sp_game_get_position (self->game),
                 sp_record_get_layout (sp_session_get_record (self)),
                 sp_game_get_state (self->game));
}

/* Returns whether @layout, which may be NULL, is a redraw that the game has taken. The mines may
 * have been shown while the referee was at work. */
static gboolean
take_redraw (SpSession *self, SpLayout *layout)
{
  SpRecord *record = sp_session_get_record (self);

  if (layout == NULL || layout == sp_record_get_layout (record) ||
      sp_game_get_mode (self->game) == SP_MODE_CLASSIC)
    return FALSE;

  sp_record_set_layout (record, layout);
  return TRUE;
}

/* Returns whether the board changed. */
static gboolean
play_on (gpointer owner, SpEvent event, SpLayout *layout)
{
  SpSession *self = owner;
  SpRecord *record = sp_session_get_record (self);
  gboolean was_in_play = is_in_mid_play (self->game);
  gboolean is_redrawn = take_redraw (self, layout);
  gboolean changed = sp_game_play (self->game, event);
  SpState state = sp_game_get_state (self->game);
  SpMove move = sp_game_get_last_move (self->game);

  move.is_rescue = is_redrawn && state != SP_STATE_LOST;
  if (changed && sp_record_get_info (record)->date_us == 0 && sp_game_has_started (self->game))
    sp_record_edit_info (record)->date_us = self->time.get_real_us ();
  if (was_in_play != is_in_mid_play (self->game))
    set_clock (self, sp_clock_at (sp_record_get_duration_ms (record)));
  if (sp_state_is_over (state))
    sp_pointer_let_go (&self->pointer);
  emit_progressed (self);

  if (!sp_event_is_move (event))
    return FALSE;

  if (sp_scene_get_position (self->scene) != sp_game_get_position (self->game))
    sp_session_show (self);
  sp_scene_advance (self->scene, &move, sp_record_get_layout (record), state);
  if (changed)
    emit_changed (self);
  if (changed && sp_state_is_over (state))
    g_signal_emit (self, signals[ENDED], 0);
  return changed;
}

static void
play (SpSession *self, SpEvent event)
{
  play_on (self, event, NULL);
}

void
sp_session_note_aid (SpSession *self, SpAid aid)
{
  if ((sp_game_get_aids (self->game) & 1 << aid) ||
      sp_state_is_over (sp_game_get_state (self->game)))
    return;

  play (self, (SpEvent){ sp_session_get_time_ms (self), SP_EVENT_AID, aid });
  emit_changed (self);
}

void
sp_session_set_time_to_beat (SpSession *self, SpTimeToBeat time_to_beat)
{
  sp_record_edit_info (sp_session_get_record (self))->time_to_beat = time_to_beat;
  emit_progressed (self);
  emit_changed (self);
}

/* Laying the mines */

static void
open_first (gpointer owner, SpLayout *layout)
{
  SpSession *self = owner;

  if (sp_bbbv_range_is_set (self->range))
    sp_session_note_aid (self, SP_AID_KNOWN_BOARD);
  sp_record_set_layout (sp_session_get_record (self), layout);
  play (self, sp_event_click (0, SP_EVENT_OPEN, layout->size, layout->start));
}

static void
lay_mines (SpSession *self, SpRecipe *recipe)
{
  g_autoptr (SpLayout) layout = NULL;

  recipe->bbbv = self->range;
  if (sp_recipe_needs_search (recipe))
    {
      sp_board_search_start (&self->search, *recipe);
      return;
    }

  layout = sp_minelayer_lay (recipe, 0, NULL, NULL, NULL, NULL);
  open_first (self, layout);
}

void
sp_session_set_seed (SpSession *self, guint64 seed)
{
  self->seed = seed;
  self->search.n_failures = 0;
}

void
sp_session_set_range (SpSession *self, SpBbbvRange range)
{
  if (sp_record_get_layout (sp_session_get_record (self)) != NULL ||
      memcmp (&range, &self->range, sizeof range) == 0)
    return;

  self->range = range;
  sp_session_cancel_search (self);
}

SpBbbvRange
sp_session_get_range (SpSession *self)
{
  return self->range;
}

SpJob *
sp_session_get_search (SpSession *self)
{
  return self->search.job;
}

void
sp_session_cancel_search (SpSession *self)
{
  sp_board_search_stop (&self->search);
  emit_changed (self);
}

const char *
sp_session_get_search_failure (SpSession *self)
{
  return self->search.failure;
}

gboolean
sp_session_is_judging (SpSession *self)
{
  return sp_move_queue_is_busy (&self->queue);
}

/* Input */

/* A board that promises to need no guess keeps that promise only from its start, and a
 * challenge is fair only from there. */
static gboolean
misses_start (SpSession *self, SpEvent move)
{
  const SpRecord *record = sp_session_get_record (self);
  int start = sp_scene_get_start (self->scene);
  int cell = sp_record_locate (record, move);

  return move.kind == SP_EVENT_OPEN && sp_game_get_state (self->game) == SP_STATE_READY &&
         (sp_category_is_no_guess (sp_category_of (record)) ||
          sp_record_get_info (record)->time_to_beat.time_ms > 0) &&
         start != SP_NO_CELL && cell != SP_NO_CELL && cell != start;
}

static gboolean
make_move (SpSession *self, SpEvent move)
{
  SpRecipe recipe;

  if (self->search.job != NULL)
    return FALSE;

  if (self->filter != NULL && !self->filter (self->filter_owner, move))
    return TRUE;

  if (misses_start (self, move))
    g_signal_emit (self, signals[START_MISSED], 0);
  else if (sp_minelayer_prepare (self->game, move, self->seed, &recipe))
    lay_mines (self, &recipe);
  else
    return sp_move_queue_judge (&self->queue, self->game, move, self->seed);

  return TRUE;
}

void
sp_session_set_move_filter (SpSession *self, SpMoveFilter filter, gpointer owner)
{
  self->filter = filter;
  self->filter_owner = owner;
}

/* Motion matters to the rules only when it carries a held button to another cell. The path takes
 * every step while the clock runs: without the smallest, it would be a fifteenth shorter. */
static gboolean
is_worth_keeping (SpSession *self, SpEvent event)
{
  SpRecord *record = sp_session_get_record (self);
  SpEvent last = self->last_pointed;

  if (event.kind != SP_EVENT_MOTION ||
      (self->pointer.held != 0 && self->pointer.cell != sp_record_locate (record, event)))
    return TRUE;

  return self->clock.running && (event.x != last.x || event.y != last.y);
}

static void
point (SpSession *self, SpEvent event)
{
  SpEvent moves[SP_POINTER_MAX_EVENTS];
  guint n_moves;

  if (sp_state_is_over (sp_game_get_state (self->game)) || !is_worth_keeping (self, event))
    return;

  self->last_pointed = event;
  n_moves = sp_pointer_feed (&self->pointer, sp_session_get_record (self),
                             sp_game_get_position (self->game), event, moves);
  play (self, event);
  for (guint i = 0; i < n_moves; i++)
    make_move (self, moves[i]);
  show_pressed (self);
}

/* A button that was down before the pause must not end it by coming up. */
static void
input_in_pause (SpSession *self, SpEvent event)
{
  SpEventTraits traits = sp_event_traits[event.kind];

  if (sp_event_is_click (event) || (traits.released != 0 && self->pressed_in_pause))
    sp_session_set_switch (self, SP_SWITCH_PAUSED, FALSE);
  else if (traits.pressed != 0 || event.kind == SP_EVENT_CANCEL)
    self->pressed_in_pause = traits.pressed != 0;
}

static void
take_input (gpointer owner, SpEvent event)
{
  SpSession *self = owner;

  if (sp_event_is_pointer (event))
    point (self, event);
  else if (sp_event_is_click (event) && sp_state_is_over (sp_game_get_state (self->game)))
    return;
  else if (!make_move (self, event) && event.kind == SP_EVENT_CHORD)
    flash_block (self, sp_record_locate (sp_session_get_record (self), event));
}

void
sp_session_input (SpSession *self, SpEvent event)
{
  if (self->is_away)
    return;

  if (sp_event_traits[event.kind].pressed != 0)
    self->pressed_us = self->time.get_monotonic_us ();

  event.time_ms = sp_session_get_time_ms (self);
  if (self->switches[SP_SWITCH_PAUSED])
    input_in_pause (self, event);
  else
    sp_move_queue_add (&self->queue, event);
}

gboolean
sp_session_expects_move (SpSession *self)
{
  return self->pointer.held != 0 &&
         (self->time.get_monotonic_us () - self->pressed_us) / 1000 < CLICK_MS;
}

/* The switches */

static SpEvent
cancel_at (guint32 time_ms)
{
  return (SpEvent){ time_ms, SP_EVENT_CANCEL, -1, -1 };
}

static void
drop_held_buttons (SpSession *self)
{
  if (self->pointer.held != 0 || sp_session_is_judging (self))
    sp_move_queue_add (&self->queue, cancel_at (sp_session_get_time_ms (self)));
}

/* Brings the scene, the pointer and the clock into line with the switches. */
static void
follow_switches (SpSession *self)
{
  self->pressed_in_pause = FALSE;
  self->pointer.flag_mode = self->switches[SP_SWITCH_FLAG_MODE];
  sp_scene_set_right_click (self->scene, self->pointer.flag_mode ? SP_INTENT_OPEN : SP_INTENT_FLAG);
  sp_scene_set_hidden (self->scene, self->switches[SP_SWITCH_PAUSED]);
  sp_scene_set_show_mines (self->scene, self->switches[SP_SWITCH_SHOW_MINES]);
  set_clock (self, self->clock);
}

void
sp_session_set_switch (SpSession *self, SpSwitch id, gboolean on)
{
  if (on == self->switches[id] || (on && id == SP_SWITCH_PAUSED && !is_in_mid_play (self->game)))
    return;

  if (on && id == SP_SWITCH_PAUSED)
    {
      drop_held_buttons (self);
      sp_record_edit_info (sp_session_get_record (self))->was_paused = TRUE;
    }
  if (on && (id == SP_SWITCH_CLOCK_STOPPED || id == SP_SWITCH_SHOW_MINES))
    sp_session_note_aid (self, id == SP_SWITCH_SHOW_MINES ? SP_AID_SHOW_MINES : SP_AID_STOP_CLOCK);

  self->switches[id] = on;
  follow_switches (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  emit_changed (self);
  sp_move_queue_set_held (&self->queue, self->switches[SP_SWITCH_PAUSED]);
}

gboolean
sp_session_get_switch (SpSession *self, SpSwitch id)
{
  return self->switches[id];
}

guint
sp_session_get_switches (SpSession *self)
{
  guint switches = 0;

  for (guint id = SP_SWITCH_PAUSED; id < SP_N_SWITCHES; id++)
    switches |= self->switches[id] << id;

  return switches;
}

gboolean
sp_session_is_away (SpSession *self)
{
  return self->is_away;
}

static void
pause_until_return (SpSession *self)
{
  self->resumes_on_return = !self->switches[SP_SWITCH_PAUSED];
  sp_session_set_switch (self, SP_SWITCH_PAUSED, TRUE);
}

/* A search is cancelled, as its end would start the clock. */
void
sp_session_set_away (SpSession *self, gboolean away)
{
  if (away == self->is_away)
    return;

  self->is_away = away;
  if (away)
    {
      drop_held_buttons (self);
      pause_until_return (self);
      sp_session_cancel_search (self);
      return;
    }

  if (self->resumes_on_return)
    sp_session_set_switch (self, SP_SWITCH_PAUSED, FALSE);
  g_signal_emit (self, signals[RETURNED], 0);
}

/* Games */

/* Until the scene is shown the new game, it reads the last. */
static void
set_record (SpSession *self, SpRecord *record, guint32 clock_ms, guint switches)
{
  G_GNUC_UNUSED g_autoptr (SpGame) previous = self->game;
  guint flipped;

  clock_ms = MAX (clock_ms, sp_record_get_duration_ms (record));
  self->game = sp_game_new (record);
  sp_game_catch_up (self->game);
  if (!sp_state_is_over (sp_game_get_state (self->game)) && sp_pointer_ends_held (record))
    sp_game_play (self->game, cancel_at (clock_ms));
  if (is_in_mid_play (self->game))
    sp_record_edit_info (record)->was_paused = TRUE;
  else
    switches &= ~(1U << SP_SWITCH_PAUSED);

  flipped = switches ^ sp_session_get_switches (self);
  for (guint id = SP_SWITCH_PAUSED; id < SP_N_SWITCHES; id++)
    self->switches[id] = switches >> id & 1;
  self->pointer = (SpPointer){ 0 };
  self->clock = sp_clock_at (clock_ms);
  g_clear_handle_id (&self->flash_id, g_source_remove);
  sp_board_search_stop (&self->search);
  sp_move_queue_clear (&self->queue);
  sp_move_queue_set_held (&self->queue, self->switches[SP_SWITCH_PAUSED]);

  /* The board is the last to be spoken of. */
  follow_switches (self);
  for (guint id = SP_SWITCH_PAUSED; id < SP_N_SWITCHES; id++)
    if (flipped >> id & 1)
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  sp_session_show (self);
  emit_changed (self);
}

void
sp_session_start (SpSession *self, SpRecord *record, guint32 clock_ms, guint switches)
{
  if (self->game != NULL)
    emit_progressed (self);

  sp_session_set_seed (self, sp_random_pick_seed ());
  self->range = (SpBbbvRange){ 0 };
  set_record (self, record, clock_ms, switches);
  if (self->is_away)
    pause_until_return (self);
  g_signal_emit (self, signals[STARTED], 0);
}

static gboolean
is_flagged (const SpPosition *position, int cell)
{
  return position != NULL && position->cells[cell] == SP_CELL_FLAG;
}

/* A record's rules never change, so a new one takes over the board, aids and flags of the old. */
void
sp_session_set_rules (SpSession *self, SpRules rules)
{
  SpRecord *old = sp_session_get_record (self);
  SpRules old_rules = sp_record_get_rules (old);
  const SpPosition *position = sp_game_get_position (self->game);
  g_autoptr (SpRecord) record = NULL;

  if (sp_record_get_layout (old) != NULL)
    {
      rules.no_guess = old_rules.no_guess;
      rules.mode = old_rules.mode;
    }
  if (sp_game_has_started (self->game) || memcmp (&rules, &old_rules, sizeof rules) == 0)
    return;

  record = sp_record_new (position->size, rules);
  sp_record_edit_info (record)->daily = sp_record_get_info (old)->daily;
  sp_record_edit_info (record)->time_to_beat = sp_record_get_info (old)->time_to_beat;
  if (sp_record_get_layout (old) != NULL)
    sp_record_set_layout (record, sp_record_get_layout (old));
  if (sp_record_get_setup (old) != NULL)
    sp_record_set_setup (record, sp_record_get_setup (old));

  for (guint i = 0; i < sp_record_get_n_events (old); i++)
    if (sp_record_get_event (old, i).kind == SP_EVENT_AID)
      sp_record_append (record, sp_record_get_event (old, i));
  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    if (is_flagged (position, cell) != is_flagged (sp_record_get_setup (old), cell))
      sp_record_append (record, sp_event_click (0, SP_EVENT_FLAG, position->size, cell));

  set_record (self, record, 0, sp_session_get_switches (self));
}

/* A file has no clock but its last event, so one that changes nothing is added. */
SpRecord *
sp_session_dup_record (SpSession *self)
{
  SpRecord *copy = sp_record_copy (sp_session_get_record (self), G_MAXUINT);
  guint32 now_ms = sp_session_get_time_ms (self);

  if (now_ms > sp_record_get_duration_ms (copy))
    sp_record_append (copy, cancel_at (now_ms));
  return copy;
}

SpScene *
sp_session_get_scene (SpSession *self)
{
  return self->scene;
}

const SpTimeSource *
sp_session_get_time_source (SpSession *self)
{
  return &self->time;
}

const SpGame *
sp_session_get_game (SpSession *self)
{
  return self->game;
}

SpRecord *
sp_session_get_record (SpSession *self)
{
  return sp_game_get_record (self->game);
}

/* GObject */

static void
sp_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SP_SESSION (object)->switches[id]);
}

static void
sp_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  sp_session_set_switch (SP_SESSION (object), id, g_value_get_boolean (value));
}

static void
sp_session_finalize (GObject *object)
{
  SpSession *self = SP_SESSION (object);

  sp_board_search_stop (&self->search);
  sp_move_queue_clear (&self->queue);
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_handle_id (&self->flash_id, g_source_remove);
  g_clear_pointer (&self->game, sp_game_free);
  g_object_unref (self->scene);

  G_OBJECT_CLASS (sp_session_parent_class)->finalize (object);
}

static void
sp_session_class_init (SpSessionClass *klass)
{
  static const char *const property_names[] = { NULL, "paused", "clock-stopped", "show-mines",
                                                "flag-mode" };
  static const char *const signal_names[] = { "started",      "changed",    "ended",   "ticked",
                                              "start-missed", "progressed", "returned" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_session_get_property;
  object_class->set_property = sp_session_set_property;
  object_class->finalize = sp_session_finalize;

  for (guint id = SP_SWITCH_PAUSED; id < SP_N_SWITCHES; id++)
    properties[id] =
      g_param_spec_boolean (property_names[id], NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, SP_N_SWITCHES, properties);

  for (guint id = 0; id < N_SIGNALS; id++)
    signals[id] = g_signal_new (signal_names[id], SP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
sp_session_init (SpSession *self)
{
  self->search = (SpBoardSearch){ self, open_first, emit_changed };
  self->queue = (SpMoveQueue){ self, play_on, take_input };
}

SpSession *
sp_session_new (SpScene *scene, SpTimeSource time)
{
  SpSession *self = g_object_new (SP_TYPE_SESSION, NULL);

  self->scene = g_object_ref (scene);
  self->time = time;
  return self;
}
