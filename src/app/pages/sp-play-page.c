/* The game itself: ties the session to the board, the header bar and the result. */

#include "app/pages/sp-play-page.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/daily/sp-calendar.h"
#include "app/model/sp-autopilot.h"
#include "app/model/sp-daily.h"
#include "app/model/sp-drill-finder.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-kept-games.h"
#include "app/model/sp-settings.h"
#include "app/pages/sp-counters.h"
#include "app/pages/sp-page-menu.h"
#include "app/pages/sp-play-message.h"
#include "app/pages/sp-result-panel.h"
#include "core/sp-credit.h"
#include "sp-config.h"

/* Older ones take their places as these are finished. */
#define MAX_LISTED_TRIES 5

struct _SpPlayPage
{
  SpPage parent_instance;

  GtkMenuButton *size_button;
  GtkLabel *size_label;
  GtkMenuButton *menu_button;
  GMenuModel *size_menu;
  GMenu *sizes;
  GMenu *tries;
  GMenuModel *main_menu;
  SpCounters *counters;
  GtkWidget *flag_mode_button;
  GtkWidget *paused_sign;
  SpResultPanel *result; /* made at the first end */

  SpSession *session;
  SpAutosave *autosave;
  SpNewGame *new_game;
  SpDaily *daily;
  SpAutopilot *autopilot;
  SpJob *drill_job;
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

void
sp_play_page_start (SpPlayPage *self, SpStart start)
{
  sp_new_game_start (self->new_game, start);
}

static SpState
get_state (SpPlayPage *self)
{
  return sp_game_get_state (sp_session_get_game (self->session));
}

static void
set_action_state (SpPlayPage *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (sp_page_get_actions (SP_PAGE (self)), name)),
    state);
}

/* The size menu */

static void
add_size_item (SpPlayPage *self, SpSize size)
{
  g_autofree char *label = sp_size_describe (size);
  g_autofree char *target = sp_size_to_string (size);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "game.size", "s", target);
  g_menu_append_item (self->sizes, item);
}

static void
list_sizes (SpPlayPage *self)
{
  SpSize custom = sp_settings_get_size ("custom-size");
  g_autoptr (GVariant) chosen = g_settings_get_user_value (sp_settings_get (), "custom-size");

  g_menu_remove_all (self->sizes);
  for (SpPreset preset = 0; preset < SP_PRESET_CUSTOM; preset++)
    add_size_item (self, sp_size_for_preset (preset));
  if (chosen != NULL && sp_size_get_preset (custom) == SP_PRESET_CUSTOM)
    add_size_item (self, custom);
}

/* The tries that were left, latest first. Today's has the item of the daily board too, but is
 * listed so that it is still there after midnight. */
static void
list_tries (SpPlayPage *self)
{
  const GArray *games = sp_autosave_get_games (self->autosave);

  g_menu_remove_all (self->tries);
  for (guint i = games->len;
       i-- > 0 && g_menu_model_get_n_items (G_MENU_MODEL (self->tries)) < MAX_LISTED_TRIES;)
    if (sp_kept_games_get_fate (games, i) == SP_FATE_DAILY_TRY)
      {
        int day = sp_record_get_info (g_array_index (games, SpKeptGame, i).record)->daily;
        g_autofree char *date = sp_figures_format_day (day);
        /* Translators: an item that goes back to an unfinished daily board; %s is its date. */
        g_autofree char *label = g_strdup_printf (_ ("Back to the Board of %s"), date);
        g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

        g_menu_item_set_action_and_target (item, "game.daily-try", "i", day);
        g_menu_append_item (self->tries, item);
      }
}

/* Following the session */

static void
close_result (SpPlayPage *self)
{
  if (self->result == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->result)))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  sp_result_panel_close (self->result);
}

