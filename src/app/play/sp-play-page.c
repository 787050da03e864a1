/* The game itself: ties the session to the board, the header bar and the result. */

#include "app/play/sp-play-page.h"

#include <glib/gi18n.h>

#include "app/common/sp-clipboard.h"
#include "app/common/sp-widgets.h"
#include "app/daily/sp-calendar.h"
#include "app/model/sp-challenge.h"
#include "app/model/sp-ending-text.h"
#include "app/model/sp-kept-games.h"
#include "app/model/sp-live-counters.h"
#include "app/model/sp-narration.h"
#include "app/model/sp-race-text.h"
#include "app/model/sp-settings.h"
#include "app/model/sp-win-saver.h"
#include "app/pages/sp-page-proof.h"
#include "app/play/sp-ghost.h"
#include "app/play/sp-play-header.h"
#include "app/play/sp-play-message.h"
#include "app/play/sp-restart-keys.h"
#include "app/play/sp-result-view.h"
#include "app/play/sp-tools.h"
#include "core/sp-credit.h"
#include "formats/sp-game-files.h"
#include "sp-config.h"

struct _SpPlayPage
{
  SpPage parent_instance;

  SpPlayHeader *header;
  SpTools *footer;
  GtkWidget *paused_sign;
  SpBoardView *board_view;   /* made after the first frame */
  SpResultView *result_view; /* made at the first end */
  char *ending_told;

  SpSession *session;
  SpAutosave *autosave;
  SpNewGame *new_game;
  SpDaily *daily;
  SpOutcome *outcome;
  SpRestart *restart;
  SpLiveCounters *counters;
  SpWinSaver *win_saver;
  SpAutopilot *autopilot;
  SpLearner *learner;
  SpRace *race;
};

G_DEFINE_FINAL_TYPE (SpPlayPage, sp_play_page, SP_TYPE_PAGE)

SpSession *
sp_play_page_get_session (SpPlayPage *self)
{
  return self->session;
}

SpAutosave *
sp_play_page_get_autosave (SpPlayPage *self)
{
  return self->autosave;
}

SpLearner *
sp_play_page_get_learner (SpPlayPage *self)
{
  return self->learner;
}

void
sp_play_page_start (SpPlayPage *self, SpStart start)
{
  sp_new_game_start (self->new_game, start);
  if (start.kind == SP_START_RACE)
    sp_race_begin (self->race, start.record);
}

static void
play (SpPlayPage *self, const SpStart *start)
{
  sp_play_page_start (self, *start);
}

/* Following the session */

static gboolean
would_spoil_try (SpPlayPage *self)
{
  const SpKeptGame *left = sp_kept_games_find_unfinished (sp_autosave_get_games (self->autosave));
  const SpLayout *layout = sp_record_get_layout (sp_session_get_record (self->session));

  return left != NULL && layout != NULL && sp_record_get_info (left->record)->daily != 0 &&
         sp_record_list_aids (left->record) == 0 &&
         sp_layout_has_same_mines (layout, sp_record_get_layout (left->record));
}

