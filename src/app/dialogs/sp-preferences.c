/* The preferences dialog. Switches are settings actions. A list of choices has its key for an id.
 */

#include "app/dialogs/sp-preferences.h"

#include <glib/gi18n.h>

#include "app/board/sp-theme.h"
#include "app/common/sp-widgets.h"
#include "app/dialogs/sp-file-dialogs.h"
#include "app/dialogs/sp-keys-group.h"
#include "app/dialogs/sp-size-group.h"
#include "app/model/sp-settings.h"
#include "sp-config.h"

typedef struct
{
  const char *key;
  const char *nicks[8]; /* in the order of the list's items, ended by NULL */
} Choice;

static const Choice choices[] = {
  { "first-click", { "area", "cell" } },
  { "chord-rule", { "exact", "at-least" } },
  { "controls", { "careful", "classic" } },
  { "color-scheme", { "system", "light", "dark" } },
  { "tile-set", { "modern", "classic", "custom" } },
};

static const char *const switches[] = {
  "auto-flag",  "question-marks", "left-click-chords", "keys-follow-pointer",
  "show-clock", "mark-crowded",   "dim-satisfied",
};

struct _SpPreferences
{
  SpPagesDialog parent_instance;

  SpSizeGroup *size_group;
  GtkWidget *left_chords_row;
  AdwActionRow *folder_row;
};

G_DEFINE_FINAL_TYPE (SpPreferences, sp_preferences, SP_TYPE_PAGES_DIALOG)

static gboolean
nick_to_index (GValue *index, GVariant *nick, gpointer data)
{
  const Choice *choice = data;

  for (guint i = 0; choice->nicks[i] != NULL; i++)
    if (g_str_equal (choice->nicks[i], g_variant_get_string (nick, NULL)))
      {
        g_value_set_uint (index, i);
        return TRUE;
      }

  return FALSE;
}

static GVariant *
index_to_nick (const GValue *index, const GVariantType *type, gpointer data)
{
  const Choice *choice = data;
  guint i = g_value_get_uint (index);

  return i != GTK_INVALID_LIST_POSITION ? g_variant_new_string (choice->nicks[i]) : NULL;
}

static void
bind_choice (SpPreferences *self, const Choice *choice)
{
  GObject *row =
    gtk_widget_get_template_child (GTK_WIDGET (self), SP_TYPE_PREFERENCES, choice->key);

  g_settings_bind_with_mapping (sp_settings_get (), choice->key, row, "selected",
                                G_SETTINGS_BIND_DEFAULT, nick_to_index, index_to_nick,
                                (gpointer) choice, NULL);
}

static void
update_rows (SpPreferences *self)
{
  GSettings *settings = sp_settings_get ();
  const char *problem = sp_theme_get_problem (sp_theme_get_default ());
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;

  g_settings_get (settings, "tile-folder", "^ay", &folder);
  name = *folder != '\0'
           ? g_filename_display_name (folder)
           : g_strdup (_ ("A folder of SVG files, such as covered.svg, 1.svg and flag.svg"));
  adw_action_row_set_subtitle (self->folder_row, problem != NULL ? problem : name);
  gtk_widget_set_visible (GTK_WIDGET (self->folder_row), sp_settings_has_own_tiles ());
  gtk_widget_set_visible (self->left_chords_row,
                          g_settings_get_enum (settings, "controls") == SP_CONTROLS_CLASSIC);
}

static void
folder_chosen (GtkWidget *self, GFile *folder)
{
  if (g_file_peek_path (folder) != NULL)
    g_settings_set (sp_settings_get (), "tile-folder", "^ay", g_file_peek_path (folder));
}

static void
choose_folder (GtkWidget *self)
{
  sp_folder_dialog_run (self, _ ("Choose a Folder of Tiles"), folder_chosen);
}

static gboolean
may_close (gpointer dialog)
{
  sp_size_group_commit (SP_PREFERENCES (dialog)->size_group);
  return TRUE;
}

static void
sp_preferences_class_init (SpPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_KEYS_GROUP);
  g_type_ensure (SP_TYPE_SIZE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/dialogs/sp-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, size_group);
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, left_chords_row);
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, folder_row);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    gtk_widget_class_bind_template_child_full (widget_class, choices[i].key, FALSE, 0);
}

static void
sp_preferences_init (SpPreferences *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sp_dialog_set_size (self, 600, 640);
  sp_dialog_guard (self, may_close);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    bind_choice (self, &choices[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (sp_settings_get (), switches[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }

  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  sp_follow (self, sp_settings_get (), "changed::controls", G_CALLBACK (update_rows));
  sp_follow (self, sp_theme_get_default (), "changed", G_CALLBACK (update_rows));
  update_rows (self);
}
