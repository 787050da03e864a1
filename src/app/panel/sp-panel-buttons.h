/* The buttons of a message, in as few rows as their labels allow. */

#pragma once

#include "app/panel/sp-message.h"

#define SP_TYPE_PANEL_BUTTONS (sp_panel_buttons_get_type ())
G_DECLARE_FINAL_TYPE (SpPanelButtons, sp_panel_buttons, SP, PANEL_BUTTONS, GtkWidget)

/* It is hidden if there are none. */
void sp_panel_buttons_show (SpPanelButtons *self,
                            const SpMessageButton buttons[SP_MAX_MESSAGE_BUTTONS]);

/* Unless it is to be @compact, the first button has a row to itself. */
void sp_panel_buttons_set_compact (SpPanelButtons *self, gboolean compact);
