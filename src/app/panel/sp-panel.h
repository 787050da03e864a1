/* The panel, where all that is said of a board goes, so that nothing need cover it. From the top:
 * any counters, a warning, a notice, the message with a badge and a view, and the message's
 * buttons.
 *
 * Properties: "headline" (read-only): the little that a folded panel still has to say, or NULL. */

#pragma once

#include "app/panel/sp-counter-grid.h"
#include "app/panel/sp-message.h"

#define SP_TYPE_PANEL (sp_panel_get_type ())
G_DECLARE_FINAL_TYPE (SpPanel, sp_panel, SP, PANEL, GtkWidget)

void sp_panel_show (SpPanel *self, const SpMessage *message);

/* @view is hidden until a message asks for it. */
void sp_panel_add_view (SpPanel *self, GtkWidget *view);

SpCounterGrid *sp_panel_add_counters (SpPanel *self);

/* Scrolls to @widget, which is in a view, once that is laid out. */
void sp_panel_reveal (SpPanel *self, GtkWidget *widget);

/* Each is taken away by NULL. A notice's @body may be NULL. */
void sp_panel_set_warning (SpPanel *self, const char *text);
void sp_panel_set_notice (SpPanel *self, const char *title, const char *body, gboolean is_problem);
void sp_panel_set_badge (SpPanel *self, const char *text, gboolean is_cheat);

/* Takes the place of the message's headline, unless it is NULL. */
void sp_panel_set_news (SpPanel *self, const char *news);
const char *sp_panel_get_headline (SpPanel *self);

/* Call it before giving the panel @height pixels, beside the board or as a sheet under it. */
void sp_panel_prepare (SpPanel *self, gboolean is_sheet, int height);
