/* The page of the preferences for those who play against the clock. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_SPEED_PAGE (sp_speed_page_get_type ())
G_DECLARE_FINAL_TYPE (SpSpeedPage, sp_speed_page, SP, SPEED_PAGE, AdwPreferencesPage)
