/* The preference for a range of 3BV. One is kept only once a board has been found in it. */

#include "app/dialogs/sp-range-group.h"

#include <glib/gi18n.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-job.h"
#include "app/model/sp-settings.h"
#include "solver/generating/sp-minelayer.h"

struct _SpRangeGroup
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *row;
  GtkLabel *problem;
  SpJob *check;
};

G_DEFINE_FINAL_TYPE (SpRangeGroup, sp_range_group, ADW_TYPE_PREFERENCES_GROUP)

static void
show_problem (SpRangeGroup *self, const char *text)
{
  sp_label_show (self->problem, text);
  sp_widget_set_css_class (GTK_WIDGET (self->row), "error", text != NULL);
}

static void
fill (SpRangeGroup *self)
{
  SpSize size = sp_settings_get_size ();
  SpBbbvRange range = sp_settings_get_range (size);
  g_autofree char *name = sp_size_describe (size);
  /* Translators: %s is a board size, such as “Expert”. */
  g_autofree char *title = g_strdup_printf (_ ("3BV Range for %s"), name);
  g_autofree char *text = sp_bbbv_range_to_string (range);

  sp_job_cancel (&self->check);
  show_problem (self, NULL);
  g_object_set (self->row, "show-apply-button", FALSE, "title", title, "text",
                sp_bbbv_range_is_set (range) ? text : "", "show-apply-button", TRUE, NULL);
}

static gpointer
check (gpointer recipe, SpJob *job, GError **error)
{
  return sp_minelayer_check_range (*(SpRecipe *) recipe, sp_job_get_cancellable (job), error)
           ? g_memdup2 (recipe, sizeof (SpRecipe))
           : NULL;
}

static void
checked (gpointer self, gpointer result, const GError *error)
{
  g_autofree SpRecipe *recipe = result;

  show_problem (self, error != NULL ? error->message : NULL);
  if (recipe != NULL)
    sp_settings_set_range (recipe->size, recipe->bbbv);
}

static void
apply (SpRangeGroup *self)
{
  static const SpJobType type = { check, checked, g_free, g_free };
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->row)));
  SpRecipe recipe = { sp_settings_get_size (), .safety = sp_settings_get_rules ().safety };
  g_autoptr (GError) error = NULL;

  sp_job_cancel (&self->check);
  if (*text == '\0' || sp_bbbv_range_parse (text, &recipe.bbbv, &error))
    sp_job_start (&self->check, &type, self, g_memdup2 (&recipe, sizeof recipe));
  else
    show_problem (self, error->message);
}

static void
sp_range_group_dispose (GObject *object)
{
  sp_job_cancel (&SP_RANGE_GROUP (object)->check);

  G_OBJECT_CLASS (sp_range_group_parent_class)->dispose (object);
}

static void
sp_range_group_class_init (SpRangeGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_range_group_dispose;
}

static void
sp_range_group_init (SpRangeGroup *self)
{
  self->row = GTK_EDITABLE (adw_entry_row_new ());
  self->problem = sp_label_new ("error", FALSE);
  gtk_widget_set_margin_top (GTK_WIDGET (self->problem), 6);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->problem, NULL, -1);
  g_object_set (self, "title", _ ("Practice Boards"), "description",
                _ ("3BV is the least number of clicks that clears a board. Give a range, such as "
                   "100-130, to get only such boards. They set no record."),
                NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->row));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->problem));

  sp_follow (self, self->row, "apply", G_CALLBACK (apply));
  sp_follow (self, sp_settings_get (), "changed::board-size", G_CALLBACK (fill));
  sp_follow (self, sp_settings_get (), "changed::grid", G_CALLBACK (fill));
  sp_follow (self, sp_settings_get (), "changed::practice-ranges", G_CALLBACK (fill));
  fill (self);
}
