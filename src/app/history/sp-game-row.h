/* One game in a list, with a menu of what can be done with it. Its "row" property is a pointer to
 * the SpHistoryRow, or NULL. With "brief", its speed is its only figure.
 *
 * The menu activates the actions of SpHistoryDialog, with the row's id. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_GAME_ROW (sp_game_row_get_type ())
G_DECLARE_FINAL_TYPE (SpGameRow, sp_game_row, SP, GAME_ROW, GtkBox)

/* The one within @widget that shows the row with @id, or NULL. */
GtkWidget *sp_game_row_find (GtkWidget *widget, gint64 id);
