/* The game's header bar. */

#include "app/play/sp-play-header.h"

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/pages/sp-page-menu.h"
#include "app/play/sp-game-menu.h"
#include "app/play/sp-header-counters.h"
#include "app/play/sp-header-row.h"
#include "app/play/sp-tools.h"
#include "sp-config.h"

struct _SpPlayHeader
{
  AdwBin parent_instance;

  GtkWidget *row;
  SpGameMenu *game_menu;
  GtkLabel *headline;
  SpHeaderCounters *counters;
  SpTools *tools;
  GtkWidget *panel_button;
  GtkMenuButton *menu_button;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (SpPlayHeader, sp_play_header, ADW_TYPE_BIN)

static void
show_headline (SpPlayHeader *self, GParamSpec *pspec, SpPageLayout *layout)
{
  sp_label_show (self->headline, sp_page_layout_get_headline (layout));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->headline), sp_page_layout_get_headline (layout));
}

void
sp_play_header_follow (SpPlayHeader *self, SpPage *page, SpAutosave *autosave, SpDaily *daily)
{
  GBindingFlags inverted = G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN;

  sp_game_menu_follow (self->game_menu, page, autosave, daily);
  sp_header_counters_follow (self->counters, sp_autosave_get_session (autosave));
  sp_tools_follow (self->tools, sp_autosave_get_session (autosave));
  g_object_bind_property (page, "narrow", self->tools, "visible", inverted);
  g_object_bind_property (page, "narrow", self->panel_button, "visible", inverted);
  sp_follow (self, page, "notify::headline", G_CALLBACK (show_headline));
  sp_follow (self->row, page, "notify::folded", G_CALLBACK (gtk_widget_queue_allocate));
}

static void
sp_play_header_class_init (SpPlayHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_HEADER_COUNTERS);
  g_type_ensure (SP_TYPE_GAME_MENU);
  g_type_ensure (SP_TYPE_HEADER_ROW);
  g_type_ensure (SP_TYPE_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/play/sp-play-header.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, row);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, game_menu);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, headline);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, counters);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, tools);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, panel_button);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SpPlayHeader, menu);
}

static void
sp_play_header_init (SpPlayHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_page_menu_attach (self->menu_button, self->menu);
}
