/* X11 says that a window is minimised. Wayland never does: a new compositor tells GTK 4.12 that it
 * is "suspended", and any compositor stops asking it for frames. */

#include "app/sp-minimising.h"

#include "app/common/sp-widgets.h"

#if GTK_CHECK_VERSION(4, 12, 0)
#define OUT_OF_SIGHT (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)
#else
#define OUT_OF_SIGHT GDK_TOPLEVEL_STATE_MINIMIZED
#endif

#define FRAME_OVERDUE_US (1500 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  SpSession *session;
  gboolean was_active;
  gint64 frame_asked_us; /* 0 unless a frame is awaited */
} Watch;

static Watch *
get_watch (gpointer window)
{
  return g_object_get_data (window, "sp-minimising");
}

static void
state_changed (GtkWindow *window, GParamSpec *pspec, GdkToplevel *surface)
{
  if (gdk_toplevel_get_state (surface) & OUT_OF_SIGHT)
    sp_session_set_switch (get_watch (window)->session, SP_SWITCH_PAUSED, TRUE);
}

static gboolean
frame_came (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  get_watch (window)->frame_asked_us = 0;
  return G_SOURCE_REMOVE;
}

/* A window that has the keyboard is in sight, however slowly it is drawn. One that never had it
 * cannot have been minimised, and may be played by a program where nothing is drawn at all. */
static void
clock_ticked (GtkWindow *window)
{
  Watch *watch = get_watch (window);

  watch->was_active |= gtk_window_is_active (window);
  if (gtk_window_is_active (window) || !watch->was_active)
    return;

  if (watch->frame_asked_us == 0)
    {
      watch->frame_asked_us = g_get_monotonic_time ();
      gtk_widget_add_tick_callback (GTK_WIDGET (window), frame_came, NULL, NULL);
    }
  else if (g_get_monotonic_time () - watch->frame_asked_us > FRAME_OVERDUE_US)
    sp_session_set_switch (watch->session, SP_SWITCH_PAUSED, TRUE);
}

void
sp_pause_when_minimised (GtkWindow *window, SpSession *session)
{
  g_object_set_data_full (G_OBJECT (window), "sp-minimising",
                          g_memdup2 (&(Watch){ session }, sizeof (Watch)), g_free);
  sp_follow (window, gtk_native_get_surface (GTK_NATIVE (window)), "notify::state",
             G_CALLBACK (state_changed));
  sp_follow (window, session, "ticked", G_CALLBACK (clock_ticked));
}
