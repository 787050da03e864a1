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
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;
  g_autofree char *plain = NULL;
  gboolean is_markup;

  g_object_get (item, "text", &text, "use-markup", &is_markup, NULL);
  if (is_markup)
    pango_parse_markup (text, -1, 0, NULL, &plain, NULL, NULL);
  sp_widget_set_accessible_name (item, plain != NULL ? plain : text);
}

static void
name_menu_page (GtkWidget *menu, GtkStack *pages, GtkWidget *page)
{
  const char *name = gtk_widget_get_tooltip_text (gtk_widget_get_parent (menu));

  if (name == NULL)
    return;

  sp_widget_set_accessible_name (menu, name);
  gtk_stack_page_set_title (gtk_stack_get_page (pages, page), name);
}

static gboolean
name_menu_part (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *menu = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER_MENU);

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (widget);
  else if (menu != NULL && GTK_IS_STACK (parent))
    name_menu_page (menu, GTK_STACK (parent), widget);

  return TRUE;
}

static void
hook_signal (GType type, const char *signal, GSignalEmissionHook hook)
{
  gpointer klass = g_type_class_ref (type);

  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
  g_type_class_unref (klass);
}

void
sp_name_menus (void)
{
  hook_signal (GTK_TYPE_WIDGET, "map", name_menu_part);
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

/* Those of every window, since dialogs go with their parent unasked. */
static gboolean
close_all_popovers (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                    gpointer data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    {
      sp_widget_close_popovers (window->data);

      /* An AdwComboRow's list outlives its window even then, so turn the tooltip away from it. */
      gtk_widget_trigger_tooltip_query (window->data);
    }

  return TRUE;
}

void
sp_close_popovers_before_windows (void)
{
  hook_signal (GTK_TYPE_WINDOW, "close-request", close_all_popovers);
}

static gboolean
stop_spinning (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (!GTK_IS_SPIN_BUTTON (widget) || !gtk_widget_get_sensitive (widget))
    return TRUE;

  /* Text that is switched off with the focus in it goes on blinking, and warns. */
  if (gtk_widget_get_focus_child (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_sensitive (widget, FALSE);
  gtk_widget_set_sensitive (widget, TRUE);
  return TRUE;
}

void
sp_stop_hidden_spin_buttons (void)
{
  hook_signal (GTK_TYPE_WIDGET, "unmap", stop_spinning);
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
