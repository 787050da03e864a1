/* The main window. */

#include "app/sp-window.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/board/sp-stray-clicks.h"
#include "app/board/sp-theme.h"
#include "app/common/sp-dialog.h"
#include "app/common/sp-widgets.h"
#include "app/dialogs/sp-help.h"
#include "app/dialogs/sp-preferences.h"
#include "app/dialogs/sp-shortcuts.h"
#include "app/history/sp-history-dialog.h"
#include "app/learn/sp-course-dialog.h"
#include "app/learn/sp-learn-page.h"
#include "app/model/sp-learn-actions.h"
#include "app/pages/sp-analysis-page.h"
#include "app/play/sp-play-page.h"
#include "app/replay/sp-replay-page.h"
#include "app/sp-minimising.h"
#include "app/sp-speaker.h"
#include "app/sp-window-size.h"
#include "solver/generating/sp-no-guess.h"

struct _SpWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  SpPlayPage *game;
  GSList *visits;  /* the other pages, from the one on show back */
  SpPage *coming;  /* a set that has no puzzle yet */
  guint n_dialogs; /* that are on show */
  gboolean closes_unsaved;
  SpHistoryDialog *history; /* weak; while it is on show or waits */
  gboolean history_waits;   /* it is put away, for the player to come back from a replay */
  SpStore *store;
};

G_DEFINE_FINAL_TYPE (SpWindow, sp_window, ADW_TYPE_APPLICATION_WINDOW)

static SpSession *
get_session (SpWindow *self)
{
  return sp_play_page_get_session (self->game);
}

static SpPage *
get_page (SpWindow *self)
{
  return self->visits != NULL ? self->visits->data : SP_PAGE (self->game);
}

void
sp_window_notify (SpWindow *self, const char *title, const char *body)
{
  sp_page_notify (get_page (self), title, body);
}

void
sp_window_complain (SpWindow *self, const char *title, const char *body)
{
  sp_page_complain (get_page (self), title, body);
}

void
sp_window_clear_notice (SpWindow *self)
{
  sp_page_clear_notice (SP_PAGE (self->game));
}

/* Pages */

static void play (SpWindow *self, const SpStart *start);

/* The game's clock waits for as long as something else has the player. */
static void
update_away (SpWindow *self)
{
  sp_session_set_away (get_session (self), self->visits != NULL || self->n_dialogs > 0);
}

/* Without a title, GTK 4.8 has a screen reader say the name of the stack page's type. */
static void
add_page (SpWindow *self, SpPage *page)
{
  gtk_stack_add_titled (self->stack, GTK_WIDGET (page), NULL, g_get_application_name ());
}

static void
forget_waiting_history (SpWindow *self)
{
  SpHistoryDialog *history = self->history;

  if (!self->history_waits)
    return;

  self->history_waits = FALSE;
  g_clear_weak_pointer (&self->history);
  if (history != NULL)
    sp_dialog_discard (history);
}

/* Closes the last @n_closed visits, and shows @visit or, if that is NULL, what lay under them. */
static void
turn_pages (SpWindow *self, guint n_closed, SpPage *visit)
{
  g_autoptr (GSList) closed = NULL;

  sp_widget_close_popovers (GTK_WIDGET (get_page (self)));
  for (; n_closed > 0 && self->visits != NULL; n_closed--)
    {
      closed = g_slist_prepend (closed, self->visits->data);
      self->visits = g_slist_delete_link (self->visits, self->visits);
    }

  if (self->visits == NULL)
    forget_waiting_history (self);
  if (visit != NULL)
    {
      self->visits = g_slist_prepend (self->visits, visit);
      add_page (self, visit);
      sp_follow (self, visit, "play", G_CALLBACK (play));
    }

  g_clear_object (&self->coming);
  update_away (self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (get_page (self)));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game",
                                  G_ACTION_GROUP (sp_page_get_actions (get_page (self))));
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "back")),
    self->visits != NULL);
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
  for (GSList *page = closed; page != NULL; page = page->next)
    gtk_stack_remove (self->stack, page->data);
}

/* Shows @visit with only the game under it, or the game if it is NULL. */
static void
show_page (SpWindow *self, SpPage *visit)
{
  turn_pages (self, G_MAXUINT, visit);
}

static void
show_game (SpWindow *self)
{
  if (self->visits != NULL)
    show_page (self, NULL);
}

/* It lies over the page that pointed to it, which Back returns to; but of lessons and sets, only a
 * set in progress is kept, and only under a lesson. */
static void
show_learning (SpWindow *self, SpPage *page)
{
  guint n_closed = 0;

  for (GSList *under = self->visits; under != NULL && SP_IS_LEARN_PAGE (under->data) &&
                                     (sp_learn_page_is_amid_set (SP_LEARN_PAGE (page)) ||
                                      !sp_learn_page_is_amid_set (under->data));
       under = under->next)
    n_closed++;

  turn_pages (self, n_closed, page);
}

