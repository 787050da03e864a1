/* Keeps the second click of a double click off the board, when the first was on something that has
 * since gone from over it: a menu, a dialog, a panel, another page or the pause.
 *
 * A press is stray only within the desktop's double-click time of such a click, and only in the
 * same place. A click on the board, or a key, never makes the next click stray. */

#pragma once

#include "app/board/sp-board.h"

/* Watches the clicks in @window for as long as it lives. */
void sp_stray_clicks_watch (GtkWindow *window);

/* For what GTK does not tell of: another program's dialog has just gone from over @window. */
void sp_stray_clicks_expect (GtkWindow *window);

/* Call it for each press of the left button or a finger that reaches @board. Returns whether the
 * press is meant for it. */
gboolean sp_stray_clicks_admit (SpBoard *board);
