/* The preferences, and those of them that make up a size or a set of rules. */

#pragma once

#include "core/sp-rules.h"
#include "picture/sp-scene.h"

/* The values of the "tile-set" key. */
typedef enum
{
  SP_TILE_CHOICE_MODERN,
  SP_TILE_CHOICE_CLASSIC,
  SP_TILE_CHOICE_CUSTOM,
} SpTileChoice;

/* Call it once, first. @schema_dir, if not NULL, is searched before the system's folders. */
gboolean sp_settings_open (const char *schema_dir, GError **error);

GSettings *sp_settings_get (void);

/* @key is "board-size" or "custom-size". The size is always within the limits of a new game. */
SpSize sp_settings_get_size (const char *key);

/* Sets the size of the next game, and remembers it if it is no preset. */
void sp_settings_set_size (SpSize size);

SpRules sp_settings_get_rules (void);
gboolean sp_settings_is_rule (const char *key);

/* An assisted game on @layout, which was made to meet @no_guess, under the preferred rules. */
SpRecord *sp_settings_new_known_game (SpLayout *layout, SpNoGuess no_guess);

SpNumberAids sp_settings_get_number_aids (void);
