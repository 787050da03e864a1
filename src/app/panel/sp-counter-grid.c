/* The counters in the panel. The values are inscriptions, whose size does not follow their text, so
 * that a reading lays nothing out again. */

#include "app/panel/sp-counter-grid.h"

#include <string.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-settings.h"

#define VALUE_CHARS 7 /* as in "248/248" */

struct _SpCounterGrid
{
  AdwBin parent_instance;

  GtkFlowBox *box;
  GtkInscription *values[SP_N_COUNTERS]; /* NULL for those not on show */
  SpReading reading;
};

G_DEFINE_FINAL_TYPE (SpCounterGrid, sp_counter_grid, ADW_TYPE_BIN)

static void
update (SpCounterGrid *self)
{
  for (SpCounter counter = 0; counter < SP_N_COUNTERS; counter++)
    if (self->values[counter] != NULL)
      {
        GtkInscription *value = self->values[counter];
        g_autofree char *text = sp_counter_format (counter, &self->reading);

        gtk_inscription_set_text (value, text != NULL ? text : SP_NO_FIGURE);
        gtk_inscription_set_min_chars (value, MAX (text != NULL ? strlen (text) : 0, VALUE_CHARS));
      }
}

void
sp_counter_grid_show (SpCounterGrid *self, const SpReading *reading)
{
  self->reading = *reading;
  update (self);
}

static GtkWidget *
cell_new (SpCounterGrid *self, SpCounter counter)
{
  GtkBox *cell = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "tooltip-text", sp_counter_get_meaning (counter), NULL);

  self->values[counter] =
    g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", VALUE_CHARS, "wrap-mode", PANGO_WRAP_WORD,
                  "css-classes", (const char *[]){ "value", NULL }, NULL);
  gtk_box_append (cell, g_object_new (GTK_TYPE_LABEL, "label", sp_counter_get_name (counter),
                                      "xalign", 0.0F, "css-classes",
                                      (const char *[]){ "dim-label", "small-print", NULL }, NULL));
  gtk_box_append (cell, GTK_WIDGET (self->values[counter]));
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", cell, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
}

static void
rebuild (SpCounterGrid *self)
{
  gboolean is_on = g_settings_get_boolean (sp_settings_get (), "show-counters");
  GtkFlowBoxChild *cell;

  while ((cell = gtk_flow_box_get_child_at_index (self->box, 0)) != NULL)
    gtk_flow_box_remove (self->box, GTK_WIDGET (cell));
  memset (self->values, 0, sizeof self->values);
  for (SpCounter counter = 0; is_on && counter < SP_N_COUNTERS; counter++)
    if (sp_counter_is_chosen (counter))
      gtk_flow_box_append (self->box, cell_new (self, counter));

  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_flow_box_get_child_at_index (self->box, 0) != NULL);
  update (self);
}

static void
sp_counter_grid_class_init (SpCounterGridClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "counter-grid");
}

/* The box is there from the start: of an empty bin, GTK would remember that its height does not
 * depend on its width. */
static void
sp_counter_grid_init (SpCounterGrid *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                            GTK_SELECTION_NONE, "can-focus", FALSE, "row-spacing", 4,
                            "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  sp_follow (self, sp_settings_get (), "changed::show-counters", G_CALLBACK (rebuild));
  sp_follow (self, sp_settings_get (), "changed::counters", G_CALLBACK (rebuild));
  rebuild (self);
}
