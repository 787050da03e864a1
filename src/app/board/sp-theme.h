/* The tile set that the preferences and the system's style call for.
 *
 * Signals:
 *
 *   void changed (SpTheme *theme) */

#pragma once

#include "picture/sp-tile-set.h"

#define SP_TYPE_THEME (sp_theme_get_type ())
G_DECLARE_FINAL_TYPE (SpTheme, sp_theme, SP, THEME, GObject)

SpTheme *sp_theme_get_default (void);

SpTileSet *sp_theme_get_tiles (SpTheme *self);

/* What was wrong with the player's own tiles, or NULL. */
const char *sp_theme_get_problem (SpTheme *self);
