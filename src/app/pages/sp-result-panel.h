/* How a game ended: the verdict, the figures and what to do next.
 *
 * Signals:
 *
 *   void told (SpResultPanel *panel, const char *speech)
 *     The result is complete, or has become a personal best, and is worth reading out. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-scene.h"

#define SP_TYPE_RESULT_PANEL (sp_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (SpResultPanel, sp_result_panel, SP, RESULT_PANEL, GtkBox)

/* Shows the panel for @game, which is over. The proof of a loss is drawn on @scene. */
void sp_result_panel_open (SpResultPanel *self, const SpGame *game, SpScene *scene);
void sp_result_panel_close (SpResultPanel *self);

/* @previous_ms is -1 if there was no best time before. */
void sp_result_panel_show_best (SpResultPanel *self, gint64 previous_ms);
