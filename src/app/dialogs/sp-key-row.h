/* A row that names the keys for something. */

#pragma once

#include <adwaita.h>

#include "app/board/sp-play-keys.h"

#define SP_TYPE_KEY_ROW (sp_key_row_get_type ())
G_DECLARE_FINAL_TYPE (SpKeyRow, sp_key_row, SP, KEY_ROW, AdwActionRow)

GtkWidget *sp_key_row_new (const char *title, const char *const *accelerators);

/* It follows the preferences. */
GtkWidget *sp_key_row_new_for_play_key (SpPlayKey key);
