/* Labels and buttons that are on show only while they have something to say. */

#include "app/common/sp-label.h"

GtkLabel *
sp_label_new (const char *style, gboolean centred)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", centred ? 0.5 : 0.0, "justify",
                                  centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (label), style);
  return label;
}

void
sp_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* GTK's own call sets the name before the target, and warns of the mismatch in between. */
static void
set_action (GtkActionable *button, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  if (g_strcmp0 (name, gtk_actionable_get_action_name (button)) != 0)
    gtk_actionable_set_action_name (button, NULL);
  gtk_actionable_set_action_target_value (button, target);
  gtk_actionable_set_action_name (button, name);
}

void
sp_button_show (GtkButton *button, const char *label, const char *action)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (label == NULL)
    return;

  if (g_strcmp0 (label, gtk_button_get_label (button)) != 0)
    gtk_button_set_label (button, label);
  set_action (GTK_ACTIONABLE (button), action);
}
