/* A map of the whole board, with a frame around the part in view. A click or a drag goes there. */

#pragma once

#include "app/board/sp-board.h"

#define SP_TYPE_OVERVIEW (sp_overview_get_type ())
G_DECLARE_FINAL_TYPE (SpOverview, sp_overview, SP, OVERVIEW, GtkWidget)

/* It fills whatever it is allocated, so give it the board's proportions. */
GtkWidget *sp_overview_new (SpBoard *board);