static void
game_started (SpPlayPage *self)
{
  SpPage *page = SP_PAGE (self);
  const char *warning = sp_play_message_get_warning (self->session);
  g_autofree char *challenge = sp_challenge_dup_title (sp_session_get_record (self->session));
  g_autofree char *cell =
    sp_narrate_cell (sp_page_get_scene (page),
                     sp_board_get_cursor (sp_page_layout_get_board (SP_PAGE_LAYOUT (self))));

  g_object_set (sp_page_get_advisor (page), "show-probabilities", FALSE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (warning != NULL || challenge != NULL)
    sp_page_say (page, cell, warning != NULL ? warning : challenge);
  if (would_spoil_try (self))
    sp_page_notify (page, _ ("Your try at this board is not over"),
                    _ ("If you play this copy, the try counts as assisted."));
}

static void
game_changed (SpPlayPage *self)
{
  const char *failure = sp_session_get_search_failure (self->session);

  sp_page_refresh (SP_PAGE (self));
  if (failure != NULL)
    sp_page_say (SP_PAGE (self), _ ("No board found"), failure);
}

static void
flag_mode_switched (SpPlayPage *self)
{
  sp_page_say (SP_PAGE (self),
               sp_session_get_switch (self->session, SP_SWITCH_FLAG_MODE) ? _ ("Flag Mode on")
                                                                          : _ ("Flag Mode off"),
               NULL);
}

static void
show_mines_switched (SpPlayPage *self)
{
  if (!sp_session_get_switch (self->session, SP_SWITCH_SHOW_MINES) ||
      !sp_play_message_has_turned_classic (self->session))
    return;

  /* A hint on show may promise a free guess. */
  sp_advisor_dismiss (sp_page_get_advisor (SP_PAGE (self)));
  sp_page_notify (SP_PAGE (self), _ ("This game goes on as Classic"),
                  _ ("The mines have been shown, so they stay where they are."));
}

/* The facts of an ending come one by one, and not every one changes what there is to say. */
static void
outcome_changed (SpPlayPage *self)
{
  const SpEnding *ending = sp_outcome_get_ending (self->outcome);
  g_autofree char *told = self->ending_told;

  self->ending_told = ending != NULL ? sp_ending_dup_speech (ending) : NULL;
  sp_page_refresh (SP_PAGE (self));
  if (self->ending_told != NULL && g_strcmp0 (self->ending_told, told) != 0)
    sp_page_say (SP_PAGE (self), self->ending_told, NULL);
}

static void
race_changed (SpPlayPage *self)
{
  const SpPace *pace = sp_race_get_pace (self->race);
  g_autofree char *rival =
    pace != NULL ? sp_race_text_dup_rival (sp_race_get_rival (self->race), pace) : NULL;

  sp_page_refresh (SP_PAGE (self));
  if (rival != NULL)
    sp_page_say (SP_PAGE (self), _ ("Race"), rival);
}

static void
record_set (SpPlayPage *self)
{
  sp_board_celebrate_record (sp_page_layout_get_board (SP_PAGE_LAYOUT (self)));
}

static void
win_saved (SpPlayPage *self, const char *failure)
{
  if (failure != NULL)
    sp_page_complain (SP_PAGE (self), _ ("The win was not saved in your folder"), failure);
}

static void
daily_repeated (SpPlayPage *self)
{
  sp_page_notify (SP_PAGE (self), _ ("The try at this board is over"),
                  _ ("This game is for practice."));
}

static void
point_to_start (SpPlayPage *self)
{
  SpPage *page = SP_PAGE (self);

  sp_page_reveal (page, sp_scene_get_start (sp_page_get_scene (page)));
  sp_page_confirm (page, _ ("The marked cell comes first"),
                   sp_category_is_no_guess (sp_category_of (sp_session_get_record (self->session)))
                     ? _ ("It is safe, and from there the board needs no guess.")
                     : _ ("It is safe."));
}

static void
probabilities_switched (SpPlayPage *self, GParamSpec *pspec, SpAdvisor *advisor)
{
  if (sp_advisor_get_show_probabilities (advisor))
    sp_session_note_aid (self->session, SP_AID_PROBABILITIES);
}

static void
follow_autopilot (SpPlayPage *self, const SpMove *move, SpScene *scene)
{
  if (sp_autopilot_get_running (self->autopilot))
    sp_page_reveal (SP_PAGE (self), sp_scene_get_last_move (scene));
}

static void
paused_changed (SpPlayPage *self)
{
  gboolean paused = sp_session_get_switch (self->session, SP_SWITCH_PAUSED);

  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (sp_page_get_actions (SP_PAGE (self)), "pause")),
    g_variant_new_boolean (paused));
  gtk_widget_set_visible (self->paused_sign, paused);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  sp_page_clear_notice (SP_PAGE (self));
  if (sp_scene_get_position (sp_page_get_scene (SP_PAGE (self))) != NULL)
    sp_page_say (SP_PAGE (self), paused ? _ ("Paused") : _ ("Resumed"), NULL);
}

/* Actions */

static void
undo_or_redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpPlayPage *self = data;
  gboolean is_undo = g_str_equal (g_action_get_name (G_ACTION (action)), "undo");

  sp_autopilot_stop (self->autopilot);
  sp_session_input (self->session, (SpEvent){ .kind = is_undo ? SP_EVENT_UNDO : SP_EVENT_REDO });
}

