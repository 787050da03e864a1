/* The panel's view of a game that has not ended. */

#include "app/play/sp-board-view.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/common/sp-card.h"
#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/daily/sp-daily-card.h"
#include "app/learn/sp-learn-card.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-kept-games.h"
#include "app/model/sp-settings.h"
#include "app/play/sp-rival-card.h"
#include "store/sp-recent.h"

#define WINS_OF_A_NEWCOMER 3

struct _SpBoardView
{
  GtkBox parent_instance;

  SpRivalCard *rival;
  SpCard *unfinished;
  SpCard *practice;
  SpCard *learning;
  GtkWidget *daily;
  SpCard *record;
  SpCard *flag_tip;
  SpCard *chord_tip;

  SpAutosave *autosave;
  SpLearner *learner;
  SpRace *race;
  GCancellable *cancellable;
  SpCategory category; /* that was asked about */
  SpRecent recent;
  gboolean has_recent;
};

G_DEFINE_FINAL_TYPE (SpBoardView, sp_board_view, GTK_TYPE_BOX)

static guint changed_signal;

static SpSession *
get_session (SpBoardView *self)
{
  return sp_autosave_get_session (self->autosave);
}

static void
emit_changed (SpBoardView *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
recent_found (GObject *store, GAsyncResult *result, gpointer data)
{
  SpBoardView *self = data;
  SpRecent recent;

  if (!sp_recent_read_finish (SP_STORE (store), result, &recent))
    return;

  self->recent = recent;
  self->has_recent = TRUE;
  emit_changed (self);
}

static void
ask_store (SpBoardView *self)
{
  self->category = sp_category_of (sp_session_get_record (get_session (self)));
  sp_recent_read_async (sp_autosave_get_store (self->autosave), self->category, 0,
                        self->cancellable, recent_found, self);
}

gboolean
sp_board_view_is_for_newcomer (SpBoardView *self)
{
  return self->has_recent && self->recent.n_won_anywhere < WINS_OF_A_NEWCOMER &&
         sp_race_get_rival (self->race) == NULL &&
         !g_settings_get_boolean (sp_settings_get (), "tournament-setup");
}

static void
update_record (SpBoardView *self, gboolean is_ready)
{
  const SpRecent *recent = &self->recent;
  g_autofree char *time = sp_figures_format_result (MAX (recent->best_ms, 0));
  /* Translators: the title of a card; %s is the best time on this kind of board. */
  g_autofree char *best = g_strdup_printf (_ ("Best here: %s"), time);
  g_autofree char *won =
    g_strdup_printf (ngettext ("Won %d of %d game", "Won %d of the last %d games", recent->n_games),
                     recent->n_won, recent->n_games);

  gtk_widget_set_visible (GTK_WIDGET (self->record),
                          self->has_recent && (recent->best_ms >= 0 || recent->n_games > 0) &&
                            (is_ready || recent->best_ms >= 0) &&
                            sp_race_get_rival (self->race) == NULL);
  sp_card_set_text (self->record, recent->best_ms >= 0 ? best : _ ("No best time yet"),
                    recent->n_games > 0 ? won : NULL);
  sp_card_set_action (self->record, is_ready ? _ ("Statistics") : NULL, "win.statistics");
}

static void
update_practice (SpBoardView *self, gboolean is_ready)
{
  SpBbbvRange range = sp_session_get_range (get_session (self));
  g_autofree char *title = sp_bbbv_range_describe (range);

  gtk_widget_set_visible (GTK_WIDGET (self->practice), is_ready && sp_bbbv_range_is_set (range));
  sp_card_set_text (self->practice, title, _ ("Practice boards set no record."));
}

static void
update_tip (SpCard *card, gboolean shown, const char *title, SpTip tip, const SpRecord *record)
{
  g_autofree char *text =
    shown ? sp_device_dup_tip (sp_device_get_default (), tip, sp_record_get_rules (record)) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (card), shown);
  sp_card_set_text (card, title, text);
}

void
sp_board_view_update (SpBoardView *self)
{
  SpSession *session = get_session (self);
  const SpRecord *record = sp_session_get_record (session);
  gboolean is_ready = !sp_game_has_started (sp_session_get_game (session));
  gboolean has_tips = !is_ready && sp_board_view_is_for_newcomer (self) &&
                      !sp_session_get_switch (session, SP_SWITCH_FLAG_MODE);
  gboolean offers_learning = is_ready && self->has_recent && sp_learner_is_loaded (self->learner);

  if (!sp_category_equal (self->category, sp_category_of (record)))
    ask_store (self);

  sp_rival_card_update (self->rival);
  gtk_widget_set_visible (GTK_WIDGET (self->unfinished),
                          is_ready &&
                            sp_kept_games_was_just_left (sp_autosave_get_games (self->autosave)));
  gtk_widget_set_visible (GTK_WIDGET (self->learning), offers_learning);
  if (offers_learning)
    sp_learn_card_show (self->learning, self->learner, sp_board_view_is_for_newcomer (self));
  gtk_widget_set_visible (self->daily, is_ready);
  update_record (self, is_ready);
  update_practice (self, is_ready);
  update_tip (self->flag_tip, has_tips, _ ("Sure of a mine?"), SP_TIP_FLAG, record);
  update_tip (self->chord_tip, has_tips, _ ("Open the rest"), SP_TIP_CHORD, record);
}

static void
sp_board_view_dispose (GObject *object)
{
  SpBoardView *self = SP_BOARD_VIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (sp_board_view_parent_class)->dispose (object);
}

static void
sp_board_view_class_init (SpBoardViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_board_view_dispose;
  changed_signal = g_signal_new ("changed", SP_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static SpCard *
add_card (SpBoardView *self)
{
  SpCard *card = g_object_new (SP_TYPE_CARD, "visible", FALSE, NULL);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (card));
  return card;
}

static void
sp_board_view_init (SpBoardView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  self->cancellable = g_cancellable_new ();
  self->unfinished = add_card (self);
  self->practice = add_card (self);
  self->learning = add_card (self);
  self->flag_tip = add_card (self);
  self->chord_tip = add_card (self);
  self->record = add_card (self);

  sp_card_set_text (self->unfinished, _ ("Unfinished game"), _ ("The one you just left is kept."));
  sp_card_set_action (self->unfinished, _ ("Go Back"), "game.go-back");
  sp_card_set_action (self->practice, _ ("Stop"), "game.any-3bv");
}

SpBoardView *
sp_board_view_new (SpAutosave *autosave, SpDaily *daily, SpLearner *learner, SpRace *race)
{
  SpBoardView *self = g_object_new (SP_TYPE_BOARD_VIEW, NULL);

  self->autosave = autosave;
  self->learner = learner;
  self->race = race;
  self->rival = sp_rival_card_new (autosave, race);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->rival));
  self->daily = sp_daily_card_new (daily);
  gtk_box_insert_child_after (GTK_BOX (self), self->daily, GTK_WIDGET (self->learning));

  sp_follow (self, get_session (self), "started", G_CALLBACK (ask_store));
  sp_follow (self, get_session (self), "returned", G_CALLBACK (ask_store));
  sp_follow (learner, get_session (self), "returned", G_CALLBACK (sp_learner_refresh));
  sp_follow (self, learner, "changed", G_CALLBACK (emit_changed));
  sp_follow (self, sp_device_get_default (), "changed", G_CALLBACK (emit_changed));
  return self;
}
