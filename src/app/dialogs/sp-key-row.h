/* A row that shows the keys for something as keycaps. */

#pragma once

#include <adwaita.h>

#include "app/board/sp-play-keys.h"

#define SP_TYPE_KEY_ROW (sp_key_row_get_type ())
G_DECLARE_FINAL_TYPE (SpKeyRow, sp_key_row, SP, KEY_ROW, AdwPreferencesRow)

GtkWidget *sp_key_row_new (const char *title, const char *const *accelerators);

/* It follows the preferences. */
GtkWidget *sp_key_row_new_for_play_key (SpPlayKey key);
