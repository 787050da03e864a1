/* The header bar of each page that is visited from the game. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_SIDE_HEADER (sp_side_header_get_type ())
G_DECLARE_FINAL_TYPE (SpSideHeader, sp_side_header, SP, SIDE_HEADER, AdwBin)

/* Both are plain text. */
void sp_side_header_set_title (SpSideHeader *self, const char *title, const char *subtitle);
