/* Lays out a board with all that goes around it:
 *
 *   header
 *   board          panel      In a narrow window the panel goes under the board.
 *   strip  map                The map appears only while the board overflows.
 *   footer
 *
 * Properties: "header", "panel" and "footer" (widgets, each set at most once), and "narrow"
 * (read-only). */

#pragma once

#include "app/board/sp-board.h"
#include "app/pages/sp-strip.h"

#define SP_TYPE_STAGE (sp_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (SpStage, sp_stage, SP, STAGE, GtkWidget)

struct _SpStageClass
{
  GtkWidgetClass parent_class;
};

SpBoard *sp_stage_get_board (SpStage *self);
SpStrip *sp_stage_get_strip (SpStage *self);
gboolean sp_stage_is_narrow (SpStage *self);

/* Lays @widget over the board, to be seen but not clicked. */
void sp_stage_add_overlay (SpStage *self, GtkWidget *widget);
