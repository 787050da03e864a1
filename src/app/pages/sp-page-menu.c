/* A menu in a page's header bar. */

#include "app/pages/sp-page-menu.h"

#include "app/common/sp-widgets.h"
#include "app/pages/sp-page.h"
#include "sp-config.h"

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

static void
append_shared_items (GMenu *menu)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (SP_APP_PATH "/pages/sp-page-menu.ui");
  GMenuModel *shared = G_MENU_MODEL (gtk_builder_get_object (builder, "menu"));

  for (int i = 0; i < g_menu_model_get_n_items (shared); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (shared, i);

      g_menu_append_item (menu, item);
    }
}

/* Without a compositor the corners beside an arrow would be black. */
static void
create_popover (GtkMenuButton *button, gpointer menu)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (button), SP_TYPE_PAGE);
  GtkPopover *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  if (gtk_menu_button_get_primary (button))
    append_shared_items (menu);
  gtk_menu_button_set_menu_model (button, menu);
  popover = gtk_menu_button_get_popover (button);
  sp_follow (page, popover, "closed", G_CALLBACK (menu_closed));
  if (!gdk_display_is_composited (gtk_widget_get_display (page)))
    g_object_set (popover, "has-arrow", FALSE, "halign",
                  gtk_menu_button_get_primary (button) ? GTK_ALIGN_END : GTK_ALIGN_START, NULL);
}

void
sp_page_menu_attach (GtkMenuButton *button, GMenu *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_popover, g_object_ref (menu),
                                         g_object_unref);
}
