/* The recorded pointer and the way it has just come, as an overlay for a board. */

#pragma once

#include "app/board/sp-board.h"
#include "app/model/sp-replay-cursor.h"

#define SP_TYPE_TRAIL (sp_trail_get_type ())
G_DECLARE_FINAL_TYPE (SpTrail, sp_trail, SP, TRAIL, GtkWidget)

/* It borrows both. Queue a draw whenever @cursor moves. */
GtkWidget *sp_trail_new (SpBoard *board, const SpReplayCursor *cursor);
