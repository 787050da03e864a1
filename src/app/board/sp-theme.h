/* The tile set that the preferences and the system's style call for.
 *
 * Signals:
 *
 *   void changed (SpTheme *theme) */

#pragma once

#include "picture/sp-tile-set.h"

#define SP_TYPE_THEME (sp_theme_get_type ())
G_DECLARE_FINAL_TYPE (SpTheme, sp_theme, SP, THEME, GObject)

/* A new set in today's colours, for any value of "tile-set". Returns NULL for the player's own if
 * no folder is chosen, and may set @problem while it returns a set. */
SpTileSet *sp_theme_load_tiles (const char *nick, GError **problem);

SpTheme *sp_theme_get_default (void);

SpTileSet *sp_theme_get_tiles (SpTheme *self);

/* What was wrong with the player's own tiles, or NULL. */
const char *sp_theme_get_problem (SpTheme *self);
