/* The second page of the statistics. */

#include "app/history/sp-games-page.h"

#include "app/history/sp-game-list.h"
#include "app/history/sp-game-row.h"
#include "sp-config.h"

struct _SpGamesPage
{
  GtkBox parent_instance;

  SpGameList *games;
  GtkListView *games_view;
  GtkMenuButton *listing_button;
  GMenuModel *filter_menu;

  SpStore *store;
  SpListing listing;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (SpGamesPage, sp_games_page, GTK_TYPE_BOX)

/* The menu's targets are SpFilter values, and indexes into this. */
static const SpListing orders[] = {
  { .sort = SP_SORT_DATE, .descending = TRUE },
  { .sort = SP_SORT_DATE },
  { .sort = SP_SORT_TIME },
  { .sort = SP_SORT_TIME, .descending = TRUE },
  { .sort = SP_SORT_RATE, .descending = TRUE },
};

static void
load_if_shown (SpGamesPage *self)
{
  self->is_stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (!self->is_stale)
    sp_game_list_load (self->games, self->store, self->listing);
}

static void
load_from_top (SpGamesPage *self)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->games_view)), 0);
  load_if_shown (self);
}

static void
name_filter (SpGamesPage *self)
{
  g_autofree char *label = NULL;

  g_menu_model_get_item_attribute (self->filter_menu, self->listing.filter, G_MENU_ATTRIBUTE_LABEL,
                                   "s", &label);
  gtk_menu_button_set_label (self->listing_button, label);
}

static void
filter_chosen (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SpGamesPage *self = user_data;

  g_simple_action_set_state (action, state);
  self->listing.filter = g_variant_get_int32 (state);
  name_filter (self);
  load_from_top (self);
}

static void
order_chosen (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SpGamesPage *self = user_data;

  g_simple_action_set_state (action, state);
  self->listing.sort = orders[g_variant_get_int32 (state)].sort;
  self->listing.descending = orders[g_variant_get_int32 (state)].descending;
  load_from_top (self);
}

static void
game_activated (SpGamesPage *self, guint position)
{
  g_autoptr (SpGameItem) item = g_list_model_get_item (G_LIST_MODEL (self->games), position);
  const SpHistoryRow *row = sp_game_item_get_row (item);

  if (row != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "history.watch", "x", row->id);
}

GtkWidget *
sp_games_page_get_button (SpGamesPage *self)
{
  return GTK_WIDGET (self->listing_button);
}

SpListing
sp_games_page_get_listing (SpGamesPage *self)
{
  return self->listing;
}

void
sp_games_page_show (SpGamesPage *self, SpStore *store, SpCategory category, SpScope scope)
{
  gboolean is_same = sp_category_equal (self->listing.category, category) &&
                     sp_scope_equal (self->listing.scope, scope);

  g_set_object (&self->store, store);
  self->listing.category = category;
  self->listing.scope = scope;
  (is_same ? load_if_shown : load_from_top) (self);
}

static void
sp_games_page_map (GtkWidget *widget)
{
  SpGamesPage *self = SP_GAMES_PAGE (widget);

  GTK_WIDGET_CLASS (sp_games_page_parent_class)->map (widget);
  if (self->is_stale)
    load_if_shown (self);
}

static void
sp_games_page_finalize (GObject *object)
{
  g_clear_object (&SP_GAMES_PAGE (object)->store);

  G_OBJECT_CLASS (sp_games_page_parent_class)->finalize (object);
}

static void
sp_games_page_class_init (SpGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_games_page_finalize;
  widget_class->map = sp_games_page_map;

  g_type_ensure (SP_TYPE_GAME_ITEM);
  g_type_ensure (SP_TYPE_GAME_LIST);
  g_type_ensure (SP_TYPE_GAME_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGamesPage, games);
  gtk_widget_class_bind_template_child (widget_class, SpGamesPage, games_view);
  gtk_widget_class_bind_template_child (widget_class, SpGamesPage, listing_button);
  gtk_widget_class_bind_template_child (widget_class, SpGamesPage, filter_menu);
  gtk_widget_class_bind_template_callback (widget_class, game_activated);
}

static void
sp_games_page_init (SpGamesPage *self)
{
  static const GActionEntry entries[] = {
    { "filter", NULL, "i", "0", filter_chosen },
    { "order", NULL, "i", "0", order_chosen },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GtkListItemFactory) factory =
    gtk_builder_list_item_factory_new_from_resource (NULL, SP_APP_PATH "/history/sp-game-item.ui");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->games_view, factory);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self->listing_button), "listing",
                                  G_ACTION_GROUP (actions));
  self->listing = orders[0];
  name_filter (self);
}
