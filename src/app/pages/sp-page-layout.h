/* Lays out a board with all that goes around it:
 *
 *   wide                narrow
 *
 *   header              header
 *   board    panel      board
 *   footer   map        map, bar
 *                       panel
 *                       footer
 *
 * The board's place depends on the window, the font, the board's size and what the player has done
 * with the panel; never on what any part shows. The map appears only while the board overflows.
 *
 * Properties: "header" and "footer" (widgets, each set at most once); "folded"; and, read-only,
 * "narrow" and "headline", which is what the header says for a folded panel, or NULL. */

#pragma once

#include "app/board/sp-board.h"
#include "app/panel/sp-panel.h"

#define SP_TYPE_PAGE_LAYOUT (sp_page_layout_get_type ())
G_DECLARE_DERIVABLE_TYPE (SpPageLayout, sp_page_layout, SP, PAGE_LAYOUT, GtkWidget)

struct _SpPageLayoutClass
{
  GtkWidgetClass parent_class;
};

SpBoard *sp_page_layout_get_board (SpPageLayout *self);
SpPanel *sp_page_layout_get_panel (SpPageLayout *self);
gboolean sp_page_layout_is_narrow (SpPageLayout *self);
gboolean sp_page_layout_is_folded (SpPageLayout *self);
const char *sp_page_layout_get_headline (SpPageLayout *self);

/* The least size, with the panel beside the board, that shows all of a board of fixed tiles. */
void sp_page_layout_get_snug_size (SpPageLayout *self, int *width, int *height);

/* Lays @widget over the board, to be seen but not clicked. */
void sp_page_layout_add_overlay (SpPageLayout *self, GtkWidget *widget);
