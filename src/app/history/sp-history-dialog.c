/* The statistics dialog. */

#include "app/history/sp-history-dialog.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/common/sp-wrap-box.h"
#include "app/dialogs/sp-file-dialogs.h"
#include "app/history/sp-export-dialog.h"
#include "app/history/sp-game-row.h"
#include "app/history/sp-games-page.h"
#include "app/history/sp-history-queries.h"
#include "app/history/sp-import-dialog.h"
#include "app/history/sp-learning-summary.h"
#include "app/history/sp-scope-button.h"
#include "app/history/sp-summary.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-time-source.h"
#include "formats/sp-formats.h"
#include "sp-config.h"

struct _SpHistoryDialog
{
  SpDialog parent_instance;

  AdwToastOverlay *toasts;
  AdwHeaderBar *header;
  AdwViewSwitcherBar *switcher_bar;
  GtkMenuButton *import_button;
  GtkWidget *empty_page;
  GtkWidget *choices;
  GtkWidget *toolbar;
  GtkDropDown *category_chooser;
  GtkStringList *category_names;
  SpScopeButton *scope_button;
  GtkWidget *measuring;
  GtkProgressBar *measuring_bar;
  AdwViewStack *pages;
  SpSummary *summary;
  SpGamesPage *games_page;
  SpLearningSummary *learning;

  SpStore *store;
  GCancellable *closing;
  GArray *categories; /* of SpTotals, as the chooser lists them; NULL while it is being filled */
  SpCategory category;
  gint64 id_watched;                /* the row to come back to */
  gint64 id_to_delete;              /* while the player is being asked */
  const SpFormat *format_to_export; /* likewise */
};

G_DEFINE_FINAL_TYPE (SpHistoryDialog, sp_history_dialog, SP_TYPE_DIALOG)

enum
{
  SIGNAL_WATCH,
  SIGNAL_PLAY_AGAIN,
  SIGNAL_LEARN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
tell (SpHistoryDialog *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

/* Ends a query. If it returns FALSE, @self may be gone. */
static gboolean
finish (SpHistoryDialog *self, GObject *store, GAsyncResult *result, gpointer *answer)
{
  g_autoptr (GError) error = NULL;

  *answer = sp_store_run_finish (SP_STORE (store), result, &error);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tell (self, error->message);

  return error == NULL;
}

/* Showing a category */

static void
list_categories (SpHistoryDialog *self, const SpStatistics *statistics)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  for (guint i = 0; i < statistics->categories->len; i++)
    {
      g_autofree char *name =
        sp_figures_format_category (g_array_index (statistics->categories, SpTotals, i).category);

      g_strv_builder_add (builder, name);
    }

  names = g_strv_builder_end (builder);
  g_clear_pointer (&self->categories, g_array_unref);
  gtk_string_list_splice (self->category_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->category_names)),
                          (const char *const *) names);
  gtk_drop_down_set_selected (self->category_chooser, statistics->chosen);
  self->categories = g_array_ref (statistics->categories);
}

static void
learning_read (GObject *store, GAsyncResult *result, gpointer self)
{
  gpointer report;

  if (finish (self, store, result, &report))
    sp_learning_summary_show (SP_HISTORY_DIALOG (self)->learning, report);
}

static void
learning_chosen (SpHistoryDialog *self, const char *action)
{
  g_signal_emit (self, signals[SIGNAL_LEARN], 0, action);
}

static gboolean
shows_page (SpHistoryDialog *self, const char *name)
{
  return g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), name) == 0;
}

/* The stack also changes its page as it is built and taken down, when there are no categories. */
static void
page_changed (SpHistoryDialog *self)
{
  if (self->categories == NULL)
    return;

  gtk_widget_set_visible (sp_games_page_get_button (self->games_page), shows_page (self, "games"));
  gtk_widget_set_visible (self->choices,
                          self->categories->len > 0 && !shows_page (self, "learning"));
  if (shows_page (self, "learning"))
    sp_learning_report_async (self->store, sp_time_source_get_today (&SP_SYSTEM_TIME),
                              self->closing, learning_read, self);
}