static void
game_started (SpPlayPage *self)
{
  const SpRecord *record = sp_session_get_record (self->session);
  g_autofree char *label = sp_size_describe (sp_record_get_size (record));
  g_autofree char *target = sp_size_to_string (sp_record_get_size (record));

  gtk_label_set_text (self->size_label,
                      sp_record_get_info (record)->daily != 0 ? _ ("Daily Board") : label);
  list_tries (self);
  close_result (self);
  set_action_state (self, "size", g_variant_new_string (target));
  g_object_set (sp_page_get_advisor (SP_PAGE (self)), "show-probabilities", FALSE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
game_ended (SpPlayPage *self)
{
  if (self->result == NULL)
    self->result = sp_result_panel_new (SP_PAGE (self));

  sp_result_panel_open (self->result, sp_session_get_game (self->session));
}

static void
game_recorded (SpPlayPage *self, SpRecord *record, gboolean is_best, gint64 previous_best_ms)
{
  sp_drill_finder_start (&self->drill_job, sp_autosave_get_store (self->autosave), record);
  if (is_best && record == sp_session_get_record (self->session) &&
      get_state (self) == SP_STATE_WON)
    sp_result_panel_show_best (self->result, previous_best_ms);
}

static void
daily_repeated (SpPlayPage *self)
{
  g_autofree char *body =
    sp_play_message_dup_with_streak (self->daily, _ ("This game is for practice."));

  sp_page_notify (SP_PAGE (self), _ ("The try at this board is over"), body);
}

static void
point_to_start (SpPlayPage *self)
{
  SpPage *page = SP_PAGE (self);

  sp_page_reveal (page, sp_scene_get_start (sp_page_get_scene (page)));
  sp_page_notify (page, _ ("Start on the marked cell"),
                  sp_category_of (sp_session_get_record (self->session)).mode == SP_CATEGORY_CLASSIC
                    ? _ ("It is safe.")
                    : _ ("It is safe, and from there the board needs no guess."));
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

  set_action_state (self, "pause", g_variant_new_boolean (paused));
  gtk_widget_set_visible (self->paused_sign, paused);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  sp_page_clear_notice (SP_PAGE (self));
  if (sp_scene_get_position (sp_page_get_scene (SP_PAGE (self))) != NULL)
    sp_page_say (SP_PAGE (self), paused ? _ ("Paused") : _ ("Resumed"), NULL);
}

/* Actions */

static void
size_chosen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpPlayPage *self = data;
  SpSize size;

  if (sp_size_parse (g_variant_get_string (parameter, NULL), &size, NULL))
    sp_play_page_start (self, (SpStart){ SP_START_NEW, size });
}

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
    sp_page_notify (data, _ ("Open any cell"), _ ("The first one is always safe."));
  else if (sp_advisor_get_step (advisor) == SP_HINT_STEP_PROOF)
    play_hint (self, advisor);
  else
    {
      sp_session_note_aid (self->session, SP_AID_HINT);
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
  g_signal_emit_by_name (data, "watch", sp_session_get_record (SP_PLAY_PAGE (data)->session));
}

/* SpPage */

static void
sp_play_page_input (SpPage *page, SpEvent event)
{
  SpPlayPage *self = SP_PLAY_PAGE (page);
  const SpJob *searched = sp_session_get_search (self->session);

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
  gboolean over = sp_state_is_over (get_state (self));

  sp_page_enable_action (page, "undo", awake && sp_game_can_undo (game));
  sp_page_enable_action (page, "redo", awake && sp_game_can_redo (game));
  sp_page_enable_action (page, "go-back",
                         sp_kept_games_find_unfinished (sp_autosave_get_games (self->autosave)) !=
                           NULL);
  sp_page_enable_action (page, "retry", sp_game_has_started (game));
  sp_page_enable_action (page, "watch", over);
  sp_page_enable_action (page, "pause", sp_game_has_started (game) && !over);
  sp_play_message_set_badge (self->session, sp_page_layout_get_strip (SP_PAGE_LAYOUT (self)));
  if (!over)
    close_result (self);
}

static void
sp_play_page_describe (SpPage *page, SpStrip *strip)
{
  SpPlayPage *self = SP_PLAY_PAGE (page);

  sp_play_message_show (self->autosave, self->daily, self->autopilot, sp_page_get_advisor (page),
                        strip);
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

  return sp_document_new_game (copy);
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

  sp_job_cancel (&self->drill_job);
  g_clear_object (&self->autopilot);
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
  page_class->get_warning = sp_play_page_get_warning;
  page_class->dup_document = sp_play_page_dup_document;
  page_class->get_time_ms = sp_play_page_get_time_ms;
  page_class->plays_hints = TRUE;

  g_type_ensure (SP_TYPE_COUNTERS);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/pages/sp-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, size_button);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, size_label);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, size_menu);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, sizes);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, tries);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, main_menu);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, counters);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, flag_mode_button);
  gtk_widget_class_bind_template_child (widget_class, SpPlayPage, paused_sign);
}

