/* The header bar of each page that is visited from the game. */

#include "app/pages/sp-side-header.h"

#include "app/pages/sp-page.h"
#include "sp-config.h"

struct _SpSideHeader
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (SpSideHeader, sp_side_header, ADW_TYPE_BIN)

void
sp_side_header_set_title (SpSideHeader *self, const char *title, const char *subtitle)
{
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
sp_side_header_class_init (SpSideHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/pages/sp-side-header.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, title);
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, menu);
}

static void
sp_side_header_init (SpSideHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_page_attach_menu (self->menu_button, self->menu);
}
