/* Hooks on GTK's own signals, for faults in widgets that the program does not make itself. */

#include "app/common/sp-gtk-repairs.h"

#include "app/common/sp-widgets.h"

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
name_menu_page (GtkStack *pages, GtkWidget *page)
{
  GtkWidget *menu = gtk_widget_get_ancestor (page, GTK_TYPE_POPOVER_MENU);
  const char *name =
    menu != NULL ? gtk_widget_get_tooltip_text (gtk_widget_get_parent (menu)) : NULL;

  if (name == NULL)
    return;

  sp_widget_set_accessible_name (menu, name);
  gtk_stack_page_set_title (gtk_stack_get_page (pages, page), name);
}

/* A screen reader would say a menu's type under GTK 4.8, and nothing for an item under GTK 4.22. */
static gboolean
name_menu_part (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (widget);
  else if (GTK_IS_STACK (parent))
    name_menu_page (GTK_STACK (parent), widget);

  return TRUE;
}

/* A popover that is open when its window closes outlives its surface, where GTK's timer then looks
 * for a tooltip and prints criticals. Dialogs go with their parent unasked, so theirs close too. */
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

/* If a spin button goes out of sight with an arrow held, GTK 4.8 goes on stepping it for good. */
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

static void
hook_signal (GType type, const char *signal, GSignalEmissionHook hook)
{
  gpointer klass = g_type_class_ref (type);

  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
  g_type_class_unref (klass);
}

void
sp_gtk_repairs_install (void)
{
  hook_signal (GTK_TYPE_WIDGET, "map", name_menu_part);
  hook_signal (GTK_TYPE_WIDGET, "unmap", stop_spinning);
  hook_signal (GTK_TYPE_WINDOW, "close-request", close_all_popovers);
}
