/* The preferences, and those of them that make up a size or a set of rules. */

#pragma once

#include "core/sp-rules.h"
#include "picture/sp-scene.h"

/* Call it once, first. @schema_dir, if not NULL, is searched before the system's folders. */
gboolean sp_settings_open (const char *schema_dir, GError **error);

GSettings *sp_settings_get (void);

/* @key is "board-size" or "custom-size". The size is always within the limits of a new game. */
SpSize sp_settings_get_size (const char *key);

/* Sets the size of the next game, and remembers it if it is no preset. */
void sp_settings_set_size (SpSize size);

/* The level that no-guess boards have, whether or not they are switched on. */
SpNoGuess sp_settings_get_no_guess_level (void);

/* Switching them off leaves the level as it is. */
void sp_settings_set_mode (SpMode mode, SpNoGuess no_guess);

SpRules sp_settings_get_rules (void);
gboolean sp_settings_is_rule (const char *key);

/* The value of "tile-set" that asks for the player's own tiles; any other names a built-in set. */
#define SP_OWN_TILES "custom"

gboolean sp_settings_has_own_tiles (void);

SpNumberAids sp_settings_get_number_aids (void);
