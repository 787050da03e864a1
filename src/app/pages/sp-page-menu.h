/* A menu in a page's header bar. */

#pragma once

#include <gtk/gtk.h>

/* Has @button show @menu, built when first needed, and hand the focus back to the board. A
 * primary button's menu gains the items that all pages share. */
void sp_page_menu_attach (GtkMenuButton *button, GMenu *menu);
