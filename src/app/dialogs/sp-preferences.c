/* The preferences dialog. */

#include "app/dialogs/sp-preferences.h"

#include <glib/gi18n.h>

#include "app/board/sp-theme.h"
#include "app/common/sp-widgets.h"
#include "app/dialogs/sp-keys-group.h"
#include "app/dialogs/sp-setting-row.h"
#include "app/dialogs/sp-size-group.h"
#include "app/dialogs/sp-speed-page.h"
#include "app/dialogs/sp-tile-picker.h"
#include "app/model/sp-settings.h"
#include "sp-config.h"

struct _SpPreferences
{
  SpPagesDialog parent_instance;

  SpSizeGroup *size_group;
  GtkWidget *left_chords_row;
  GtkWidget *folder_group;
  AdwActionRow *folder_row;
  GtkWidget *sound_row;
};

G_DEFINE_FINAL_TYPE (SpPreferences, sp_preferences, SP_TYPE_PAGES_DIALOG)

static void
update_rows (SpPreferences *self)
{
  GSettings *settings = sp_settings_get ();
  const char *problem = sp_theme_get_problem (sp_theme_get_default ());
  g_autoptr (GFile) folder = sp_settings_dup_folder ("tile-folder");
  g_autofree char *name =
    folder != NULL
      ? g_file_get_parse_name (folder)
      : g_strdup (_ ("A folder of SVG files, such as covered.svg, 1.svg and flag.svg"));

  adw_action_row_set_subtitle (self->folder_row, problem != NULL ? problem : name);
  gtk_widget_set_visible (self->folder_group, sp_settings_has_own_tiles ());
  gtk_widget_set_visible (self->left_chords_row,
                          g_settings_get_enum (settings, "controls") == SP_CONTROLS_CLASSIC);
}

static void
choose_folder (GtkWidget *self)
{
  sp_folder_setting_choose (self, _ ("Choose a Folder of Tiles"), "tile-folder");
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
  g_type_ensure (SP_TYPE_SETTING_ROW);
  g_type_ensure (SP_TYPE_SIZE_GROUP);
  g_type_ensure (SP_TYPE_SPEED_PAGE);
  g_type_ensure (SP_TYPE_TILE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/dialogs/sp-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, size_group);
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, left_chords_row);
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, folder_group);
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, folder_row);
  gtk_widget_class_bind_template_child (widget_class, SpPreferences, sound_row);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
}

static void
sp_preferences_init (SpPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_dialog_set_size (self, 600, 640);
  sp_dialog_guard (self, may_close);
  gtk_widget_set_visible (self->sound_row, SP_HAVE_SOUND);
  sp_follow (self, sp_settings_get (), "changed::controls", G_CALLBACK (update_rows));
  sp_follow (self, sp_theme_get_default (), "changed", G_CALLBACK (update_rows));
  update_rows (self);
}
