/* The game menu. */

#include "app/play/sp-game-menu.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-kept-games.h"
#include "app/model/sp-new-game.h"
#include "app/model/sp-settings.h"
#include "app/pages/sp-page-menu.h"
#include "sp-config.h"

/* Older ones take their places as these are finished. */
#define MAX_LISTED_TRIES 3

static const struct
{
  const char *id;
  const char *name;
  const char *detail;
  SpMode mode;
  SpNoGuess no_guess;
} modes[] = {
  { "classic", N_ ("Classic"), N_ ("luck may decide") },
  { "fair", N_ ("Fair"), N_ ("a forced guess is always safe"), SP_MODE_FAIR },
  { "strict", N_ ("Strict"), N_ ("like Fair, but a needless guess loses"), SP_MODE_STRICT },
  { "any", N_ ("No Guessing"), N_ ("any level"), .no_guess = SP_NO_GUESS_ANY },
  { "easy", N_ ("No Guessing"), N_ ("easy: one number at a time"), .no_guess = SP_NO_GUESS_EASY },
  { "medium", N_ ("No Guessing"), N_ ("medium: two numbers together"),
    .no_guess = SP_NO_GUESS_MEDIUM },
  { "hard", N_ ("No Guessing"), N_ ("hard: longer proofs"), .no_guess = SP_NO_GUESS_HARD },
};

struct _SpGameMenu
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GtkWidget *icon;
  GMenu *menu;
  GMenu *sizes;
  GMenu *grids;
  GMenu *mode_items;
  GMenu *tries;

  SpPage *page;
  SpAutosave *autosave;
};

G_DEFINE_FINAL_TYPE (SpGameMenu, sp_game_menu, ADW_TYPE_BIN)

static SpSession *
get_session (SpGameMenu *self)
{
  return sp_autosave_get_session (self->autosave);
}

/* The items */

/* @detail may be NULL. */
static void
add_choice (GMenu *menu, const char *name, const char *detail, const char *action,
            const char *target)
{
  g_autofree char *label = g_markup_printf_escaped ("%s  <span alpha='70%%' size='small'>%s</span>",
                                                    name, detail != NULL ? detail : "");
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_attribute (item, "use-markup", "s", "true");
  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

/* A preset is named with its figures beside it; any other size has only those. */
static void
add_size (SpGameMenu *self, SpSize size)
{
  SpPreset preset = sp_settings_find_preset (size);
  g_autofree char *figures = sp_size_describe_figures (size);
  const char *name = preset != SP_PRESET_CUSTOM ? sp_preset_get_title (preset) : NULL;
  g_autofree char *target = sp_size_to_string (size);

  add_choice (self->sizes, name != NULL ? name : figures, name != NULL ? figures : NULL,
              "game.size", target);
}

static void
list_grids (SpGameMenu *self)
{
  static const char *const details[SP_N_GRIDS] = {
    [SP_GRID_SQUARE] = N_ ("eight neighbours"),
    [SP_GRID_HEX] = N_ ("six neighbours"),
    [SP_GRID_SQUARE_WRAP] = N_ ("opposite edges touch"),
    [SP_GRID_HEX_WRAP] = N_ ("opposite edges touch"),
  };

  for (SpGrid grid = 0; grid < SP_N_GRIDS; grid++)
    add_choice (self->grids, sp_grid_get_title (grid), _ (details[grid]), "game.grid",
                sp_grid_get_id (grid));
}

static void
list_sizes (SpGameMenu *self)
{
  SpSize custom = sp_settings_get_preset_size (SP_PRESET_CUSTOM);
  g_autoptr (GVariant) chosen = g_settings_get_user_value (sp_settings_get (), "custom-size");

  g_menu_remove_all (self->sizes);
  for (SpPreset preset = 0; preset < SP_PRESET_CUSTOM; preset++)
    add_size (self, sp_settings_get_preset_size (preset));
  if (chosen != NULL && sp_settings_find_preset (custom) == SP_PRESET_CUSTOM)
    add_size (self, custom);
}

/* The tries that were left, latest first. Today's has the item of the daily board too, but is
 * listed so that it is still there after midnight. */
static void
list_tries (SpGameMenu *self)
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

/* Following the game */

static void
set_state (SpGameMenu *self, const char *action, const char *state)
{
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (sp_page_get_actions (self->page), action)),
    g_variant_new_string (state));
}

static void
name_game (SpGameMenu *self)
{
  g_autofree char *name =
    sp_figures_format_category (sp_category_of (sp_session_get_record (get_session (self))));

  gtk_label_set_text (self->label, name);
}