static void
play_hint (SpPlayPage *self, SpAdvisor *advisor)
{
  g_autoptr (GArray) moves = sp_advisor_list_moves (advisor);

  sp_advisor_dismiss (advisor);
  for (guint i = 0; i < moves->len; i++)
    {
      SpEvent move = g_array_index (moves, SpEvent, i);

      if (sp_move_is_due (move, sp_game_get_position (sp_session_get_game (self->session))))
        sp_session_input (self->session, move);
    }
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpPlayPage *self = data;
  SpAdvisor *advisor = sp_page_get_advisor (data);

  gtk_widget_grab_focus (data);
  sp_autopilot_stop (self->autopilot);
  if (sp_scene_get_start (sp_page_get_scene (data)) != SP_NO_CELL)
    point_to_start (self);
  else if (sp_record_get_layout (sp_session_get_record (self->session)) == NULL)
    sp_page_confirm (data, _ ("No hint is needed yet"), _ ("The first cell is always safe."));
  else if (sp_advisor_get_step (advisor) == SP_HINT_STEP_PROOF)
    {
      if (!sp_page_proof_go_on (data))
        play_hint (self, advisor);
    }
  else
    {
      sp_session_note_aid (self->session, SP_AID_HINT);
      sp_advisor_note_game (advisor, sp_session_get_game (self->session));
      sp_advisor_advance (advisor);
    }
}

static void
set_paused (GSimpleAction *action, GVariant *paused, gpointer self)
{
  sp_session_set_switch (SP_PLAY_PAGE (self)->session, SP_SWITCH_PAUSED,
                         g_variant_get_boolean (paused));
}

static void
watch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (SpDocument) document = SP_PAGE_GET_CLASS (data)->dup_document (data);

  g_signal_emit_by_name (data, "watch", document->record);
}

/* The window has the viewer's actions once that is on show. */
static void
watch_finding (GSimpleAction *action, GVariant *kind, gpointer self)
{
  watch (action, NULL, self);
  gtk_widget_activate_action_variant (GTK_WIDGET (gtk_widget_get_root (self)), "game.show-finding",
                                      kind);
}

static void
show_why (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpPlayPage *self = data;
  const SpVerdict *verdict = sp_outcome_get_ending (self->outcome)->verdict;
  gboolean shows_why = !sp_outcome_get_shows_why (self->outcome);

  /* Its signs would say little without its words. */
  if (shows_why)
    g_object_set (self, "folded", FALSE, NULL);
  sp_outcome_set_shows_why (self->outcome, shows_why);
  gtk_widget_grab_focus (data);
  if (shows_why)
    sp_page_proof_present (data, verdict->cell, _ ("The board is as it was before your last move"));
  else
    sp_page_say (data, self->ending_told, NULL);
}

/* Same Board Again is the way to a challenge again, since it keeps the time to beat. */
static gboolean
can_race (SpPlayPage *self, gboolean over)
{
  gboolean is_challenge = sp_challenge_has_time (sp_session_get_record (self->session));

  return is_challenge ? !over : sp_race_get_rival (self->race) != NULL;
}

static void
switch_race (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpPlayPage *self = data;
  SpRecord *rival = sp_race_get_rival (self->race);

  if (rival == NULL)
    sp_race_begin_challenge (self->race);
  else if (sp_outcome_get_ending (self->outcome) != NULL)
    sp_play_page_start (self, (SpStart){ SP_START_RACE, .record = rival });
  else
    {
      sp_race_stop (self->race);
      sp_page_say (data, _ ("Race stopped"), NULL);
    }
  gtk_widget_grab_focus (data);
}

static void
share_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text =
    sp_challenge_dup_invitation (sp_session_get_record (SP_PLAY_PAGE (self)->session));

  sp_clipboard_copy (self, text);
  sp_page_confirm (self, _ ("Copied"),
                   _ ("Send it to a friend. Pasted into Sapper, it starts this same board."));
}

/* SpPage */

static void
sp_play_page_input (SpPage *page, SpEvent event)
{
  SpPlayPage *self = SP_PLAY_PAGE (page);
  const SpJob *searched = sp_session_get_search (self->session);

  if (event.kind == SP_EVENT_MIDDLE_PRESS && sp_restart_nudge (self->restart))
    return;

  if (event.kind != SP_EVENT_MOTION)
    sp_autopilot_stop (self->autopilot);
  sp_session_input (self->session, event);

  /* A search changes no cell, so a notice would stay in the way of its progress and its failure. */
  if (searched != sp_session_get_search (self->session))
    sp_page_clear_notice (page);
}

