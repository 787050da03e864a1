/* The actions that take what a page shows out of the program: "copy" and "share" to the clipboard,
 * and "save" to a file. Every page has them. */

#pragma once

#include "app/pages/sp-page.h"

void sp_page_export_add_actions (SpPage *self);
void sp_page_export_enable_actions (SpPage *self, gboolean enabled);