static void
game_started (SpGameMenu *self)
{
  const SpRecord *record = sp_session_get_record (get_session (self));
  g_autofree char *size = sp_size_to_string (sp_record_get_size (record));

  set_state (self, "size", sp_record_get_info (record)->daily != 0 ? "" : size);
  set_state (self, "grid", sp_grid_get_id (sp_record_get_size (record).grid));
  list_tries (self);
}

static void
follow_mode (SpGameMenu *self)
{
  SpRules rules = sp_settings_get_rules ();

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (modes[i].no_guess == rules.no_guess &&
        (modes[i].mode == rules.mode || rules.no_guess != SP_NO_GUESS_OFF))
      set_state (self, "mode", modes[i].id);
}

static void
fit_width (SpGameMenu *self)
{
  gboolean narrow = sp_page_layout_is_narrow (SP_PAGE_LAYOUT (self->page));

  gtk_widget_set_visible (GTK_WIDGET (self->label), !narrow);
  gtk_widget_set_visible (self->icon, narrow);
  gtk_menu_button_set_always_show_arrow (self->button, !narrow);
  sp_widget_set_css_class (GTK_WIDGET (self), "icon-only", narrow);
}

/* Actions */

static void
size_chosen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SpStart start = { SP_START_NEW };

  if (sp_size_parse (g_variant_get_string (parameter, NULL), SP_GRID_SQUARE, &start.size, NULL))
    g_signal_emit_by_name (SP_GAME_MENU (self)->page, "play", &start);
}

static void
grid_chosen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SpGrid grid = sp_grid_find (g_variant_get_string (parameter, NULL));

  if (grid != SP_N_GRIDS)
    g_signal_emit_by_name (SP_GAME_MENU (self)->page, "play",
                           &(SpStart){ SP_START_NEW, sp_settings_get_size_on (grid) });
}

/* The preferences reach a game whose mines are not laid. Any other makes way for a new one. */
static void
mode_chosen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpGameMenu *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (g_str_equal (modes[i].id, g_variant_get_string (parameter, NULL)))
      {
        sp_settings_set_mode (modes[i].mode, modes[i].no_guess);
        if (sp_record_get_layout (sp_session_get_record (get_session (self))) != NULL)
          g_signal_emit_by_name (self->page, "play", &(SpStart){ SP_START_NEW });
      }
}

void
sp_game_menu_follow (SpGameMenu *self, SpPage *page, SpAutosave *autosave, SpDaily *daily)
{
  static const GActionEntry entries[] = {
    { "size", size_chosen, "s", "''" },
    { "grid", grid_chosen, "s", "''" },
    { "mode", mode_chosen, "s", "''" },
  };
  g_autoptr (GAction) no_guess = g_settings_create_action (sp_settings_get (), "no-guess");
  g_autoptr (GAction) level = g_settings_create_action (sp_settings_get (), "no-guess-level");
  GActionMap *actions = sp_page_get_actions (page);

  self->page = page;
  self->autosave = autosave;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (actions, no_guess);
  g_action_map_add_action (actions, level);

  sp_follow (self, get_session (self), "started", G_CALLBACK (game_started));
  sp_follow (self, get_session (self), "changed", G_CALLBACK (name_game));
  sp_follow (self, daily, "repeated", G_CALLBACK (name_game));
  sp_follow (self, page, "notify::narrow", G_CALLBACK (fit_width));
  sp_follow (self, sp_settings_get (), "changed::mode", G_CALLBACK (follow_mode));
  sp_follow (self, sp_settings_get (), "changed::no-guess", G_CALLBACK (follow_mode));
  sp_follow (self, sp_settings_get (), "changed::no-guess-level", G_CALLBACK (follow_mode));
  follow_mode (self);
}

static void
sp_game_menu_class_init (SpGameMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/play/sp-game-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, button);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, label);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, icon);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, menu);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, sizes);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, grids);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, mode_items);
  gtk_widget_class_bind_template_child (widget_class, SpGameMenu, tries);
}

static void
sp_game_menu_init (SpGameMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_page_menu_attach (self->button, self->menu);
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    add_choice (self->mode_items, _ (modes[i].name), _ (modes[i].detail), "game.mode", modes[i].id);

  sp_follow (self, sp_settings_get (), "changed::custom-size", G_CALLBACK (list_sizes));
  sp_follow (self, sp_settings_get (), "changed::tournament-setup", G_CALLBACK (list_sizes));
  sp_follow (self, sp_settings_get (), "changed::grid", G_CALLBACK (list_sizes));
  list_sizes (self);
  list_grids (self);
}