/* One page stands in for two where there is no game. */
static void
offer_pages (SpHistoryDialog *self, gboolean has_games)
{
  static const char *const names[] = { "empty", "summary", "games" };
  gboolean turns =
    shows_page (self, "empty") ? has_games : !has_games && !shows_page (self, "learning");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    adw_view_stack_page_set_visible (
      adw_view_stack_get_page (self->pages,
                               adw_view_stack_get_child_by_name (self->pages, names[i])),
      has_games == (i > 0));

  if (turns)
    adw_view_stack_set_visible_child_name (self->pages, names[has_games]);
  gtk_widget_set_visible (GTK_WIDGET (self->pages), TRUE);
}

static const char *
describe_emptiness (const SpStatistics *statistics)
{
  if (statistics->categories->len == 0)
    return _ ("Finish a game, and your times and progress will show here. You can also bring your "
              "games from other Minesweepers.");

  return _ ("Finish a game on this board, and your times will show here. Your other boards are in "
            "the list above.");
}

static void
show_measuring (SpHistoryDialog *self, double progress)
{
  gtk_widget_set_visible (self->measuring, progress < 1);
  gtk_progress_bar_set_fraction (self->measuring_bar, progress);
}

static void
statistics_read (GObject *store, GAsyncResult *result, gpointer user_data)
{
  SpHistoryDialog *self = user_data;
  g_autoptr (SpStatistics) statistics = NULL;

  if (!finish (self, store, result, (gpointer *) &statistics))
    return;

  self->category = statistics->digest->figures.totals.category;
  list_categories (self, statistics);
  sp_summary_show (self->summary, statistics);
  sp_games_page_show (self->games_page, self->store, self->category,
                      sp_scope_button_get_scope (self->scope_button));
  show_measuring (self, statistics->measured);
  g_object_set (self->empty_page, "description", describe_emptiness (statistics), NULL);
  offer_pages (self, statistics->has_games);
  page_changed (self);
}

static void
refresh (SpHistoryDialog *self)
{
  sp_history_summarise_async (self->store, self->category,
                              sp_scope_button_get_scope (self->scope_button), self->closing,
                              statistics_read, self);
}

static void
older_games_measured (SpHistoryDialog *self, double progress)
{
  if (!gtk_widget_get_visible (self->measuring))
    return;

  show_measuring (self, progress);
  if (progress == 1)
    refresh (self);
}

static void
show_category (SpHistoryDialog *self, SpCategory category)
{
  self->category = category;
  refresh (self);
}

static void
category_chosen (SpHistoryDialog *self)
{
  guint index = gtk_drop_down_get_selected (self->category_chooser);

  if (self->categories != NULL && index < self->categories->len)
    show_category (self, g_array_index (self->categories, SpTotals, index).category);
}

/* Acting on a game. The parameter of each action is the id of its row. */

static void
hand_over (SpHistoryDialog *self, GObject *store, GAsyncResult *result, guint signal)
{
  g_autoptr (SpRecord) record = NULL;

  if (!finish (self, store, result, (gpointer *) &record))
    return;

  if (record != NULL)
    g_signal_emit (self, signal, 0, record);
  else
    tell (self, _ ("Only the time of this game is known"));
}

static void
read_to_watch (GObject *store, GAsyncResult *result, gpointer self)
{
  hand_over (self, store, result, signals[SIGNAL_WATCH]);
}

static void
read_to_play (GObject *store, GAsyncResult *result, gpointer self)
{
  hand_over (self, store, result, signals[SIGNAL_PLAY_AGAIN]);
}

static void
open_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (widget);

  self->id_watched = g_variant_get_int64 (id);
  sp_history_read_record_async (
    self->store, g_variant_get_int64 (id), self->closing,
    g_str_equal (action, "history.watch") ? read_to_watch : read_to_play, self);
}

/* A dialog picks a focus of its own as it appears, so this waits until it has. */
static gboolean
focus_watched_row (GtkWidget *pages, GdkFrameClock *clock, gpointer data)
{
  SpHistoryDialog *self = data;
  GtkWidget *row;

  if (!gtk_widget_get_mapped (pages))
    return gtk_widget_get_visible (pages);

  row = sp_game_row_find (adw_view_stack_get_visible_child (self->pages), self->id_watched);
  if (row != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (row));
  return G_SOURCE_REMOVE;
}

