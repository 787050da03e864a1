/* GTK takes events from GdkSurface::event, and is always the first to connect. Only an emission
 * hook runs sooner, and since a hook cannot stop an emission, it blocks GTK's handler instead.
 * Should that handler not be found, GTK sees the event as well, which costs only time. */

#include "app/board/sp-event-filter.h"

typedef struct
{
  SpEventFilter func;
  gpointer data;

  GtkNative *native; /* NULL while the widget is not mapped */
  guint signal_id;
  gulong hook_id;
  gulong blocked_id;
} Filter;

static void
set_blocked (Filter *filter, gboolean blocked)
{
  GdkSurface *surface = gtk_native_get_surface (filter->native);

  if (filter->blocked_id != 0)
    g_signal_handler_unblock (surface, filter->blocked_id);

  filter->blocked_id = blocked
                         ? g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                                  filter->signal_id, 0, NULL, NULL, filter->native)
                         : 0;
  if (filter->blocked_id != 0)
    g_signal_handler_block (surface, filter->blocked_id);
}

static gboolean
event_emitted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Filter *filter = data;
  gboolean stop;

  if (g_value_get_object (&values[0]) != gtk_native_get_surface (filter->native))
    return TRUE;

  stop = filter->func (g_value_peek_pointer (&values[1]), filter->data);
  if (filter->native != NULL)
    set_blocked (filter, stop);
  return TRUE;
}

static void
mapped (GtkWidget *widget, Filter *filter)
{
  filter->native = gtk_widget_get_native (widget);
  filter->signal_id = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  filter->hook_id = g_signal_add_emission_hook (filter->signal_id, 0, event_emitted, filter, NULL);
}

static void
unmapped (GtkWidget *widget, Filter *filter)
{
  g_signal_remove_emission_hook (filter->signal_id, filter->hook_id);
  set_blocked (filter, FALSE);
  filter->native = NULL;
}

void
sp_widget_add_event_filter (GtkWidget *widget, SpEventFilter func, gpointer data)
{
  Filter *filter = g_new (Filter, 1);

  *filter = (Filter){ func, data };
  g_object_set_data_full (G_OBJECT (widget), "sp-event-filter", filter, g_free);
  g_signal_connect (widget, "map", G_CALLBACK (mapped), filter);
  g_signal_connect (widget, "unmap", G_CALLBACK (unmapped), filter);
}
