/* The ghost of a race, as an overlay for a board: the rival's pointer, and a tint on each cell that
 * the rival has opened and the player has not. It shows itself only while there is one. */

#pragma once

#include "app/board/sp-board.h"
#include "app/model/sp-race.h"

/* Wherever the rival is drawn. */
#define SP_GHOST_COLOUR(alpha) ((GdkRGBA){ 0.62F, 0.3F, 0.85F, (alpha) })

#define SP_TYPE_GHOST (sp_ghost_get_type ())
G_DECLARE_FINAL_TYPE (SpGhost, sp_ghost, SP, GHOST, GtkWidget)

/* It borrows all three. */
GtkWidget *sp_ghost_new (SpBoard *board, SpSession *session, SpRace *race);
