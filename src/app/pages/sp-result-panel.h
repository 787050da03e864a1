/* How a game ended: the verdict, the figures and what to do next. */

#pragma once

#include "app/pages/sp-page.h"

#define SP_TYPE_RESULT_PANEL (sp_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (SpResultPanel, sp_result_panel, SP, RESULT_PANEL, GtkBox)

/* It becomes the panel of @page, draws the proof of a loss on its board and speaks through it. */
SpResultPanel *sp_result_panel_new (SpPage *page);

/* Shows the panel for @game, which is over. */
void sp_result_panel_open (SpResultPanel *self, const SpGame *game);
void sp_result_panel_close (SpResultPanel *self);

/* @previous_ms is -1 if there was no best time before. */
void sp_result_panel_show_best (SpResultPanel *self, gint64 previous_ms);
