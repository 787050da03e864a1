/* The strip under the board. */

#include "app/pages/sp-strip.h"

#include "app/common/sp-widgets.h"
#include "sp-config.h"

/* In lines of text: the width of a long hint and of a button, and the padding. */
#define TEXT_WIDTH 72
#define BUTTON_WIDTH 7
#define PADDING 0.9
#define SURE_BODY_LINES 4

struct _SpStrip
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *body;
  GtkLabel *badge;
  GtkProgressBar *progress;
  GtkButton *first_button;
  GtkButton *second_button;
  gboolean is_filler;
};

G_DEFINE_FINAL_TYPE (SpStrip, sp_strip, GTK_TYPE_BOX)

static void
set_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
set_button (GtkButton *button, SpMessageButton wanted)
{
  gtk_widget_set_visible (GTK_WIDGET (button), wanted.label != NULL);
  if (wanted.label == NULL)
    return;

  if (g_strcmp0 (wanted.label, gtk_button_get_label (button)) != 0)
    gtk_button_set_label (button, wanted.label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), wanted.action);
}

void
sp_strip_show (SpStrip *self, const SpMessage *message)
{
  set_text (self->title, message->title);
  set_text (self->body, message->body);
  set_button (self->first_button, message->buttons[0]);
  set_button (self->second_button, message->buttons[1]);
  sp_widget_set_css_class (GTK_WIDGET (self), "problem", message->is_problem);
  self->is_filler = message->is_filler;

  gtk_widget_set_visible (GTK_WIDGET (self->progress), message->is_busy);
  if (message->progress > 0)
    gtk_progress_bar_set_fraction (self->progress, message->progress);
  else if (message->is_busy)
    gtk_progress_bar_pulse (self->progress);
}

void
sp_strip_set_badge (SpStrip *self, const char *text, gboolean is_cheat)
{
  set_text (self->badge, text);
  sp_widget_set_css_class (GTK_WIDGET (self->badge), "cheat", is_cheat);
}

gboolean
sp_strip_has_button (SpStrip *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->first_button));
}

gboolean
sp_strip_is_filler (SpStrip *self)
{
  return self->is_filler;
}

int
sp_strip_get_steady_height (SpStrip *self, int width, int spare)
{
  int line = sp_widget_get_line_height (GTK_WIDGET (self));
  int body_lines = 1 + TEXT_WIDTH * line / MAX (width - BUTTON_WIDTH * line, 1);
  int most = MAX ((int) ((double) spare / line - 1 - PADDING), SURE_BODY_LINES);

  return (1 + CLAMP (body_lines, 2, most) + PADDING) * line;
}

static void
sp_strip_class_init (SpStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/pages/sp-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, SpStrip, title);
  gtk_widget_class_bind_template_child (widget_class, SpStrip, body);
  gtk_widget_class_bind_template_child (widget_class, SpStrip, badge);
  gtk_widget_class_bind_template_child (widget_class, SpStrip, progress);
  gtk_widget_class_bind_template_child (widget_class, SpStrip, first_button);
  gtk_widget_class_bind_template_child (widget_class, SpStrip, second_button);
}

static void
sp_strip_init (SpStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
