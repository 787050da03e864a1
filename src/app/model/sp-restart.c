/* Going on to the next game. */

#include "app/model/sp-restart.h"

#include "app/model/sp-settings.h"

#define EARLY_SHARE_OF_BBBV 0.25

struct _SpRestart
{
  GObject parent_instance;

  SpSession *session;
  SpNewGame *new_game;
  SpOutcome *outcome;
  guint guard_id;
  gboolean is_open; /* the guard after an end has passed */
};

G_DEFINE_FINAL_TYPE (SpRestart, sp_restart, G_TYPE_OBJECT)

static void
start_next (SpRestart *self)
{
  sp_new_game_start (self->new_game, (SpStart){ SP_START_NEW });
}

gboolean
sp_restart_nudge (SpRestart *self)
{
  if (!self->is_open || !g_settings_get_boolean (sp_settings_get (), "tournament-setup"))
    return FALSE;

  start_next (self);
  return TRUE;
}

/* Whoever chose a board, or asked for help, cares how that game ended. */
static gboolean
is_early_loss (SpRestart *self, const SpEnding *ending)
{
  const SpMetrics *game = &ending->report.game;
  gboolean is_practice = sp_bbbv_range_is_set (sp_session_get_range (self->session));

  return ending->is_judged && !ending->won &&
         sp_record_get_info (sp_session_get_record (self->session))->daily == 0 &&
         (is_practice ? !(game->aids & SP_PLAYERS_AIDS) : !game->assisted) &&
         sp_metrics_get_ratio (game, SP_RATIO_CLEARED) < EARLY_SHARE_OF_BBBV;
}

static void
guard_passed (gpointer data)
{
  SpRestart *self = data;

  self->guard_id = 0;
  self->is_open = TRUE;
  if (g_settings_get_boolean (sp_settings_get (), "restart-early-loss") &&
      !sp_session_is_away (self->session) && !sp_outcome_get_shows_why (self->outcome) &&
      is_early_loss (self, sp_outcome_get_ending (self->outcome)))
    start_next (self);
}

static void
outcome_changed (SpRestart *self)
{
  if (sp_outcome_get_ending (self->outcome) == NULL)
    {
      g_clear_handle_id (&self->guard_id, g_source_remove);
      self->is_open = FALSE;
    }
  else if (self->guard_id == 0 && !self->is_open)
    self->guard_id = sp_session_get_time_source (self->session)
                       ->call_later (SP_RESTART_GUARD_MS, guard_passed, self);
}

static void
sp_restart_finalize (GObject *object)
{
  SpRestart *self = SP_RESTART (object);

  g_clear_handle_id (&self->guard_id, g_source_remove);
  g_object_unref (self->outcome);
  g_object_unref (self->new_game);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sp_restart_parent_class)->finalize (object);
}

static void
sp_restart_class_init (SpRestartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_restart_finalize;
}

static void
sp_restart_init (SpRestart *self)
{
}

SpRestart *
sp_restart_new (SpSession *session, SpNewGame *new_game, SpOutcome *outcome)
{
  SpRestart *self = g_object_new (SP_TYPE_RESTART, NULL);

  self->session = g_object_ref (session);
  self->new_game = g_object_ref (new_game);
  self->outcome = g_object_ref (outcome);
  g_signal_connect_object (outcome, "changed", G_CALLBACK (outcome_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
