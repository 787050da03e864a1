/* The preference for the range of 3BV that is practised on the preferred size. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_RANGE_GROUP (sp_range_group_get_type ())
G_DECLARE_FINAL_TYPE (SpRangeGroup, sp_range_group, SP, RANGE_GROUP, AdwPreferencesGroup)
