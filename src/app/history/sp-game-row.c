/* One game in a list. */

#include "app/history/sp-game-row.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/common/sp-wrap-box.h"
#include "app/model/sp-figures.h"
#include "sp-config.h"

struct _SpGameRow
{
  GtkBox parent_instance;

  GtkWidget *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *figures;
  GtkMenuButton *menu_button;

  gboolean is_brief;
  SpHistoryRow *row;
};

G_DEFINE_FINAL_TYPE (SpGameRow, sp_game_row, GTK_TYPE_BOX)

enum
{
  PROP_ROW = 1,
  PROP_BRIEF,
};

static char *
format_title (const SpHistoryRow *row)
{
  g_autofree char *time = sp_figures_format_time (row);

  if (row->won && !row->counts_as_win && !row->imported)
    /* Translators: a game won by the solver or with the mines shown; %s is a time. */
    return g_strdup_printf (_ ("Cleared in %s"), time);

  /* Translators: %s is a time, such as “41.270 s”. */
  return g_strdup_printf (row->won ? _ ("Won in %s") : _ ("Lost after %s"), time);
}

/* Passes over the @parts that are NULL or empty. */
static char *
join (const char *const *parts, gsize n_parts)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_parts; i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", parts[i]);

  return g_string_free (text, FALSE);
}

static char *
format_subtitle (const SpHistoryRow *row)
{
  g_autofree char *date = sp_figures_format_date (row->date_us);
  const char *parts[] = {
    date,        row->assisted ? _ ("Assisted") : NULL,    row->imported ? _ ("Imported") : NULL,
    row->player, sp_verdict_kind_get_title (row->verdict),
  };

  return join (parts, G_N_ELEMENTS (parts));
}

static char *
format_figures (const SpHistoryRow *row, gboolean is_brief)
{
  gint64 ioe = sp_history_row_get_figure (row, SP_RANKING_IOE);
  g_autofree char *rate = sp_figures_format_rate (row->rate);
  g_autofree char *efficiency = g_strdup_printf (_ ("IOE %.2f"), ioe / SP_RATE_SCALE);
  g_autofree char *bbbv = row->won ? g_strdup_printf (_ ("3BV %d"), row->bbbv)
                                   /* Translators: the part that was solved, and the whole. */
                                   : g_strdup_printf (_ ("3BV %d/%d"), row->solved_bbbv, row->bbbv);
  const char *parts[] = {
    row->flagless && !is_brief ? _ ("Flagless") : NULL,
    row->game != 0 && !is_brief ? bbbv : NULL,
    ioe >= 0 && !is_brief ? efficiency : NULL,
    row->rate > 0 ? rate : NULL,
  };

  return join (parts, G_N_ELEMENTS (parts));
}

/* The focus is on the list's own row, so that is what a screen reader asks for a name. */
static void
name_parent (SpGameRow *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *name =
    g_strjoin (", ", gtk_label_get_label (self->title), gtk_label_get_label (self->subtitle),
               gtk_label_get_label (self->figures), NULL);

  if (parent != NULL)
    sp_widget_set_accessible_name (parent, name);
}

static void
show_row (SpGameRow *self, const SpHistoryRow *row)
{
  g_autofree char *title = row != NULL ? format_title (row) : NULL;
  g_autofree char *subtitle = row != NULL ? format_subtitle (row) : NULL;
  g_autofree char *figures = row != NULL ? format_figures (row, self->is_brief) : g_strdup ("");
  gboolean won = row != NULL && row->won;

  gtk_label_set_label (self->title, title != NULL ? title : "");
  gtk_label_set_label (self->subtitle, subtitle != NULL ? subtitle : "");
  gtk_label_set_label (self->figures, figures);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), *figures != '\0');
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon),
                                won ? "sp-won-symbolic" : "sp-lost-symbolic");
  gtk_widget_set_css_classes (self->icon, (const char *[]){ won ? "success" : "dim-label", NULL });
  gtk_widget_set_opacity (GTK_WIDGET (self), row != NULL);
  name_parent (self);
}

static void
append_item (GMenu *menu, const char *label, const char *action, const SpHistoryRow *row)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "x", row->id);
  g_menu_append_item (menu, item);
}

/* A list has hundreds of rows, so a menu is made only when it is opened. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  const SpHistoryRow *row = SP_GAME_ROW (user_data)->row;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) changes = g_menu_new ();

  /* GTK would otherwise show the menu of the game that this widget last stood for. */
  if (row == NULL)
    {
      gtk_menu_button_set_menu_model (button, NULL);
      return;
    }

  if (row->game != 0)
    {
      append_item (menu, _ ("_Watch Replay"), "history.watch", row);
      append_item (menu, _ ("_Play This Board Again"), "history.play-again", row);
      append_item (menu, _ ("_Save As…"), "history.save", row);
    }

  if (row->imported)
    append_item (changes, row->own ? _ ("This Player Is _Not Me") : _ ("This Player Is _Me"),
                 "history.switch-own", row);
  append_item (changes, _ ("_Delete…"), "history.delete", row);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (changes));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
sp_game_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SpGameRow *self = SP_GAME_ROW (object);
  SpHistoryRow *row = id == PROP_ROW ? g_value_get_pointer (value) : self->row;

  if (id == PROP_BRIEF)
    self->is_brief = g_value_get_boolean (value);
  if (row != NULL)
    sp_history_row_ref (row);
  g_clear_pointer (&self->row, sp_history_row_unref);
  self->row = row;
  show_row (self, row);
}

static void
sp_game_row_finalize (GObject *object)
{
  g_clear_pointer (&SP_GAME_ROW (object)->row, sp_history_row_unref);

  G_OBJECT_CLASS (sp_game_row_parent_class)->finalize (object);
}

static void
sp_game_row_class_init (SpGameRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sp_game_row_set_property;
  object_class->finalize = sp_game_row_finalize;
  g_object_class_install_property (object_class, PROP_ROW,
                                   g_param_spec_pointer ("row", NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
    object_class, PROP_BRIEF, g_param_spec_boolean ("brief", NULL, NULL, FALSE, G_PARAM_WRITABLE));

  g_type_ensure (SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/history/sp-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGameRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SpGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, SpGameRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SpGameRow, figures);
  gtk_widget_class_bind_template_child (widget_class, SpGameRow, menu_button);
}

static void
sp_game_row_init (SpGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
  g_signal_connect (self, "notify::parent", G_CALLBACK (name_parent), NULL);
  show_row (self, NULL);
}

GtkWidget *
sp_game_row_find (GtkWidget *widget, gint64 id)
{
  GtkWidget *found = NULL;

  if (SP_IS_GAME_ROW (widget))
    return SP_GAME_ROW (widget)->row != NULL && SP_GAME_ROW (widget)->row->id == id ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = sp_game_row_find (child, id);

  return found;
}