void
sp_history_dialog_resume (SpHistoryDialog *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->pages), focus_watched_row, self, NULL);
}

static void
row_changed (GObject *store, GAsyncResult *result, gpointer self)
{
  gpointer nothing;

  if (finish (self, store, result, &nothing))
    refresh (self);
}

static void
switch_own_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (widget);

  sp_history_switch_own_async (self->store, g_variant_get_int64 (id), self->closing, row_changed,
                               self);
}

static void
delete_confirmed (SpHistoryDialog *self)
{
  sp_history_delete_async (self->store, self->id_to_delete, self->closing, row_changed, self);
}

static void
delete_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  SpAlert *alert = sp_alert_new (
    _ ("Delete Game?"), _ ("Its replay and its place in the statistics will be gone for good"));

  sp_alert_add_response (alert, "close", _ ("_Cancel"));
  sp_alert_add_response (alert, "delete", _ ("_Delete"));
  sp_alert_set_appearance (alert, "delete", ADW_RESPONSE_DESTRUCTIVE);
  SP_HISTORY_DIALOG (widget)->id_to_delete = g_variant_get_int64 (id);
  sp_follow (widget, alert, "response::delete", G_CALLBACK (delete_confirmed));
  sp_dialog_present (alert, widget);
}

/* Saving */

static void
saved (GtkWidget *widget, const char *summary, const char *detail, gboolean failed)
{
  if (failed || detail != NULL)
    {
      SpAlert *alert = sp_alert_new (summary, detail);

      sp_alert_add_response (alert, "close", _ ("_OK"));
      sp_dialog_present (alert, widget);
    }
  else
    tell (SP_HISTORY_DIALOG (widget), summary);
}

static void
read_to_save (GObject *store, GAsyncResult *result, gpointer self)
{
  gpointer document;

  if (finish (self, store, result, &document) && document != NULL)
    sp_save_dialog_run (self, document, saved);
}

static void
save_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (widget);

  sp_history_read_document_async (self->store, g_variant_get_int64 (id), self->closing,
                                  read_to_save, self);
}

static void
export_folder_chosen (GtkWidget *widget, GFile *folder)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (widget);

  sp_dialog_present (sp_export_dialog_new (self->store,
                                           sp_games_page_get_listing (self->games_page),
                                           self->format_to_export, folder),
                     widget);
}

static void
export_activated (GtkWidget *widget, const char *action, GVariant *extension)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (widget);

  /* GTK 4.8 leaves the focus in a menu that was closed from its submenu. */
  gtk_widget_grab_focus (sp_games_page_get_button (self->games_page));
  self->format_to_export = sp_formats_find (g_variant_get_string (extension, NULL));
  sp_folder_dialog_run (widget, _ ("Export Games to a Folder"), export_folder_chosen);
}

/* Importing */

static void
import_changed (SpHistoryDialog *self)
{
  /* What came last is what the player will look for. */
  show_category (self, (SpCategory){ 0 });
}

void
sp_history_dialog_import (SpHistoryDialog *self, const char *const *paths)
{
  SpProgressDialog *dialog = sp_import_dialog_new (self->store, paths);

  sp_follow (self, dialog, "changed", G_CALLBACK (import_changed));
  sp_dialog_present (dialog, GTK_WIDGET (self));
}

/* The address of a file with no path is passed on, to be listed as one that cannot be read. */
static void
file_chosen (GtkWidget *widget, GFile *file)
{
  g_autofree char *path = g_file_peek_path (file) ? g_file_get_path (file) : g_file_get_uri (file);

  sp_history_dialog_import (SP_HISTORY_DIALOG (widget), (const char *[]){ path, NULL });
}

static void
import_folder_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sp_folder_dialog_run (widget, _ ("Import a Folder of Replays"), file_chosen);
}

static void
import_file_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sp_open_dialog_run (widget, file_chosen);
}

static void
import_scores_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (widget);
  g_auto (GStrv) paths = sp_gnome_scores_list_files ();

  if (paths[0] != NULL)
    sp_history_dialog_import (self, (const char *const *) paths);
  else
    tell (self, _ ("GNOME Mines has no scores here"));
}

