/* A menu in a page's header bar. */

#include "app/pages/sp-page-menu.h"

#include "app/common/sp-widgets.h"
#include "app/pages/sp-page.h"

static gboolean
take_focus_back (gpointer page)
{
  if (gtk_widget_get_mapped (page))
    gtk_widget_grab_focus (page);
  return G_SOURCE_REMOVE;
}

/* Newer GTK focuses the menu's button after this, so the board has its turn just before the next
 * event. */
static void
menu_closed (GtkWidget *page)
{
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_back, g_object_ref (page), g_object_unref);
}

/* Without a compositor the corners beside an arrow would be black. */
static void
create_popover (GtkMenuButton *button, gpointer menu)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (button), SP_TYPE_PAGE);
  GtkPopover *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, menu);
  popover = gtk_menu_button_get_popover (button);
  sp_follow (page, popover, "closed", G_CALLBACK (menu_closed));
  if (!gdk_display_is_composited (gtk_widget_get_display (page)))
    g_object_set (popover, "has-arrow", FALSE, "halign",
                  gtk_menu_button_get_primary (button) ? GTK_ALIGN_END : GTK_ALIGN_START, NULL);
}

void
sp_page_menu_attach (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_popover, g_object_ref (menu),
                                         g_object_unref);
}
