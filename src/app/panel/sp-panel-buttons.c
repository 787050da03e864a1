/* The buttons of a message. */

#include "app/panel/sp-panel-buttons.h"

#include "app/common/sp-label.h"
#include "app/common/sp-placing.h"
#include "app/common/sp-widgets.h"

#define GAP 6

struct _SpPanelButtons
{
  GtkWidget parent_instance;

  GtkWidget *buttons[SP_MAX_MESSAGE_BUTTONS];
  int n_shown;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (SpPanelButtons, sp_panel_buttons, GTK_TYPE_WIDGET)

void
sp_panel_buttons_show (SpPanelButtons *self, const SpMessageButton buttons[SP_MAX_MESSAGE_BUTTONS])
{
  self->n_shown = 0;
  for (int i = 0; i < SP_MAX_MESSAGE_BUTTONS; i++)
    if (buttons[i].label != NULL)
      {
        GtkWidget *button = self->buttons[self->n_shown++];

        sp_button_show (GTK_BUTTON (button), buttons[i].label, buttons[i].action);
        g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
        sp_widget_set_css_class (button, "suggested-action", buttons[i].is_suggested);
      }

  for (int i = self->n_shown; i < SP_MAX_MESSAGE_BUTTONS; i++)
    gtk_widget_set_visible (self->buttons[i], FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_shown > 0);
}

void
sp_panel_buttons_set_compact (SpPanelButtons *self, gboolean compact)
{
  if (compact != self->compact)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->compact = compact;
}

/* The width that is left over if the buttons from @first on share a row. */
static int
get_spare (SpPanelButtons *self, int first, int width)
{
  for (int i = first; i < self->n_shown; i++)
    width -= sp_widget_get_natural_width (self->buttons[i]) + (i > first ? GAP : 0);

  return width;
}

/* The last row takes as many as fit, and each of the others has its own. Returns the height. */
static int
arrange (SpPanelButtons *self, int width, GtkAllocation boxes[SP_MAX_MESSAGE_BUTTONS])
{
  int first_shared = self->compact ? 0 : 1;
  GtkAllocation box = { 0, -GAP };

  while (first_shared < self->n_shown - 1 && get_spare (self, first_shared, width) < 0)
    first_shared++;

  for (int i = 0; i < self->n_shown; i++)
    {
      GtkWidget *button = self->buttons[i];

      if (i <= first_shared)
        box = (GtkAllocation){ 0, box.y + box.height + GAP };
      else
        box.x += box.width + GAP;

      box.width = width - box.x;
      if (i >= first_shared && i < self->n_shown - 1)
        box.width = sp_widget_get_natural_width (button) +
                    get_spare (self, i, box.width) / (self->n_shown - i);
      box.height = sp_widget_get_natural_height (button, box.width);
      boxes[i] = box;
    }

  return MAX (box.y + box.height, 0);
}

static GtkSizeRequestMode
sp_panel_buttons_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_panel_buttons_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpPanelButtons *self = SP_PANEL_BUTTONS (widget);
  GtkAllocation boxes[SP_MAX_MESSAGE_BUTTONS];
  int widest = -get_spare (self, 0, 0);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = arrange (self, for_size >= 0 ? for_size : widest, boxes);
      return;
    }

  *natural = widest;
  for (int i = 0; i < self->n_shown; i++)
    *minimum = MAX (*minimum, sp_widget_get_min_width (self->buttons[i]));
}

static void
sp_panel_buttons_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPanelButtons *self = SP_PANEL_BUTTONS (widget);
  GtkAllocation boxes[SP_MAX_MESSAGE_BUTTONS];

  arrange (self, width, boxes);
  for (int i = 0; i < self->n_shown; i++)
    sp_widget_place (self->buttons[i], boxes[i]);
}

static void
sp_panel_buttons_dispose (GObject *object)
{
  sp_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (sp_panel_buttons_parent_class)->dispose (object);
}

static void
sp_panel_buttons_class_init (SpPanelButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_panel_buttons_dispose;
  widget_class->get_request_mode = sp_panel_buttons_get_request_mode;
  widget_class->measure = sp_panel_buttons_measure;
  widget_class->size_allocate = sp_panel_buttons_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "panel-buttons");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_panel_buttons_init (SpPanelButtons *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  for (int i = 0; i < SP_MAX_MESSAGE_BUTTONS; i++)
    {
      self->buttons[i] =
        g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, "focus-on-click", FALSE, NULL);
      gtk_widget_set_parent (self->buttons[i], GTK_WIDGET (self));
    }
}
