/* A list of patterns. */

#include "app/learn/sp-pattern-list.h"

#include <glib/gi18n.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-learn-actions.h"

#define ACTION_KEY "sp-action"

struct _SpPatternList
{
  AdwBin parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SpPatternList, sp_pattern_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
activated (SpPatternList *self, GObject *control)
{
  g_signal_emit (self, chosen_signal, 0, g_object_get_data (control, ACTION_KEY));
}

void
sp_pattern_list_clear (SpPatternList *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

GtkListBoxRow *
sp_pattern_list_add_row (SpPatternList *self, const char *icon, const char *title, const char *note,
                         const char *action)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkLabel *labels[] = { sp_label_new (NULL, FALSE), sp_label_new ("small-print", FALSE) };
  g_autofree char *name = g_strjoin (", ", title, note, NULL);

  sp_label_show (labels[0], title);
  sp_label_show (labels[1], note);
  gtk_box_append (words, GTK_WIDGET (labels[0]));
  gtk_box_append (words, GTK_WIDGET (labels[1]));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, GTK_WIDGET (words));

  gtk_widget_add_css_class (row, "lesson");
  sp_widget_set_accessible_name (row, name);
  g_object_set_data_full (G_OBJECT (row), ACTION_KEY, g_strdup (action), g_free);
  gtk_list_box_append (self->list, row);
  return GTK_LIST_BOX_ROW (row);
}

static char *
describe_skill (const SpSkill *skill, gboolean is_due)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *strength = sp_figures_format_strength (skill->strength);
  g_auto (GStrv) parts = NULL;

  if (skill->has_had_lesson)
    g_strv_builder_add (builder, C_ ("lesson", "Done"));
  if (skill->n_met > 0)
    g_strv_builder_add (builder, strength);
  if (is_due)
    g_strv_builder_add (builder, _ ("Due for review"));

  parts = g_strv_builder_end (builder);
  return parts[0] != NULL ? g_strjoinv (" · ", parts) : NULL;
}

void
sp_pattern_list_add (SpPatternList *self, const SpSkills *progress, SpPattern pattern,
                     gboolean is_due)
{
  const SpSkill *skill = &progress->patterns[pattern];
  g_autofree char *note = describe_skill (skill, is_due);
  g_autofree char *action = sp_learn_action_for_lesson (pattern);
  GtkWidget *box = gtk_list_box_row_get_child (
    sp_pattern_list_add_row (self, skill->has_had_lesson ? "sp-check-symbolic" : NULL,
                             sp_pattern_get_title (pattern), note, action));
  GtkWidget *button;

  gtk_widget_add_css_class (gtk_widget_get_first_child (box), "taken");
  if (!sp_pattern_can_be_practised (pattern))
    return;

  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Practise"), "valign", GTK_ALIGN_CENTER,
                         "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (button, "row-action");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sp_pattern_get_title (pattern), -1);
  g_object_set_data_full (
    G_OBJECT (button), ACTION_KEY,
    sp_learn_action_for_puzzles (SP_PATTERN_BIT (pattern), sp_pattern_get_grid (pattern)), g_free);
  sp_follow (self, button, "clicked", G_CALLBACK (activated));
  gtk_box_append (GTK_BOX (box), button);
}

static void
sp_pattern_list_class_init (SpPatternListClass *klass)
{
  chosen_signal = g_signal_new ("chosen", SP_TYPE_PATTERN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sp_pattern_list_init (SpPatternList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "boxed-list", NULL }, NULL);
  sp_widget_set_accessible_name (self->list, _ ("Lessons"));
  sp_follow (self, self->list, "row-activated", G_CALLBACK (activated));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
