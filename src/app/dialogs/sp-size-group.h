/* The preferences for the board's size. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_SIZE_GROUP (sp_size_group_get_type ())
G_DECLARE_FINAL_TYPE (SpSizeGroup, sp_size_group, SP, SIZE_GROUP, AdwPreferencesGroup)

/* Takes in what has been typed but not yet confirmed. */
void sp_size_group_commit (SpSizeGroup *self);
