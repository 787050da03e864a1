/* The maps of a whole game, as an overlay for its board. They give way to a proof. */

#pragma once

#include "app/board/sp-board.h"
#include "picture/sp-speed-map.h"

#define SP_TYPE_SPEED_OVERLAY (sp_speed_overlay_get_type ())
G_DECLARE_FINAL_TYPE (SpSpeedOverlay, sp_speed_overlay, SP, SPEED_OVERLAY, GtkWidget)

/* It borrows @board. Threads read the other two, which must not change. */
SpSpeedOverlay *sp_speed_overlay_new (SpBoard *board, SpRecord *record, SpSpeedReview *review);

/* @maps has a bit for each SpMap to show. At first there is none. */
void sp_speed_overlay_set_maps (SpSpeedOverlay *self, guint maps);
