/* The preferences for speed. */

#include "app/dialogs/sp-speed-page.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/dialogs/sp-range-group.h"
#include "app/dialogs/sp-setting-row.h"
#include "app/model/sp-counter.h"
#include "app/model/sp-settings.h"
#include "picture/sp-viewport.h"
#include "sp-config.h"

struct _SpSpeedPage
{
  AdwPreferencesPage parent_instance;

  GtkSwitch *fixed_switch;
  GtkSpinButton *tile_size;
  AdwExpanderRow *counters_row;
  GtkWidget *name_row;
  AdwActionRow *folder_row;
  GtkWidget *stop_button;
};

G_DEFINE_FINAL_TYPE (SpSpeedPage, sp_speed_page, ADW_TYPE_PREFERENCES_PAGE)

/* The tile size */

static void
show_tile_size (SpSpeedPage *self)
{
  int size = sp_settings_get_tile_size ();

  if (size > 0)
    gtk_spin_button_set_value (self->tile_size, size);
  gtk_switch_set_active (self->fixed_switch, size > 0);
}

static void
tile_size_changed (SpSpeedPage *self)
{
  int size = gtk_switch_get_active (self->fixed_switch)
               ? gtk_spin_button_get_value_as_int (self->tile_size)
               : 0;

  if (size != sp_settings_get_tile_size ())
    g_settings_set_int (sp_settings_get (), "tile-size", size);
}

/* The field is out of reach while the size is not fixed, and then only follows the setting. */
static void
pixels_changed (SpSpeedPage *self)
{
  if (gtk_switch_get_active (self->fixed_switch))
    tile_size_changed (self);
}

/* The counters */

static void
counter_toggled (GtkCheckButton *button, gpointer counter)
{
  sp_counter_set_chosen (GPOINTER_TO_INT (counter), gtk_check_button_get_active (button));
}

static GtkWidget *
counter_row_new (SpCounter counter)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", sp_counter_is_chosen (counter),
                                    "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", sp_counter_get_name (counter), "subtitle",
                  sp_counter_get_meaning (counter), "activatable-widget", button, NULL);

  adw_action_row_add_prefix (row, button);
  g_signal_connect (button, "toggled", G_CALLBACK (counter_toggled), GINT_TO_POINTER (counter));
  return GTK_WIDGET (row);
}

/* The folder of wins */

static void
show_folder (SpSpeedPage *self)
{
  g_autoptr (GFile) folder = sp_settings_dup_folder ("wins-folder");
  g_autofree char *name = folder != NULL ? g_file_get_parse_name (folder) : NULL;

  adw_action_row_set_subtitle (
    self->folder_row, name != NULL ? name : _ ("Choose a folder to get each as an EVF file"));
  gtk_widget_set_visible (self->stop_button, folder != NULL);
}

static void
choose_folder (GtkWidget *self)
{
  sp_folder_setting_choose (self, _ ("Choose a Folder for Wins"), "wins-folder");
}

static void
stop_saving (SpSpeedPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->folder_row));
  g_settings_reset (sp_settings_get (), "wins-folder");
}

static void
sp_speed_page_class_init (SpSpeedPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_RANGE_GROUP);
  g_type_ensure (SP_TYPE_SETTING_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/dialogs/sp-speed-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSpeedPage, fixed_switch);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedPage, tile_size);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedPage, counters_row);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedPage, name_row);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedPage, folder_row);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedPage, stop_button);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, stop_saving);
}

static void
sp_speed_page_init (SpSpeedPage *self)
{
  GSettings *settings = sp_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_adjustment (
    self->tile_size,
    gtk_adjustment_new (SP_USUAL_TILE_SIZE, SP_LEAST_TILE_SIZE, SP_MOST_TILE_SIZE, 1, 8, 0));
  for (SpCounter counter = 0; counter < SP_N_COUNTERS; counter++)
    adw_expander_row_add_row (self->counters_row, counter_row_new (counter));
  g_settings_bind (settings, "show-counters", self->counters_row, "visible", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "player-name", self->name_row, "text", G_SETTINGS_BIND_DEFAULT);

  show_tile_size (self);
  show_folder (self);
  sp_follow (self, self->fixed_switch, "notify::active", G_CALLBACK (tile_size_changed));
  sp_follow (self, self->tile_size, "value-changed", G_CALLBACK (pixels_changed));
  sp_follow (self, settings, "changed::tile-size", G_CALLBACK (show_tile_size));
  sp_follow (self, settings, "changed::wins-folder", G_CALLBACK (show_folder));
}