static void
sp_play_page_update (SpPage *page)
{
  SpPlayPage *self = SP_PLAY_PAGE (page);
  const SpGame *game = sp_session_get_game (self->session);
  gboolean awake = !sp_session_get_switch (self->session, SP_SWITCH_PAUSED);
  const SpEnding *ending = sp_outcome_get_ending (self->outcome);
  gboolean over = sp_state_is_over (sp_game_get_state (game));

  sp_page_enable_action (page, "undo", awake && sp_game_can_undo (game));
  sp_page_enable_action (page, "redo", awake && sp_game_can_redo (game));
  sp_page_enable_action (page, "go-back",
                         sp_kept_games_find_unfinished (sp_autosave_get_games (self->autosave)) !=
                           NULL);
  sp_page_enable_action (page, "retry", sp_game_has_started (game));
  sp_page_enable_action (page, "watch", over);
  sp_page_enable_action (page, "race", can_race (self, over));
  sp_page_enable_action (page, "pause", sp_game_has_started (game) && !over);
  sp_page_enable_action (page, "hint", awake && !over);
  sp_page_enable_action (page, "watch-finding", over);
  sp_page_enable_action (page, "share-result", over);
  sp_page_enable_action (page, "show-why", ending != NULL && ending->verdict != NULL);
  sp_play_message_set_badge (self->session, sp_page_layout_get_panel (SP_PAGE_LAYOUT (self)));
}

static void
sp_play_page_describe (SpPage *page, SpPanel *panel)
{
  SpPlayPage *self = SP_PLAY_PAGE (page);

  if (sp_outcome_get_shows_why (self->outcome))
    {
      sp_page_proof_show (page,
                          (SpMessage){ .buttons = { { _ ("Done"), "game.show-why" },
                                                    { _ ("Undo and Continue"), "game.undo" } } },
                          "game.show-why");
      return;
    }

  if (sp_outcome_get_ending (self->outcome) != NULL)
    {
      if (self->result_view == NULL)
        {
          self->result_view = sp_result_view_new (self->daily);
          sp_panel_add_view (panel, GTK_WIDGET (self->result_view));
        }

      sp_result_view_show (self->result_view, panel, sp_outcome_get_ending (self->outcome),
                           sp_session_get_record (self->session));
      return;
    }

  if (self->board_view == NULL)
    {
      self->board_view = sp_board_view_new (self->autosave, self->daily, self->learner, self->race);
      sp_panel_add_view (panel, GTK_WIDGET (self->board_view));
      sp_follow (self, self->board_view, "changed", G_CALLBACK (sp_page_refresh));
    }

  sp_play_message_show (self->session, self->autopilot, sp_page_get_advisor (page),
                        self->board_view, panel);
}

static gboolean
sp_play_page_escape (SpPage *page)
{
  if (!sp_outcome_get_shows_why (SP_PLAY_PAGE (page)->outcome))
    return FALSE;

  show_why (NULL, NULL, page);
  return TRUE;
}

static const char *
sp_play_page_get_warning (SpPage *page)
{
  return sp_play_message_get_warning (SP_PLAY_PAGE (page)->session);
}

static SpDocument *
sp_play_page_dup_document (SpPage *page)
{
  g_autoptr (SpRecord) copy = sp_session_dup_record (SP_PLAY_PAGE (page)->session);
  g_autofree char *name = sp_settings_dup_player_name ();

  return sp_game_file_sign (copy, name);
}

static guint32
sp_play_page_get_time_ms (SpPage *page)
{
  return sp_session_get_time_ms (SP_PLAY_PAGE (page)->session);
}

/* GObject */

static void
sp_play_page_dispose (GObject *object)
{
  SpPlayPage *self = SP_PLAY_PAGE (object);

  g_clear_object (&self->win_saver);
  g_clear_object (&self->counters);
  g_clear_object (&self->restart);
  g_clear_object (&self->learner);
  g_clear_object (&self->autopilot);
  g_clear_object (&self->outcome);
  g_clear_object (&self->race);
  g_clear_pointer (&self->ending_told, g_free);
  g_clear_object (&self->daily);
  g_clear_object (&self->new_game);
  g_clear_object (&self->autosave);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sp_play_page_parent_class)->dispose (object);
}

static void
sp_play_page_class_init (SpPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SpPageClass *page_class = SP_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_play_page_dispose;
  page_class->input = sp_play_page_input;
  page_class->update = sp_play_page_update;
  page_class->describe = sp_play_page_describe;
  page_class->escape = sp_play_page_escape;
  page_class->get_warning = sp_play_page_get_warning;
  page_class->dup_document = sp_play_page_dup_document;
  page_class->get_time_ms = sp_play_page_get_time_ms;
  page_class->plays_hints = TRUE;

  g_type_ensure (SP_TYPE_PLAY_HEADER);
  g_type_ensure (SP_TYPE_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/play/sp-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, header);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, footer);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, paused_sign);
}

