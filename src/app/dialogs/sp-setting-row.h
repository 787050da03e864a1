/* A row of the preferences with the control for one setting. Its construct properties:
 *
 *   "key"  the setting
 *   "on"   for a setting with named values, the one that the row turns on
 *   "off"  the other one, if there are only two
 *
 * A row with "on" and no "off" has a radio button, and any other a switch. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_SETTING_ROW (sp_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (SpSettingRow, sp_setting_row, SP, SETTING_ROW, AdwActionRow)

/* Makes @button the one, of several, that gives the setting @key the value @nick. */
void sp_bind_choice (GtkWidget *button, const char *key, const char *nick);

/* Asks for a folder, and makes it the value of @key, which must be a static string. */
void sp_folder_setting_choose (GtkWidget *owner, const char *title, const char *key);
