/* The preferences dialog. */

#pragma once

#include "app/common/sp-dialog.h"

#define SP_TYPE_PREFERENCES (sp_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SpPreferences, sp_preferences, SP, PREFERENCES, SpPagesDialog)