/* GTK would give F10 to the menu behind a dialog that is in the window. */
static gboolean
open_import_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_menu_button_popup (SP_HISTORY_DIALOG (widget)->import_button);
  return GDK_EVENT_STOP;
}

/* The object */

static void
sp_history_dialog_dispose (GObject *object)
{
  SpHistoryDialog *self = SP_HISTORY_DIALOG (object);

  g_cancellable_cancel (self->closing);
  g_clear_object (&self->closing);
  g_clear_object (&self->store);
  g_clear_pointer (&self->categories, g_array_unref);

  G_OBJECT_CLASS (sp_history_dialog_parent_class)->dispose (object);
}

static void
sp_history_dialog_class_init (SpHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_history_dialog_dispose;

  signals[SIGNAL_WATCH] = g_signal_new ("watch", SP_TYPE_HISTORY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_PLAY_AGAIN] =
    g_signal_new ("play-again", SP_TYPE_HISTORY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_LEARN] = g_signal_new ("learn", SP_TYPE_HISTORY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "history.watch", "x", open_activated);
  gtk_widget_class_install_action (widget_class, "history.play-again", "x", open_activated);
  gtk_widget_class_install_action (widget_class, "history.switch-own", "x", switch_own_activated);
  gtk_widget_class_install_action (widget_class, "history.delete", "x", delete_activated);
  gtk_widget_class_install_action (widget_class, "history.save", "x", save_activated);
  gtk_widget_class_install_action (widget_class, "history.export", "s", export_activated);
  gtk_widget_class_install_action (widget_class, "history.import-folder", NULL,
                                   import_folder_activated);
  gtk_widget_class_install_action (widget_class, "history.import-file", NULL,
                                   import_file_activated);
  gtk_widget_class_install_action (widget_class, "history.import-scores", NULL,
                                   import_scores_activated);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, 0, open_import_menu, NULL);

  g_type_ensure (SP_TYPE_GAMES_PAGE);
  g_type_ensure (SP_TYPE_LEARNING_SUMMARY);
  g_type_ensure (SP_TYPE_SCOPE_BUTTON);
  g_type_ensure (SP_TYPE_SUMMARY);
  g_type_ensure (SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, empty_page);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, header);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, toolbar);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, category_chooser);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, category_names);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, scope_button);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, measuring);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, measuring_bar);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, games_page);
  gtk_widget_class_bind_template_child (widget_class, SpHistoryDialog, learning);
  gtk_widget_class_bind_template_callback (widget_class, category_chosen);
  gtk_widget_class_bind_template_callback (widget_class, learning_chosen);
  gtk_widget_class_bind_template_callback (widget_class, page_changed);
}

static void
sp_history_dialog_init (SpHistoryDialog *self)
{
  g_autoptr (GtkListItemFactory) shortening =
    gtk_builder_list_item_factory_new_from_resource (NULL, SP_APP_PATH "/history/sp-board-name.ui");

  self->closing = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_dialog_set_size (self, 720, 640);
  sp_dialog_add_switcher (self, self->header, self->switcher_bar);
  gtk_widget_set_parent (sp_games_page_get_button (self->games_page), self->toolbar);

  /* The focus goes to the button inside, which GTK 4.8 leaves without a name. */
  sp_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->category_chooser)),
                                 _ ("Board"));

  /* A long name must not widen the window. The list keeps GTK's own rows, with their tick. */
  gtk_drop_down_set_list_factory (self->category_chooser,
                                  gtk_drop_down_get_factory (self->category_chooser));
  gtk_drop_down_set_factory (self->category_chooser, shortening);
}

SpHistoryDialog *
sp_history_dialog_new (SpStore *store, SpCategory category)
{
  SpHistoryDialog *self = g_object_new (SP_TYPE_HISTORY_DIALOG, NULL);

  self->store = g_object_ref (store);
  sp_follow (self, store, "recorded", G_CALLBACK (refresh));
  sp_follow (self, store, "measured", G_CALLBACK (older_games_measured));
  sp_follow (self, self->scope_button, "changed", G_CALLBACK (refresh));
  show_category (self, category);
  return self;
}
