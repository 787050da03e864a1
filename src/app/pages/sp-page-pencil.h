/* What the pages with a pencil have in common. */

#pragma once

#include "app/pages/sp-page.h"

/* Adds the action "wipe", and keeps it enabled while there are signs. */
void sp_page_pencil_add_action (SpPage *self);
void sp_page_pencil_enable_action (SpPage *self);

/* Call it when the sign or mark on @cell has changed. */
void sp_page_pencil_tell (SpPage *self, int cell);

/* How to use the pencil, with the button that wipes. */
SpMessage sp_page_pencil_get_help (void);
