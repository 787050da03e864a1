/* The title of the game's header bar. It takes all the room between the bar's ends, for three
 * children: the game menu at the start, a headline, and the counters, centred over the board. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_HEADER_ROW (sp_header_row_get_type ())
G_DECLARE_FINAL_TYPE (SpHeaderRow, sp_header_row, SP, HEADER_ROW, GtkWidget)
