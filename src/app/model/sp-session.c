/* The live game. */

#include "app/model/sp-session.h"

#include <string.h>

#include "app/model/sp-minelayer.h"
#include "core/sp-clock.h"
#include "core/sp-pointer.h"

#define FLASH_MS 130

/* The pointer's path is kept at this resolution, which is smooth to watch and small to store. */
#define MOTION_INTERVAL_MS 30

struct _SpSession
{
  GObject parent_instance;

  SpScene *scene;
  SpStore *store;

  SpGame *game;
  SpPointer pointer;
  SpClock clock;
  gboolean switches[SP_N_SWITCHES];
  gboolean pressed_in_pause;
  guint aids_noted; /* a bit for each SpAid */
  guint tick_id;
  guint flash_id;

  SpMinelayer minelayer;
  gboolean seed_is_known;

  SpRecord *abandoned;
  guint32 abandoned_ms;
};

G_DEFINE_FINAL_TYPE (SpSession, sp_session, G_TYPE_OBJECT)

enum
{
  STARTED,
  CHANGED,
  ENDED,
  TICKED,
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
save (SpSession *self)
{
  sp_store_save (self->store, sp_session_get_record (self), sp_session_get_time_ms (self));
}

/* The clock */

guint32
sp_session_get_time_ms (SpSession *self)
{
  return sp_clock_read_ms (&self->clock, g_get_monotonic_time ());
}

/* Each wait is measured to the next whole second, so the display cannot drift and skip one. */
static void
tick (gpointer data)
{
  SpSession *self = data;

  self->tick_id = self->clock.running
                    ? g_timeout_add_once (1000 - sp_session_get_time_ms (self) % 1000, tick, self)
                    : 0;
  save (self);
  g_signal_emit (self, signals[TICKED], 0);
}

static void
set_clock (SpSession *self, SpClock clock)
{
  gboolean running = is_in_mid_play (self->game) && !self->switches[SP_SWITCH_PAUSED] &&
                     !self->switches[SP_SWITCH_CLOCK_STOPPED];

  self->clock = clock;
  sp_clock_set_running (&self->clock, running, g_get_monotonic_time ());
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
  self->flash_id = g_timeout_add_once (FLASH_MS, (GSourceOnceFunc) show_pressed, self);
}

/* Returns whether the board changed. */
static gboolean
play (SpSession *self, SpEvent event)
{
  SpRecord *record = sp_session_get_record (self);
  gboolean was_in_play = is_in_mid_play (self->game);
  gboolean changed = sp_game_play (self->game, event);
  SpState state = sp_game_get_state (self->game);
  SpMove move = { event };

  if (changed && sp_record_get_info (record)->date_us == 0 && state != SP_STATE_READY)
    sp_record_edit_info (record)->date_us = g_get_real_time ();
  if (was_in_play != is_in_mid_play (self->game))
    set_clock (self, sp_clock_at (sp_record_get_duration_ms (record)));
  save (self);

  if (!sp_event_is_move (event))
    return FALSE;

  move.changes = sp_game_get_changes (self->game, &move.n_changes);
  sp_scene_advance (self->scene, &move, sp_record_get_layout (record), state);
  if (changed)
    emit_changed (self);
  if (changed && sp_state_is_over (state))
    g_signal_emit (self, signals[ENDED], 0);
  return changed;
}

void
sp_session_note_aid (SpSession *self, SpAid aid)
{
  if ((self->aids_noted & 1 << aid) || sp_state_is_over (sp_game_get_state (self->game)))
    return;

  self->aids_noted |= 1 << aid;
  play (self, (SpEvent){ sp_session_get_time_ms (self), SP_EVENT_AID, aid });
  emit_changed (self);
}

void
sp_session_note_study (SpSession *self, const SpLayout *layout, const SpPosition *position)
{
  const SpLayout *own = sp_record_get_layout (sp_session_get_record (self));

  if (own != NULL && ((layout != NULL && sp_layout_has_same_mines (own, layout)) ||
                      (position != NULL && sp_layout_has_numbers (own, position))))
    sp_session_note_aid (self, SP_AID_KNOWN_BOARD);
}

/* Laying the mines */

static void
open_first (gpointer owner, SpLayout *layout)
{
  SpSession *self = owner;

  sp_record_set_layout (sp_session_get_record (self), layout);
  if (self->seed_is_known)
    sp_session_note_aid (self, SP_AID_KNOWN_BOARD);
  play (self, sp_event_click (0, SP_EVENT_OPEN, layout->size, layout->start));
}

SpJob *
sp_session_get_search (SpSession *self)
{
  return self->minelayer.search;
}

void
sp_session_cancel_search (SpSession *self)
{
  sp_minelayer_stop (&self->minelayer);
  emit_changed (self);
}

const char *
sp_session_get_search_failure (SpSession *self)
{
  return self->minelayer.failure;
}

/* Input */

static gboolean
make_move (SpSession *self, SpEvent move)
{
  const SpRecord *record = sp_session_get_record (self);

  if (self->minelayer.search != NULL)
    return FALSE;
  if (!sp_game_needs_layout (self->game, move))
    return play (self, move);

  sp_minelayer_lay (&self->minelayer, record, sp_record_locate (record, move));
  return TRUE;
}

/* Motion matters to the rules only when it carries a held button to another cell. */
static gboolean
is_worth_keeping (SpSession *self, SpEvent event)
{
  SpRecord *record = sp_session_get_record (self);

  if (event.kind != SP_EVENT_MOTION ||
      (self->pointer.held != 0 && self->pointer.cell != sp_record_locate (record, event)))
    return TRUE;

  return self->clock.running &&
         event.time_ms >= sp_record_get_duration_ms (record) + MOTION_INTERVAL_MS;
}

static void
point (SpSession *self, SpEvent event)
{
  SpEvent moves[SP_POINTER_MAX_EVENTS];
  guint n_moves;

  if (!is_worth_keeping (self, event))
    return;

  n_moves = sp_pointer_feed (&self->pointer, sp_session_get_record (self),
                             sp_game_get_position (self->game), event, moves);
  if (sp_state_is_over (sp_game_get_state (self->game)))
    return;

  play (self, event);
  for (guint i = 0; i < n_moves; i++)
    {
      if (self->switches[SP_SWITCH_FLAG_MODE] && moves[i].kind <= SP_EVENT_FLAG)
        moves[i].kind = moves[i].kind == SP_EVENT_OPEN ? SP_EVENT_FLAG : SP_EVENT_OPEN;
      make_move (self, moves[i]);
    }
  show_pressed (self);
}

static gboolean
is_release (SpEvent event)
{
  return event.kind == SP_EVENT_LEFT_RELEASE || event.kind == SP_EVENT_RIGHT_RELEASE ||
         event.kind == SP_EVENT_MIDDLE_RELEASE;
}

/* A button that was down before the pause must not end it by coming up. */
static void
input_in_pause (SpSession *self, SpEvent event)
{
  if (sp_event_is_click (event) || (is_release (event) && self->pressed_in_pause))
    sp_session_set_switch (self, SP_SWITCH_PAUSED, FALSE);
  else if (sp_event_is_pointer (event) && !is_release (event) && event.kind != SP_EVENT_MOTION)
    self->pressed_in_pause = event.kind != SP_EVENT_CANCEL;
}

void
sp_session_input (SpSession *self, SpEvent event)
{
  event.time_ms = sp_session_get_time_ms (self);

  if (self->switches[SP_SWITCH_PAUSED])
    input_in_pause (self, event);
  else if (sp_event_is_pointer (event))
    point (self, event);
  else if (sp_event_is_click (event) && sp_state_is_over (sp_game_get_state (self->game)))
    return;
  else if (!make_move (self, event) && event.kind == SP_EVENT_CHORD)
    flash_block (self, sp_record_locate (sp_session_get_record (self), event));
}

/* The switches */

void
sp_session_set_switch (SpSession *self, SpSwitch id, gboolean on)
{
  if (on == self->switches[id] || (on && id == SP_SWITCH_PAUSED && !is_in_mid_play (self->game)))
    return;

  if (on && id == SP_SWITCH_PAUSED && self->pointer.held != 0)
    sp_session_input (self, (SpEvent){ .kind = SP_EVENT_CANCEL, .x = -1, .y = -1 });
  if (on && (id == SP_SWITCH_CLOCK_STOPPED || id == SP_SWITCH_SHOW_MINES))
    sp_session_note_aid (self, id == SP_SWITCH_SHOW_MINES ? SP_AID_SHOW_MINES : SP_AID_STOP_CLOCK);

  self->switches[id] = on;
  self->pressed_in_pause = FALSE;
  sp_scene_set_hidden (self->scene, self->switches[SP_SWITCH_PAUSED]);
  sp_scene_set_show_mines (self->scene, self->switches[SP_SWITCH_SHOW_MINES]);
  set_clock (self, self->clock);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  emit_changed (self);
}

gboolean
sp_session_get_switch (SpSession *self, SpSwitch id)
{
  return self->switches[id];
}

/* Games */

static void
set_record (SpSession *self, SpRecord *record, guint32 clock_ms)
{
  SpGame *previous = self->game; /* the scene shows it until it is given the next */

  self->game = sp_game_new (record);
  sp_game_catch_up (self->game);
  self->pointer = (SpPointer){ 0 };
  self->aids_noted = 0;
  g_clear_handle_id (&self->flash_id, g_source_remove);
  sp_scene_show (self->scene, sp_game_get_position (self->game), sp_record_get_layout (record),
                 sp_game_get_state (self->game));
  set_clock (self, sp_clock_at (MAX (clock_ms, sp_record_get_duration_ms (record))));
  sp_session_cancel_search (self);
  g_clear_pointer (&previous, sp_game_free);
}

/* Keeps the present game to go back to, if it is unfinished, as @next takes its place. */
static void
set_aside (SpSession *self, const SpRecord *next)
{
  if (sp_game_has_started (self->game))
    g_clear_pointer (&self->abandoned, sp_record_unref);
  if (is_in_mid_play (self->game))
    {
      self->abandoned = sp_record_ref (sp_session_get_record (self));
      self->abandoned_ms = sp_session_get_time_ms (self);
      save (self);
    }

  /* Whatever the next game shows of these mines, the player will know on going back. */
  if (self->abandoned != NULL && sp_record_get_layout (next) != NULL &&
      sp_layout_has_same_mines (sp_record_get_layout (self->abandoned),
                                sp_record_get_layout (next)))
    {
      sp_record_append (self->abandoned,
                        (SpEvent){ self->abandoned_ms, SP_EVENT_AID, SP_AID_KNOWN_BOARD });
      sp_store_save (self->store, self->abandoned, self->abandoned_ms);
    }
}

void
sp_session_start (SpSession *self, SpRecord *record, guint32 clock_ms)
{
  for (guint id = SP_SWITCH_PAUSED; id < SP_N_SWITCHES; id++)
    sp_session_set_switch (self, id, FALSE);
  if (self->game != NULL)
    set_aside (self, record);

  self->minelayer.seed = sp_random_pick_seed ();
  self->seed_is_known = FALSE;
  set_record (self, record, clock_ms);
  g_signal_emit (self, signals[STARTED], 0);
}

static gboolean
has_started (SpRecord *record)
{
  g_autoptr (SpGame) game = sp_game_new (record);

  while (!sp_game_has_started (game) && sp_game_step (game, NULL))
    continue;

  return sp_game_has_started (game);
}

gboolean
sp_session_resume (SpSession *self)
{
  guint32 clock_ms = 0;
  g_autoptr (SpRecord) record = sp_store_load (self->store, SP_SLOT_CURRENT, &clock_ms);

  if (record == NULL)
    return FALSE;

  if (!has_started (record))
    self->abandoned = sp_store_load (self->store, SP_SLOT_ABANDONED, &self->abandoned_ms);
  sp_session_start (self, record, clock_ms);
  return !sp_state_is_over (sp_game_get_state (self->game));
}

void
sp_session_start_new (SpSession *self, SpSize size, SpRules rules, const guint64 *seed)
{
  g_autoptr (SpRecord) record = sp_record_new (size, rules);

  sp_session_start (self, record, 0);
  self->seed_is_known = seed != NULL;
  if (seed != NULL)
    self->minelayer.seed = *seed;
}

const SpRecord *
sp_session_get_abandoned (SpSession *self)
{
  return self->abandoned;
}

void
sp_session_go_back (SpSession *self)
{
  g_autoptr (SpRecord) record = g_steal_pointer (&self->abandoned);

  g_return_if_fail (record != NULL);

  sp_session_start (self, record, self->abandoned_ms);
}

/* A record's rules never change, so a new one takes over the aids and the flags of the old. */
void
sp_session_set_rules (SpSession *self, SpRules rules)
{
  SpRecord *old = sp_session_get_record (self);
  SpRules old_rules = sp_record_get_rules (old);
  const SpPosition *position = sp_game_get_position (self->game);
  g_autoptr (SpRecord) record = NULL;

  if (sp_record_get_layout (old) != NULL)
    rules.no_guess = old_rules.no_guess;
  if (sp_game_has_started (self->game) || memcmp (&rules, &old_rules, sizeof rules) == 0)
    return;

  record = sp_record_new (position->size, rules);
  sp_record_edit_info (record)->daily = sp_record_get_info (old)->daily;
  if (sp_record_get_layout (old) != NULL)
    sp_record_set_layout (record, sp_record_get_layout (old));

  for (guint i = 0; i < sp_record_get_n_events (old); i++)
    if (sp_record_get_event (old, i).kind == SP_EVENT_AID)
      sp_record_append (record, sp_record_get_event (old, i));
  sp_record_append_position (record, position);

  set_record (self, record, 0);
}

gboolean
sp_session_flush (SpSession *self)
{
  save (self);
  return sp_store_flush (self->store);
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

  sp_minelayer_stop (&self->minelayer);
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_handle_id (&self->flash_id, g_source_remove);
  g_clear_pointer (&self->game, sp_game_free);
  g_clear_pointer (&self->abandoned, sp_record_unref);
  g_object_unref (self->scene);
  g_object_unref (self->store);

  G_OBJECT_CLASS (sp_session_parent_class)->finalize (object);
}

static void
sp_session_class_init (SpSessionClass *klass)
{
  static const char *const property_names[] = { NULL, "paused", "clock-stopped", "show-mines",
                                                "flag-mode" };
  static const char *const signal_names[] = { "started", "changed", "ended", "ticked" };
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
  self->minelayer = (SpMinelayer){ self, open_first, emit_changed };
}

SpSession *
sp_session_new (SpScene *scene, SpStore *store)
{
  SpSession *self = g_object_new (SP_TYPE_SESSION, NULL);

  self->scene = g_object_ref (scene);
  self->store = g_object_ref (store);
  return self;
}
