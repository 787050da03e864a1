/* A card with one figure, for a GtkFlowBox. Its "title" property names the figure. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_FIGURE_CARD (sp_figure_card_get_type ())
G_DECLARE_FINAL_TYPE (SpFigureCard, sp_figure_card, SP, FIGURE_CARD, GtkFlowBoxChild)

/* Takes both strings. @note, in small print, may be NULL. */
void sp_figure_card_take (SpFigureCard *self, char *figure, char *note);