/* @start may borrow from the page that is visited, so that goes last. */
void
sp_window_start (SpWindow *self, SpStart start)
{
  sp_play_page_start (self->game, start);
  show_game (self);
}

static void
play (SpWindow *self, const SpStart *start)
{
  sp_window_start (self, *start);
}

static void
watch (SpWindow *self, SpRecord *record)
{
  sp_autosave_note_shown (sp_play_page_get_autosave (self->game), sp_record_get_layout (record),
                          NULL);
  show_page (self, sp_replay_page_new (record, self->store));
}

static void
analyse (SpWindow *self, const SpDocument *document)
{
  sp_autosave_note_shown (sp_play_page_get_autosave (self->game), document->layout,
                          document->position);
  show_page (self, sp_analysis_page_new (document->position, document->layout));
}

void
sp_window_open_document (SpWindow *self, const SpDocument *document)
{
  if (document->kind == SP_DOCUMENT_GAME)
    watch (self, document->record);
  else if (document->kind == SP_DOCUMENT_BOARD)
    sp_window_start (self, (SpStart){ SP_START_DOCUMENT, .document = document });
  else if (document->kind == SP_DOCUMENT_POSITION)
    analyse (self, document);
  else
    sp_window_complain (self, _ ("That is a list of scores"),
                        _ ("It holds no board. Import it in the statistics."));
}

/* Dialogs */

/* Every dialog tells of itself by this action, a file dialog too. */
static void
dialog_shown (GtkWidget *widget, const char *name, GVariant *is_shown)
{
  SpWindow *self = SP_WINDOW (widget);

  self->n_dialogs += g_variant_get_boolean (is_shown) ? 1 : -1;
  update_away (self);
  sp_shortcuts_suspend (widget, self->n_dialogs > 0);
  if (self->n_dialogs > 0)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
  if (!self->history_waits)
    g_clear_weak_pointer (&self->history);
}

/* A record takes a moment to read, so it may come after a second click or after Escape. */
static gboolean
is_on_show (SpWindow *self, SpHistoryDialog *history)
{
  return history == self->history && !self->history_waits;
}

static void
watch_from_history (SpWindow *self, SpRecord *record, SpHistoryDialog *history)
{
  if (!is_on_show (self, history))
    return;

  watch (self, record);
  self->history_waits = TRUE;
  sp_dialog_put_away (self->history);
}

static void
play_from_history (SpWindow *self, SpRecord *record, SpHistoryDialog *history)
{
  if (!is_on_show (self, history))
    return;

  sp_window_start (self, (SpStart){ SP_START_AGAIN, .record = record });
  sp_dialog_close (self->history);
}

static SpCategory
get_category_in_play (SpWindow *self)
{
  return sp_category_of (sp_session_get_record (get_session (self)));
}

/* Statistics that are open or waiting keep their own category. */
static void
show_history (SpWindow *self, SpCategory category)
{
  if (self->history == NULL)
    {
      g_set_weak_pointer (&self->history, sp_history_dialog_new (self->store, category));
      sp_follow (self, self->history, "watch", G_CALLBACK (watch_from_history));
      sp_follow (self, self->history, "play-again", G_CALLBACK (play_from_history));
      sp_follow (self, self->history, "learn", G_CALLBACK (sp_widget_activate_detailed));
      g_signal_connect (self->history, "learn", G_CALLBACK (sp_dialog_close), NULL);
    }

  sp_dialog_present (self->history, GTK_WIDGET (self));
  if (self->history_waits)
    sp_history_dialog_resume (self->history);
  self->history_waits = FALSE;
}

void
sp_window_import (SpWindow *self, const char *const *paths)
{
  show_history (self, get_category_in_play (self));
  sp_history_dialog_import (self->history, paths);
}

/* Actions */

static void
back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpWindow *self = data;

  /* The dialog comes first, so that the clock goes on waiting. */
  if (self->history_waits && self->visits->next == NULL)
    show_history (self, get_category_in_play (self));
  turn_pages (self, 1, NULL);
}

static void
back_to_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_game (self);
}

static SpLearner *
get_learner (SpWindow *self)
{
  return sp_play_page_get_learner (self->game);
}

static void
learn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_course_dialog_present (get_learner (self), self);
}

static void
lesson (GSimpleAction *action, GVariant *id, gpointer self)
{
  SpPattern pattern = sp_pattern_find (g_variant_get_string (id, NULL));

  if (pattern != SP_N_PATTERNS)
    show_learning (self, sp_learn_page_new_lesson (get_learner (self), pattern));
}

