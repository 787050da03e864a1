/* The preferences for the play keys. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_KEYS_GROUP (sp_keys_group_get_type ())
G_DECLARE_FINAL_TYPE (SpKeysGroup, sp_keys_group, SP, KEYS_GROUP, AdwPreferencesGroup)
