/* Small things that GTK's widgets leave out. */

#include "app/common/sp-widgets.h"

#include "app/model/sp-settings.h"

void
sp_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

int
sp_widget_get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
    pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height = PANGO_PIXELS_CEIL (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return MAX (height, 1);
}

void
sp_widget_set_accessible_name (gpointer widget, const char *name)
{
  /* Newer GTK prefers the label that a row or a menu item has of its own. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
tell_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!gtk_window_is_active (window))
    return;

  g_signal_handlers_disconnect_by_func (window, tell_focus, NULL);
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
}

void
sp_window_tell_first_focus (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (tell_focus), NULL);
}

void
sp_widget_close_popovers (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_popdown (GTK_POPOVER (child));
    else
      sp_widget_close_popovers (child);
}

static void
show_child_while_open (GtkExpander *expander)
{
  if (gtk_expander_get_child (expander) != NULL)
    gtk_widget_set_visible (gtk_expander_get_child (expander),
                            gtk_expander_get_expanded (expander));
}

void
sp_expander_remember (GtkExpander *expander, const char *key)
{
  g_settings_bind (sp_settings_get (), key, expander, "expanded", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (show_child_while_open), NULL);
  show_child_while_open (expander);
}

void
sp_follow (gpointer self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

void
sp_widget_activate_detailed (GtkWidget *widget, const char *action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (g_action_parse_detailed_name (action, &name, &target, NULL))
    gtk_widget_activate_action_variant (widget, name, target);
}
