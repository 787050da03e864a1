/* Small things that GTK's widgets leave out. */

#pragma once

#include <gtk/gtk.h>

void sp_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* The height of a line in the widget's font: the unit of sizes that grow with the text. */
int sp_widget_get_line_height (GtkWidget *widget);

void sp_widget_set_accessible_name (gpointer widget, const char *name);

/* Activates an action by its detailed name, as a button would. */
void sp_widget_activate_detailed (GtkWidget *widget, const char *action);

/* Tells a screen reader where the focus is, once @window has become active. GTK 4.8 is silent about
 * a focus that was set before the window was shown. */
void sp_window_tell_first_focus (GtkWindow *window);

/* Call it before @widget is hidden or removed: GTK 4.8 would leave the grab of an open popover
 * inside it, and the window deaf. */
void sp_widget_close_popovers (GtkWidget *widget);

/* Has the setting @key remember whether @expander is open. While it is not, its child is hidden:
 * GTK 4.22 would offer the focus to a child that has left the window, and print a critical. */
void sp_expander_remember (GtkExpander *expander, const char *key);

/* g_signal_connect_object() with @self as the callback's first argument. */
void sp_follow (gpointer self, gpointer source, const char *signal, GCallback callback);
