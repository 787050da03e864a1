/* The top edge of the sheet. */

#include "app/panel/sp-sheet-bar.h"

#include <glib/gi18n.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "sp-config.h"

struct _SpSheetBar
{
  GtkBox parent_instance;

  GtkWidget *grip;
  GtkLabel *headline;
  GtkButton *fold_button;

  gboolean is_pulled;
};

G_DEFINE_FINAL_TYPE (SpSheetBar, sp_sheet_bar, GTK_TYPE_BOX)

static guint pulled_signal;
static guint flipped_signal;

void
sp_sheet_bar_show (SpSheetBar *self, gboolean folded, const char *headline)
{
  const char *name = folded ? _ ("Show the Panel") : _ ("Hide the Panel");

  sp_label_show (self->headline, folded ? headline : NULL);
  gtk_widget_set_visible (self->grip, !folded || headline == NULL);
  gtk_button_set_icon_name (self->fold_button, folded ? "pan-up-symbolic" : "pan-down-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->fold_button), name);
  sp_widget_set_accessible_name (self->fold_button, name);
}

static void
drag_began (SpSheetBar *self)
{
  self->is_pulled = FALSE;
}

/* The bar follows the drag, so the offset is only what it has yet to make up. */
static void
dragged (SpSheetBar *self, double offset_x, double offset_y, GtkGesture *drag)
{
  self->is_pulled |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, 0, offset_y);
  if (!self->is_pulled)
    return;

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (self, pulled_signal, 0, (int) -offset_y);
}

static void
handle_clicked (SpSheetBar *self)
{
  g_signal_emit (self, flipped_signal, 0);
}

static void
sp_sheet_bar_class_init (SpSheetBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  pulled_signal = g_signal_new ("pulled", SP_TYPE_SHEET_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  flipped_signal = g_signal_new ("flipped", SP_TYPE_SHEET_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "sheet-bar");
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/panel/sp-sheet-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSheetBar, grip);
  gtk_widget_class_bind_template_child (widget_class, SpSheetBar, headline);
  gtk_widget_class_bind_template_child (widget_class, SpSheetBar, fold_button);
  gtk_widget_class_bind_template_callback (widget_class, drag_began);
  gtk_widget_class_bind_template_callback (widget_class, dragged);
  gtk_widget_class_bind_template_callback (widget_class, handle_clicked);
}

static void
sp_sheet_bar_init (SpSheetBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
