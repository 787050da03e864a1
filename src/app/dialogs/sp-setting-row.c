/* A row of the preferences with the control for one setting. */

#include "app/dialogs/sp-setting-row.h"

#include "app/dialogs/sp-file-dialogs.h"
#include "app/model/sp-settings.h"

enum
{
  PROP_KEY = 1,
  PROP_ON,
  PROP_OFF,
  N_PROPS,
};

struct _SpSettingRow
{
  AdwActionRow parent_instance;

  const char *values[N_PROPS]; /* interned */
};

G_DEFINE_FINAL_TYPE (SpSettingRow, sp_setting_row, ADW_TYPE_ACTION_ROW)

static gboolean
nick_to_state (GValue *state, GVariant *nick, gpointer data)
{
  SpSettingRow *self = data;

  g_value_set_boolean (state,
                       g_str_equal (g_variant_get_string (nick, NULL), self->values[PROP_ON]));
  return TRUE;
}

static GVariant *
state_to_nick (const GValue *state, const GVariantType *type, gpointer data)
{
  SpSettingRow *self = data;

  return g_variant_new_string (self->values[g_value_get_boolean (state) ? PROP_ON : PROP_OFF]);
}

static GtkWidget *
add_switch (SpSettingRow *self)
{
  GtkWidget *control = gtk_switch_new ();
  gboolean has_nicks = self->values[PROP_ON] != NULL;

  g_settings_bind_with_mapping (sp_settings_get (), self->values[PROP_KEY], control, "active",
                                G_SETTINGS_BIND_DEFAULT, has_nicks ? nick_to_state : NULL,
                                has_nicks ? state_to_nick : NULL, self, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), control);
  return control;
}

static GtkWidget *
add_radio_button (SpSettingRow *self)
{
  GtkWidget *control = gtk_check_button_new ();

  sp_bind_choice (control, self->values[PROP_KEY], self->values[PROP_ON]);
  adw_action_row_add_prefix (ADW_ACTION_ROW (self), control);
  return control;
}

static void
sp_setting_row_constructed (GObject *object)
{
  SpSettingRow *self = SP_SETTING_ROW (object);
  gboolean is_radio = self->values[PROP_ON] != NULL && self->values[PROP_OFF] == NULL;
  GtkWidget *control;

  G_OBJECT_CLASS (sp_setting_row_parent_class)->constructed (object);

  control = is_radio ? add_radio_button (self) : add_switch (self);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), control);
}

static void
sp_setting_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SP_SETTING_ROW (object)->values[id] = g_intern_string (g_value_get_string (value));
}

static void
sp_setting_row_class_init (SpSettingRowClass *klass)
{
  static const char *const names[] = { [PROP_KEY] = "key", [PROP_ON] = "on", [PROP_OFF] = "off" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = sp_setting_row_constructed;
  object_class->set_property = sp_setting_row_set_property;
  for (guint id = PROP_KEY; id < N_PROPS; id++)
    g_object_class_install_property (
      object_class, id,
      g_param_spec_string (names[id], NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void
sp_setting_row_init (SpSettingRow *self)
{
}

void
sp_bind_choice (GtkWidget *button, const char *key, const char *nick)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (sp_settings_get (), key);
  g_autofree char *name = g_strconcat ("settings.", key, NULL);

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (button, "settings", G_ACTION_GROUP (actions));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", nick);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), name);
}

static void
folder_chosen (GtkWidget *owner, GFile *folder)
{
  if (g_file_peek_path (folder) != NULL)
    g_settings_set (sp_settings_get (), g_object_get_data (G_OBJECT (owner), "sp-folder-key"),
                    "^ay", g_file_peek_path (folder));
}

void
sp_folder_setting_choose (GtkWidget *owner, const char *title, const char *key)
{
  g_object_set_data (G_OBJECT (owner), "sp-folder-key", (gpointer) key);
  sp_folder_dialog_run (owner, title, folder_chosen);
}
