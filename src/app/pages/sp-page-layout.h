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

#define SP_TYPE_PAGE_LAYOUT (sp_page_layout_get_type ())
G_DECLARE_DERIVABLE_TYPE (SpPageLayout, sp_page_layout, SP, PAGE_LAYOUT, GtkWidget)

struct _SpPageLayoutClass
{
  GtkWidgetClass parent_class;
};

SpBoard *sp_page_layout_get_board (SpPageLayout *self);
SpStrip *sp_page_layout_get_strip (SpPageLayout *self);
gboolean sp_page_layout_is_narrow (SpPageLayout *self);

/* Lays @widget over the board, to be seen but not clicked. Call it at most once. */
void sp_page_layout_add_overlay (SpPageLayout *self, GtkWidget *widget);
