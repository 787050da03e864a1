/* A look at the events of a widget's window before GTK has them. */

#pragma once

#include <gtk/gtk.h>

/* Returns GDK_EVENT_STOP to keep @event from GTK. */
typedef gboolean (*SpEventFilter) (GdkEvent *event, gpointer data);

/* @func sees every event of the surface while @widget is mapped, which it must not be yet. */
void sp_widget_add_event_filter (GtkWidget *widget, SpEventFilter func, gpointer data);
