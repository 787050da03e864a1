/* The preferences, and those of them that make up a size or a set of rules. */

#pragma once

#include "core/sp-rules.h"
#include "picture/sp-scene.h"
#include "solver/generating/sp-bbbv-range.h"

/* Call it first. @schema_dir, if not NULL, is searched before the system's folders. */
gboolean sp_settings_open (const char *schema_dir, GError **error);

GSettings *sp_settings_get (void);

/* The size of the next game, with its grid. It is always within the limits of a new game. */
SpSize sp_settings_get_size (void);

/* The same level, or else the same figures, on another @grid. */
SpSize sp_settings_get_size_on (SpGrid grid);

/* Whether @key is a part of the size. */
gboolean sp_settings_is_size (const char *key);

/* As sp_size_for_preset() on the preferred grid and sp_size_get_preset(), but Tournament Setup has
 * its own Beginner. SP_PRESET_CUSTOM gives the last size that was no preset. */
SpSize sp_settings_get_preset_size (SpPreset preset);
SpPreset sp_settings_find_preset (SpSize size);

/* Sets the size of the next game, and remembers it if it is no preset. */
void sp_settings_set_size (SpSize size);

/* The range of 3BV that is practised on @size, if any. All zero takes it away. */
SpBbbvRange sp_settings_get_range (SpSize size);
void sp_settings_set_range (SpSize size, SpBbbvRange range);

/* Empty if none was chosen. */
char *sp_settings_dup_player_name (void);

/* The folder that @key names, or NULL. */
GFile *sp_settings_dup_folder (const char *key);

/* The level that no-guess boards have, whether or not they are switched on. */
SpNoGuess sp_settings_get_no_guess_level (void);

/* Switching them off leaves the level as it is. */
void sp_settings_set_mode (SpMode mode, SpNoGuess no_guess);

SpRules sp_settings_get_rules (void);
gboolean sp_settings_is_rule (const char *key);

#define SP_LEAST_TILE_SIZE 12
#define SP_USUAL_TILE_SIZE 32

/* The fixed size of a tile in logical pixels, or 0. */
int sp_settings_get_tile_size (void);

/* The value of "tile-set" that asks for the player's own tiles; any other names a built-in set. */
#define SP_OWN_TILES "custom"

gboolean sp_settings_has_own_tiles (void);

SpNumberAids sp_settings_get_number_aids (void);
