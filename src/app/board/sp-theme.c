/* The tile set that the preferences and the window's style call for. */

#include "app/board/sp-theme.h"

#include <adwaita.h>

#include "app/model/sp-settings.h"

struct _SpTheme
{
  GObject parent_instance;

  SpTileSet *tiles;
  GError *problem;
};

G_DEFINE_FINAL_TYPE (SpTheme, sp_theme, G_TYPE_OBJECT)

static guint changed_signal;

/* GTK_THEME and a player's own gtk.css both overrule libadwaita, which does not learn of them. So
 * this asks the style sheets what colour a window's text has. */
static gboolean
are_windows_dark (void)
{
  g_autoptr (GtkWidget) sample =
    g_object_ref_sink (g_object_new (ADW_TYPE_BIN, "css-name", "window", NULL));
  GdkRGBA ink;

  gtk_widget_add_css_class (sample, "background");
  gtk_style_context_get_color (gtk_widget_get_style_context (sample), &ink);
  return ink.red + ink.green + ink.blue > 1.5;
}

/* Of the default manager and the display's, only this one tells of a change after it is made. */
static AdwStyleManager *
get_style (void)
{
  return adw_style_manager_get_for_display (gdk_display_get_default ());
}

static gboolean
wants_contrast (void)
{
  const char *theme = g_getenv ("GTK_THEME");

  return adw_style_manager_get_high_contrast (get_style ()) ||
         (theme != NULL && g_regex_match_simple ("^HighContrast|[-:]hc\\b", theme, 0, 0));
}

SpTileSet *
sp_theme_load_tiles (const char *nick, GError **problem)
{
  SpPalette palette =
    (are_windows_dark () ? SP_PALETTE_DARK : 0) | (wants_contrast () ? SP_PALETTE_CONTRAST : 0);
  g_autoptr (GFile) folder = NULL;
  SpTileSet *tiles;

  if (!g_str_equal (nick, SP_OWN_TILES))
    return sp_tile_set_new (nick, palette);

  folder = sp_settings_dup_folder ("tile-folder");
  if (folder == NULL)
    return NULL;

  tiles = sp_tile_set_new (SP_TILES_DEFAULT, palette);
  sp_tile_set_load_folder (tiles, g_file_peek_path (folder), problem);
  return tiles;
}

static void
load_tiles (SpTheme *self)
{
  g_autofree char *nick = g_settings_get_string (sp_settings_get (), "tile-set");

  g_clear_error (&self->problem);
  g_clear_pointer (&self->tiles, sp_tile_set_unref);
  self->tiles = sp_theme_load_tiles (nick, &self->problem);
  if (self->tiles == NULL)
    self->tiles = sp_theme_load_tiles (SP_TILES_DEFAULT, NULL);

  g_signal_emit (self, changed_signal, 0);
}

static void
apply_colour_scheme (SpTheme *self)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (sp_settings_get (), "color-scheme"));
}

SpTileSet *
sp_theme_get_tiles (SpTheme *self)
{
  return self->tiles;
}

const char *
sp_theme_get_problem (SpTheme *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}

static void
sp_theme_class_init (SpThemeClass *klass)
{
  changed_signal =
    g_signal_new ("changed", SP_TYPE_THEME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_theme_init (SpTheme *self)
{
  AdwStyleManager *style = get_style ();
  GSettings *settings = sp_settings_get ();

  g_signal_connect_swapped (settings, "changed::color-scheme", G_CALLBACK (apply_colour_scheme),
                            self);
  apply_colour_scheme (self);

  g_signal_connect_swapped (settings, "changed::tile-set", G_CALLBACK (load_tiles), self);
  g_signal_connect_swapped (settings, "changed::tile-folder", G_CALLBACK (load_tiles), self);
  g_signal_connect_swapped (style, "notify::dark", G_CALLBACK (load_tiles), self);
  g_signal_connect_swapped (style, "notify::high-contrast", G_CALLBACK (load_tiles), self);
  load_tiles (self);
}

/* It lives as long as the program, like the style manager that it follows. */
SpTheme *
sp_theme_get_default (void)
{
  static SpTheme *theme;

  if (theme == NULL)
    theme = g_object_new (SP_TYPE_THEME, NULL);

  return theme;
}
