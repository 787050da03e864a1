/* The window's size. */

#include "app/sp-window-size.h"

#include <math.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-settings.h"

#define KEY "sp-window-size"

/* Without a compositor, a window's size includes its border. */
#define BORDER 10

/* The rest of a screen is left to the desktop's own bars. */
#define MOST_OF_SCREEN 0.94

typedef struct
{
  SpPageLayout *game;
  guint follow_id;

  /* What the window was last fitted to; the player may resize it until one of these changes. */
  int tile_size;
  SpSize board;
  gboolean folded;
} Sizer;

static Sizer *
get_sizer (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), KEY);
}

static void
save_free_size (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (sp_settings_get (), "window-size", "(ii)", width, height);
}

static void
restore_free_size (GtkWindow *window)
{
  int width, height;

  g_settings_get (sp_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 0), MAX (height, 0));
}

static GdkMonitor *
dup_monitor (GtkWindow *window)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (window));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
    surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : NULL;

  return monitor != NULL ? g_object_ref (monitor)
                         : g_list_model_get_item (gdk_display_get_monitors (display), 0);
}

/* A window that is maximised or tiled keeps its size, and takes this one when it is let go. */
static void
fit_to_board (GtkWindow *window)
{
  g_autoptr (GdkMonitor) monitor = dup_monitor (window);
  GdkRectangle screen = { 0, 0, G_MAXINT16, G_MAXINT16 };
  int width, height;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  sp_page_layout_get_snug_size (get_sizer (window)->game, &width, &height);
  gtk_window_set_default_size (window, MIN (width + BORDER, screen.width),
                               MIN (height + BORDER, screen.height * MOST_OF_SCREEN));
}

/* A zoom far out is a look over a large board, and no size to play the next one at. */
static void
adopt_zoom (const SpViewport *viewport)
{
  int size = lround (viewport->tile_px / viewport->scale);

  if (!viewport->fitted && !viewport->shows_whole && size >= SP_LEAST_TILE_SIZE)
    g_settings_set_int (sp_settings_get (), "tile-size", size);
}

static void
follow (gpointer window)
{
  Sizer *sizer = get_sizer (window);
  SpBoard *board = sp_page_layout_get_board (sizer->game);
  SpViewport viewport = *sp_board_get_viewport (board);
  Sizer before = *sizer;

  if (before.tile_size > 0 && before.tile_size == sp_settings_get_tile_size ())
    adopt_zoom (&viewport);

  *sizer = (Sizer){ sizer->game, sizer->follow_id, sp_settings_get_tile_size (), viewport.size,
                    sp_page_layout_is_folded (sizer->game) };
  if (sizer->tile_size != before.tile_size)
    {
      sp_viewport_fix (&viewport, sizer->tile_size);
      sp_board_set_viewport (board, &viewport);
    }
  sizer->follow_id = 0;

  if (before.tile_size == 0 && sizer->tile_size > 0 && gtk_widget_get_mapped (window))
    save_free_size (window);
  if (before.tile_size > 0 && sizer->tile_size == 0)
    restore_free_size (window);
  if (sizer->tile_size > 0 &&
      (sizer->tile_size != before.tile_size || sizer->folded != before.folded ||
       !sp_size_equal (sizer->board, before.board)))
    fit_to_board (window);
}

/* It runs before the next frame, and once for all the changes of a moment. */
static void
queue_follow (GtkWindow *window)
{
  Sizer *sizer = get_sizer (window);

  if (sizer->follow_id != 0 || (sizer->tile_size == 0 && sp_settings_get_tile_size () == 0))
    return;

  sizer->follow_id = g_idle_add_once (follow, window);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, sizer->follow_id),
                         G_PRIORITY_HIGH_IDLE);
}

static void
forget (GtkWindow *window)
{
  g_clear_handle_id (&get_sizer (window)->follow_id, g_source_remove);
  g_signal_handlers_disconnect_by_func (sp_settings_get (), queue_follow, window);
}

void
sp_window_size_attach (GtkWindow *window, SpPageLayout *game)
{
  g_object_set_data_full (G_OBJECT (window), KEY, g_memdup2 (&(Sizer){ game }, sizeof (Sizer)),
                          g_free);
  g_object_set (window, "maximized",
                g_settings_get_boolean (sp_settings_get (), "window-maximized"), NULL);
  restore_free_size (window);
  follow (window);

  sp_follow (window, sp_settings_get (), "changed::tile-size", G_CALLBACK (queue_follow));
  sp_follow (window, sp_page_layout_get_board (game), "view-changed", G_CALLBACK (queue_follow));
  sp_follow (window, game, "notify::folded", G_CALLBACK (queue_follow));
  g_signal_connect (window, "unrealize", G_CALLBACK (forget), NULL);
}

void
sp_window_size_save (GtkWindow *window)
{
  if (get_sizer (window)->tile_size == 0)
    save_free_size (window);
  g_settings_set_boolean (sp_settings_get (), "window-maximized", gtk_window_is_maximized (window));
}
