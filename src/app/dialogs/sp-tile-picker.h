/* The tile sets as pictures to choose from. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_TILE_PICKER (sp_tile_picker_get_type ())
G_DECLARE_FINAL_TYPE (SpTilePicker, sp_tile_picker, SP, TILE_PICKER, AdwBin)
