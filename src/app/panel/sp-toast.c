/* A notice for a folded panel. */

#include "app/panel/sp-toast.h"

#include "app/common/sp-label.h"

#define BASE_MS 2000
#define MS_PER_CHARACTER 40

struct _SpToast
{
  AdwBin parent_instance;

  GtkLabel *label;
  guint hide_id;
};

G_DEFINE_FINAL_TYPE (SpToast, sp_toast, ADW_TYPE_BIN)

static void
hide (gpointer self)
{
  sp_toast_show (self, NULL, NULL);
}

void
sp_toast_show (SpToast *self, const char *title, const char *body)
{
  g_autofree char *text = title != NULL ? g_strjoin ("\n", title, body, NULL) : NULL;

  g_clear_handle_id (&self->hide_id, g_source_remove);
  sp_label_show (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text != NULL)
    self->hide_id =
      g_timeout_add_once (BASE_MS + MS_PER_CHARACTER * g_utf8_strlen (text, -1), hide, self);
}

static void
sp_toast_dispose (GObject *object)
{
  g_clear_handle_id (&SP_TOAST (object)->hide_id, g_source_remove);

  G_OBJECT_CLASS (sp_toast_parent_class)->dispose (object);
}

static void
sp_toast_class_init (SpToastClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_toast_dispose;
}

static void
sp_toast_init (SpToast *self)
{
  self->label = sp_label_new ("board-toast", TRUE);
  g_object_set (self->label, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
  g_object_set (self, "child", self->label, "visible", FALSE, NULL);
}
