/* The buttons for Flag Mode, a hint and pausing. */

#include "app/play/sp-tools.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "sp-config.h"

struct _SpTools
{
  GtkBox parent_instance;

  GtkButton *pause_button;
};

G_DEFINE_FINAL_TYPE (SpTools, sp_tools, GTK_TYPE_BOX)

static void
paused_changed (SpTools *self, GParamSpec *pspec, SpSession *session)
{
  gboolean paused = sp_session_get_switch (session, SP_SWITCH_PAUSED);
  const char *name = paused ? _ ("Resume") : _ ("Pause");

  g_object_set (self->pause_button, "tooltip-text", name, "icon-name",
                paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic", NULL);
  sp_widget_set_accessible_name (self->pause_button, name);
}

void
sp_tools_follow (SpTools *self, SpSession *session)
{
  sp_follow (self, session, "notify::paused", G_CALLBACK (paused_changed));
}

static void
sp_tools_class_init (SpToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/play/sp-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, SpTools, pause_button);
}

static void
sp_tools_init (SpTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