static void
sp_play_page_init (SpPlayPage *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());

  gtk_widget_init_template (GTK_WIDGET (self));
  sp_page_layout_add_overlay (SP_PAGE_LAYOUT (self), self->paused_sign);
  sp_page_menu_attach (self->size_button, self->size_menu);
  sp_page_menu_attach (self->menu_button, self->main_menu);
  gtk_widget_set_visible (self->flag_mode_button,
                          seat != NULL &&
                            (gdk_seat_get_capabilities (seat) & GDK_SEAT_CAPABILITY_TOUCH));

  sp_follow (self, sp_settings_get (), "changed::custom-size", G_CALLBACK (list_sizes));
  list_sizes (self);
}

static void
add_actions (SpPlayPage *self)
{
  static const GActionEntry entries[] = {
    { "size", size_chosen, "s", "''" },
    { "undo", undo_or_redo },
    { "redo", undo_or_redo },
    { "hint", hint },
    { "watch", watch },
    { "pause", NULL, NULL, "false", set_paused },
  };
  SpPage *page = SP_PAGE (self);
  g_autoptr (GAction) no_guess = g_settings_create_action (sp_settings_get (), "no-guess");
  g_autoptr (GAction) level = g_settings_create_action (sp_settings_get (), "no-guess-level");

  g_action_map_add_action_entries (sp_page_get_actions (page), entries, G_N_ELEMENTS (entries),
                                   self);
  g_action_map_add_action (sp_page_get_actions (page), no_guess);
  g_action_map_add_action (sp_page_get_actions (page), level);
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
  self->autopilot = sp_autopilot_new (self->session, scene);
  add_actions (self);

  sp_counters_follow (self->counters, self->session);
  sp_follow (self, self->session, "started", G_CALLBACK (game_started));
  sp_follow (self, self->session, "changed", G_CALLBACK (sp_page_refresh));
  sp_follow (self, self->session, "ended", G_CALLBACK (game_ended));
  sp_follow (self, self->session, "notify::paused", G_CALLBACK (paused_changed));
  sp_follow (self, self->session, "start-missed", G_CALLBACK (point_to_start));
  sp_follow (self, self->daily, "repeated", G_CALLBACK (daily_repeated));
  sp_follow (self, self->daily, "changed", G_CALLBACK (sp_page_refresh));
  sp_follow (self, self->autopilot, "notify::running", G_CALLBACK (sp_page_refresh));
  sp_follow (self, sp_page_get_advisor (SP_PAGE (self)), "notify::show-probabilities",
             G_CALLBACK (probabilities_switched));
  sp_follow (self, scene, "moved", G_CALLBACK (follow_autopilot));
  sp_follow (self, store, "recorded", G_CALLBACK (game_recorded));

  sp_play_page_start (self, (SpStart){ SP_START_LAUNCH });
  return self;
}