static void
puzzles (GSimpleAction *action, GVariant *ids, gpointer data)
{
  SpWindow *self = data;
  SpGrid grid;
  SpPatterns among = sp_learn_action_read_patterns (ids, &grid);

  g_clear_object (&self->coming);
  self->coming = g_object_ref_sink (sp_learn_page_new_set (get_learner (self), among, grid));
  sp_follow (self, self->coming, "ready", G_CALLBACK (show_learning));
}

static void
statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_history (self, get_category_in_play (self));
}

static void
daily_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  forget_waiting_history (self);
  show_history (self, (SpCategory){ SP_DAILY_SIZE, SP_CATEGORY_DAILY });
}

static void
preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_dialog_present (g_object_new (SP_TYPE_PREFERENCES, NULL), self);
}

static void
shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_dialog_present (sp_shortcuts_dialog_new (), self);
}

static void
help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SpRecord *record = sp_session_get_record (get_session (self));

  sp_how_to_play_present (sp_record_get_rules (record), self);
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_dialog_present (sp_about_dialog_new (), self);
}

/* News from elsewhere */

static void
store_failed (SpWindow *self, const char *message)
{
  sp_window_complain (self, _ ("There is a problem with your saved games"), message);
}

static void
theme_changed (SpWindow *self)
{
  const char *problem = sp_theme_get_problem (sp_theme_get_default ());

  if (problem != NULL)
    sp_window_complain (self, _ ("Built-in tiles stand in for some of yours"), problem);
}

/* GtkWindow */

static void
sp_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_window_parent_class)->realize (widget);
  sp_pause_when_minimised (GTK_WINDOW (widget), get_session (SP_WINDOW (widget)));
}

void
sp_window_close (SpWindow *self)
{
  sp_dialogs_close_all (ADW_APPLICATION_WINDOW (self));
  gtk_window_close (GTK_WINDOW (self));
}

void
sp_window_close_now (SpWindow *self)
{
  self->closes_unsaved = TRUE;
  sp_window_close (self);
}

static gboolean
sp_window_close_request (GtkWindow *window)
{
  SpWindow *self = SP_WINDOW (window);

  if (!sp_autosave_flush (sp_play_page_get_autosave (self->game)) && !self->closes_unsaved)
    {
      self->closes_unsaved = TRUE;
      show_game (self);
      sp_window_complain (self, _ ("Your games could not be saved"),
                          _ ("Ctrl+S saves this one as a file. Close again to quit anyway."));
      return GDK_EVENT_STOP;
    }

  sp_window_size_save (window);
  return GTK_WINDOW_CLASS (sp_window_parent_class)->close_request (window);
}

static void
sp_window_dispose (GObject *object)
{
  SpWindow *self = SP_WINDOW (object);

  g_clear_object (&self->coming);
  g_clear_slist (&self->visits, NULL);
  forget_waiting_history (self);
  g_clear_weak_pointer (&self->history);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (sp_window_parent_class)->dispose (object);
}

static void
sp_window_class_init (SpWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_window_dispose;
  GTK_WIDGET_CLASS (klass)->realize = sp_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = sp_window_close_request;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "dialog.shown", "b", dialog_shown);
}

static void
sp_window_init (SpWindow *self)
{
  static const GActionEntry entries[] = {
    { "back", back },
    { "play", back_to_game },
    { "learn", learn },
    { "lesson", lesson, "s" },
    { "puzzles", puzzles, "as" },
    { "practice", puzzles },
    { "statistics", statistics },
    { "daily-statistics", daily_statistics },
    { "preferences", preferences },
    { "shortcuts", shortcuts },
    { "help", help },
    { "about", about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_window_set_title (GTK_WINDOW (self), "Sapper");

  self->store = sp_store_new (NULL);
  self->game = sp_play_page_new (self->store);
  sp_speaker_attach (sp_page_get_scene (SP_PAGE (self->game)));
  self->stack = GTK_STACK (gtk_stack_new ());
  add_page (self, SP_PAGE (self->game));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->stack));
  show_page (self, NULL);
  sp_window_size_attach (GTK_WINDOW (self), SP_PAGE_LAYOUT (self->game));

  sp_follow (self, self->game, "watch", G_CALLBACK (watch));
  sp_follow (self, self->store, "fault", G_CALLBACK (store_failed));
  sp_store_measure_older_games (self->store);
  sp_follow (self, sp_theme_get_default (), "changed", G_CALLBACK (theme_changed));
  theme_changed (self);
}

SpWindow *
sp_window_new (GtkApplication *application)
{
  SpWindow *self = g_object_new (SP_TYPE_WINDOW, "application", application, NULL);

  sp_shortcuts_install (GTK_WIDGET (self));
  sp_stray_clicks_watch (GTK_WINDOW (self));
  sp_device_watch (sp_device_get_default (), GTK_WINDOW (self));
  return self;
}