static void
sp_play_page_init (SpPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_page_layout_add_overlay (SP_PAGE_LAYOUT (self), self->paused_sign);
}

static void
add_actions (SpPlayPage *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo_or_redo },
    { "redo", undo_or_redo },
    { "hint", hint },
    { "watch", watch },
    { "watch-finding", watch_finding, "i" },
    { "show-why", show_why },
    { "race", switch_race },
    { "share-result", share_result },
    { "pause", NULL, NULL, "false", set_paused },
  };
  SpPage *page = SP_PAGE (self);

  g_action_map_add_action_entries (sp_page_get_actions (page), entries, G_N_ELEMENTS (entries),
                                   self);
  sp_new_game_add_actions (self->new_game, sp_page_get_actions (page));
  sp_calendar_add_action (sp_page_get_actions (page), self->daily, GTK_WIDGET (self));
  sp_page_add_property_action (page, "stop-clock", self->session, "clock-stopped");
  sp_page_add_property_action (page, "show-mines", self->session, "show-mines");
  sp_page_add_property_action (page, "flag-mode", self->session, "flag-mode");
  sp_page_add_property_action (page, "watch-solver", self->autopilot, "running");
}

SpPlayPage *
sp_play_page_new (SpStore *store)
{
  SpPlayPage *self = g_object_new (SP_TYPE_PLAY_PAGE, NULL);
  SpScene *scene = sp_page_get_scene (SP_PAGE (self));

  self->session = sp_session_new (scene, SP_SYSTEM_TIME);
  self->autosave = sp_autosave_new (self->session, store);
  self->new_game = sp_new_game_new (self->autosave);
  self->daily = sp_daily_new (self->autosave);
  self->outcome = sp_outcome_new (self->autosave, scene);
  self->race = sp_race_new (self->autosave);
  sp_outcome_follow_race (self->outcome, self->race);
  sp_page_layout_add_overlay (
    SP_PAGE_LAYOUT (self),
    sp_ghost_new (sp_page_layout_get_board (SP_PAGE_LAYOUT (self)), self->session, self->race));
  self->autopilot = sp_autopilot_new (self->session, scene);
  self->restart = sp_restart_new (self->session, self->new_game, self->outcome);
  self->counters = sp_live_counters_new (self->session, self->outcome);
  self->win_saver = sp_win_saver_new (self->session);
  add_actions (self);
  sp_restart_keys_add (SP_PAGE (self), self->restart);

  sp_play_header_follow (self->header, SP_PAGE (self), self->autosave, self->daily);
  sp_tools_follow (self->footer, self->session);
  sp_follow (self, self, "play", G_CALLBACK (play));
  sp_follow (self, self->session, "started", G_CALLBACK (game_started));
  sp_follow (self, self->session, "changed", G_CALLBACK (game_changed));
  sp_follow (self, self->session, "notify::flag-mode", G_CALLBACK (flag_mode_switched));
  sp_follow (self, self->session, "notify::show-mines", G_CALLBACK (show_mines_switched));
  sp_follow (self, self->outcome, "changed", G_CALLBACK (outcome_changed));
  sp_follow (self, self->outcome, "record-set", G_CALLBACK (record_set));
  sp_follow (self, self->session, "notify::paused", G_CALLBACK (paused_changed));
  sp_follow (self, self->session, "start-missed", G_CALLBACK (point_to_start));
  sp_follow (self, self->race, "changed", G_CALLBACK (race_changed));
  sp_follow (self, self->daily, "repeated", G_CALLBACK (daily_repeated));
  sp_follow (self, self->daily, "changed", G_CALLBACK (sp_page_refresh));
  sp_follow (self, self->autopilot, "notify::running", G_CALLBACK (sp_page_refresh));
  sp_follow (self, sp_page_get_advisor (SP_PAGE (self)), "notify::show-probabilities",
             G_CALLBACK (probabilities_switched));
  sp_follow (self, self->win_saver, "finished", G_CALLBACK (win_saved));
  sp_follow (sp_panel_add_counters (sp_page_layout_get_panel (SP_PAGE_LAYOUT (self))),
             self->counters, "read", G_CALLBACK (sp_counter_grid_show));
  sp_follow (self, scene, "moved", G_CALLBACK (follow_autopilot));

  sp_play_page_start (self, (SpStart){ SP_START_LAUNCH });
  self->learner = sp_learner_new (store, SP_SYSTEM_TIME);
  return self;
}
