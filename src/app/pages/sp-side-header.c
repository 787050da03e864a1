/* The header bar of each page that is visited from the game. */

#include "app/pages/sp-side-header.h"

#include "app/common/sp-widgets.h"
#include "app/pages/sp-page-layout.h"
#include "app/pages/sp-page-menu.h"
#include "sp-config.h"

struct _SpSideHeader
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *percent_button;
  GtkWidget *panel_button;
  GMenu *menu;
  char *subtitle;
};

G_DEFINE_FINAL_TYPE (SpSideHeader, sp_side_header, ADW_TYPE_BIN)

/* A narrow header has room for its title only without the rest. */
static void
follow_layout (SpSideHeader *self)
{
  SpPageLayout *layout = SP_PAGE_LAYOUT (gtk_widget_get_parent (GTK_WIDGET (self)));
  gboolean narrow = sp_page_layout_is_narrow (layout);
  const char *headline = sp_page_layout_get_headline (layout);
  const char *subtitle = headline != NULL ? headline : self->subtitle;

  adw_window_title_set_subtitle (self->title, narrow || subtitle == NULL ? "" : subtitle);
  gtk_widget_set_visible (self->percent_button, !narrow);
  gtk_widget_set_visible (self->panel_button, !narrow);
}

void
sp_side_header_set_title (SpSideHeader *self, const char *title, const char *subtitle)
{
  adw_window_title_set_title (self->title, title);
  g_free (self->subtitle);
  self->subtitle = g_strdup (subtitle);
  follow_layout (self);
}

static void
sp_side_header_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_side_header_parent_class)->root (widget);
  sp_follow (widget, gtk_widget_get_parent (widget), "notify::headline",
             G_CALLBACK (follow_layout));
}

static void
sp_side_header_finalize (GObject *object)
{
  g_free (SP_SIDE_HEADER (object)->subtitle);

  G_OBJECT_CLASS (sp_side_header_parent_class)->finalize (object);
}

static void
sp_side_header_class_init (SpSideHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_side_header_finalize;
  widget_class->root = sp_side_header_root;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/pages/sp-side-header.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, title);
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, percent_button);
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, panel_button);
  gtk_widget_class_bind_template_child (widget_class, SpSideHeader, menu);
}

static void
sp_side_header_init (SpSideHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_page_menu_attach (self->menu_button, self->menu);
}
