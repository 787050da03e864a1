/* The preferences for the board's size. The setting is the truth: each field writes to it, and all
 * of them are filled from it. */

#include "app/dialogs/sp-size-group.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-settings.h"
#include "sp-config.h"

struct _SpSizeGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *preset;
  AdwComboRow *grid;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *mines;
  AdwActionRow *width_row;
  AdwActionRow *height_row;
  AdwActionRow *mines_row;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (SpSizeGroup, sp_size_group, ADW_TYPE_PREFERENCES_GROUP)

static void
fill (SpSizeGroup *self)
{
  SpSize size = sp_settings_get_size ();
  /* Translators: the range of a number, then the share of the cells that are mines. */
  g_autofree char *range =
    g_strdup_printf (_ ("%d to %d, now %.1f%% of the cells"), 1, sp_size_get_max_mines (size),
                     100.0 * size.mines / sp_size_get_cells (size));
  /* Translators: the range of a number. */
  g_autofree char *sides = g_strdup_printf (_ ("%d to %d"), SP_SIDE_MIN, SP_SIDE_MAX);
  /* Translators: the range of a number that must be even. */
  g_autofree char *even = g_strdup_printf (_ ("%d to %d, and even"), SP_SIDE_MIN, SP_SIDE_MAX);
  int step = sp_size_get_height_step (size);

  self->filling = TRUE;
  adw_action_row_set_subtitle (self->width_row, sides);
  adw_action_row_set_subtitle (self->height_row, step > 1 ? even : sides);
  gtk_spin_button_set_increments (self->height, step, 10);
  adw_combo_row_set_selected (self->grid, size.grid);
  adw_combo_row_set_selected (self->preset, sp_settings_find_preset (size));
  gtk_spin_button_set_value (self->width, size.width);
  gtk_spin_button_set_value (self->height, size.height);
  gtk_spin_button_set_range (self->mines, 1, sp_size_get_max_mines (size));
  gtk_spin_button_set_value (self->mines, size.mines);
  adw_action_row_set_subtitle (self->mines_row, range);
  self->filling = FALSE;
}

static void
preset_chosen (SpSizeGroup *self)
{
  if (!self->filling)
    sp_settings_set_size (sp_settings_get_preset_size (adw_combo_row_get_selected (self->preset)));
}

static void
grid_chosen (SpSizeGroup *self)
{
  if (!self->filling)
    sp_settings_set_size (sp_settings_get_size_on (adw_combo_row_get_selected (self->grid)));
}

/* A height that is evened may leave the setting as it was, and must still be shown so. */
static void
field_changed (SpSizeGroup *self)
{
  SpSize size = { gtk_spin_button_get_value_as_int (self->width),
                  gtk_spin_button_get_value_as_int (self->height),
                  gtk_spin_button_get_value_as_int (self->mines), sp_settings_get_size ().grid };

  if (self->filling)
    return;

  sp_settings_set_size (sp_size_limit (size));
  fill (self);
}

static int
read_field (GtkSpinButton *field, double *value)
{
  double min, max;

  gtk_spin_button_get_range (field, &min, &max);
  *value = sp_size_read_field (gtk_editable_get_text (GTK_EDITABLE (field)), min, max);
  return TRUE;
}

static void
set_up_field (GtkSpinButton *field, int min, int max)
{
  gtk_spin_button_set_range (field, min, max);
  gtk_spin_button_set_increments (field, 1, 10);
  g_signal_connect (field, "input", G_CALLBACK (read_field), NULL);
}

void
sp_size_group_commit (SpSizeGroup *self)
{
  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  gtk_spin_button_update (self->mines);
}

static void
sp_size_group_class_init (SpSizeGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/dialogs/sp-size-group.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, preset);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, grid);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, width);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, height);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, mines);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, width_row);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, height_row);
  gtk_widget_class_bind_template_child (widget_class, SpSizeGroup, mines_row);
  gtk_widget_class_bind_template_callback (widget_class, preset_chosen);
  gtk_widget_class_bind_template_callback (widget_class, grid_chosen);
  gtk_widget_class_bind_template_callback (widget_class, field_changed);
}

static void
sp_size_group_init (SpSizeGroup *self)
{
  g_autoptr (GtkStringList) grids = gtk_string_list_new (NULL);

  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SpGrid grid = 0; grid < SP_N_GRIDS; grid++)
    gtk_string_list_append (grids, sp_grid_get_title (grid));
  adw_combo_row_set_model (self->grid, G_LIST_MODEL (grids));
  set_up_field (self->width, SP_SIDE_MIN, SP_SIDE_MAX);
  set_up_field (self->height, SP_SIDE_MIN, SP_SIDE_MAX);
  set_up_field (self->mines, 1, 1); /* its range follows the size */
  sp_follow (self, sp_settings_get (), "changed::board-size", G_CALLBACK (fill));
  sp_follow (self, sp_settings_get (), "changed::grid", G_CALLBACK (fill));
  sp_follow (self, sp_settings_get (), "changed::tournament-setup", G_CALLBACK (fill));
  fill (self);
}
