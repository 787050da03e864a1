/* The panel. */

#include "app/panel/sp-panel.h"

#include "app/common/sp-label.h"
#include "app/common/sp-placing.h"
#include "app/common/sp-widgets.h"
#include "app/panel/sp-panel-buttons.h"
#include "sp-config.h"

/* In a panel of fewer lines, the buttons scroll with the text rather than crowd it out. */
#define MIN_LINES_TO_PIN 7.5
#define GAP 4

struct _SpPanel
{
  GtkWidget parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkLabel *warning;
  GtkWidget *notice;
  GtkLabel *notice_title;
  GtkLabel *notice_body;
  GtkWidget *text;
  GtkLabel *title;
  GtkLabel *body;
  GtkLabel *badge;
  GtkButton *link;
  GtkProgressBar *progress;
  SpPanelButtons *buttons;

  GtkWidget *counters; /* or NULL */
  gboolean is_sheet;
  GtkWidget *view; /* the one on show */
  GtkWidget *to_reveal;
  char *headline; /* the message's */
  char *news;
};

G_DEFINE_FINAL_TYPE (SpPanel, sp_panel, GTK_TYPE_WIDGET)

static GParamSpec *headline_property;

/* New words are at the top, wherever the last were scrolled to. */
static void
say (SpPanel *self, GtkLabel *label, const char *text)
{
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  sp_label_show (label, text);
}

static void
show_view (SpPanel *self, GtkWidget *view)
{
  if (view == self->view)
    return;

  if (self->view != NULL)
    gtk_widget_set_visible (self->view, FALSE);
  if (view != NULL)
    gtk_widget_set_visible (view, TRUE);
  self->view = view;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
set_line (SpPanel *self, char **line, const char *text)
{
  if (g_strcmp0 (text, "") == 0)
    text = NULL;
  if (g_strcmp0 (text, *line) == 0)
    return;

  g_free (*line);
  *line = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), headline_property);
}

void
sp_panel_set_news (SpPanel *self, const char *news)
{
  set_line (self, &self->news, news);
}

const char *
sp_panel_get_headline (SpPanel *self)
{
  return self->news != NULL ? self->news : self->headline;
}

/* A sheet has no room for both, and a message with buttons waits for the player. */
static void
place_counters (SpPanel *self)
{
  gboolean go_last = self->is_sheet && gtk_widget_get_visible (GTK_WIDGET (self->buttons));
  GtkWidget *before = go_last ? GTK_WIDGET (self->link) : NULL;

  if (self->counters != NULL && gtk_widget_get_prev_sibling (self->counters) != before)
    gtk_box_reorder_child_after (GTK_BOX (self->content), self->counters, before);
}

void
sp_panel_show (SpPanel *self, const SpMessage *message)
{
  say (self, self->title, message->title);
  say (self, self->body, message->body);
  gtk_widget_set_visible (self->text, message->title != NULL || message->body != NULL);
  sp_widget_set_css_class (self->text, "problem", message->is_problem);
  sp_panel_buttons_show (self->buttons, message->buttons);
  sp_button_show (self->link, message->link.label, message->link.action);
  show_view (self, message->view);
  place_counters (self);

  gtk_widget_set_visible (GTK_WIDGET (self->progress), message->is_busy);
  if (message->progress > 0)
    gtk_progress_bar_set_fraction (self->progress, message->progress);
  else if (message->is_busy)
    gtk_progress_bar_pulse (self->progress);

  set_line (self, &self->headline, message->headline != NULL ? message->headline : message->title);
}

void
sp_panel_add_view (SpPanel *self, GtkWidget *view)
{
  gtk_widget_set_visible (view, FALSE);
  gtk_box_insert_child_after (GTK_BOX (self->content), view, GTK_WIDGET (self->badge));
}

SpCounterGrid *
sp_panel_add_counters (SpPanel *self)
{
  self->counters = g_object_new (SP_TYPE_COUNTER_GRID, NULL);
  gtk_box_prepend (GTK_BOX (self->content), self->counters);
  return SP_COUNTER_GRID (self->counters);
}

void
sp_panel_reveal (SpPanel *self, GtkWidget *widget)
{
  self->to_reveal = widget;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
sp_panel_set_warning (SpPanel *self, const char *text)
{
  say (self, self->warning, text);
}

void
sp_panel_set_notice (SpPanel *self, const char *title, const char *body, gboolean is_problem)
{
  say (self, self->notice_title, title);
  say (self, self->notice_body, body);
  gtk_widget_set_visible (self->notice, title != NULL);
  sp_widget_set_css_class (self->notice, "problem", is_problem);
}

void
sp_panel_set_badge (SpPanel *self, const char *text, gboolean is_cheat)
{
  sp_label_show (self->badge, text);
  sp_widget_set_css_class (GTK_WIDGET (self->badge), "cheat", is_cheat);
}

/* Layout */

static gboolean
has_pinned_buttons (SpPanel *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self->buttons)) == GTK_WIDGET (self);
}

void
sp_panel_prepare (SpPanel *self, gboolean is_sheet, int height)
{
  gboolean pins = height >= MIN_LINES_TO_PIN * sp_widget_get_line_height (GTK_WIDGET (self));
  g_autoptr (GtkWidget) buttons = g_object_ref (GTK_WIDGET (self->buttons));

  self->is_sheet = is_sheet;
  place_counters (self);
  sp_panel_buttons_set_compact (self->buttons, is_sheet);
  if (pins == has_pinned_buttons (self))
    return;

  gtk_widget_unparent (buttons);
  gtk_widget_set_parent (buttons, pins ? GTK_WIDGET (self) : self->content);
}

static void
scroll_to (SpPanel *self, GtkWidget *widget)
{
  graphene_rect_t content, bounds;

  if (gtk_widget_compute_bounds (self->content, self->content, &content) &&
      gtk_widget_compute_bounds (widget, self->content, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - content.origin.y - GAP,
                               bounds.origin.y - content.origin.y + bounds.size.height + GAP);
}

static void
sp_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPanel *self = SP_PANEL (widget);
  GtkWidget *buttons = GTK_WIDGET (self->buttons);
  int buttons_height =
    has_pinned_buttons (self) ? sp_widget_get_natural_height (buttons, width) : 0;
  int text_height = height - buttons_height;
  int needed_height = sp_widget_get_natural_height (self->content, width);

  gtk_widget_set_focusable (GTK_WIDGET (self->scroller), needed_height > text_height);
  if (self->view == NULL)
    text_height = MIN (text_height, needed_height);

  sp_widget_place (GTK_WIDGET (self->scroller), (GtkAllocation){ 0, 0, width, text_height });
  if (self->to_reveal != NULL)
    {
      scroll_to (self, g_steal_pointer (&self->to_reveal));
      sp_widget_place (GTK_WIDGET (self->scroller), (GtkAllocation){ 0, 0, width, text_height });
    }

  if (has_pinned_buttons (self))
    sp_widget_place (buttons, (GtkAllocation){ 0, text_height, width, buttons_height });
}

/* The text itself is the last resort, and only if there is some to scroll. */
static gboolean
sp_panel_grab_focus (GtkWidget *widget)
{
  SpPanel *self = SP_PANEL (widget);

  return gtk_widget_child_focus (self->content, GTK_DIR_TAB_FORWARD) ||
         gtk_widget_child_focus (GTK_WIDGET (self->buttons), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
}

/* GObject */

static void
sp_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, sp_panel_get_headline (SP_PANEL (object)));
}

static void
sp_panel_dispose (GObject *object)
{
  sp_widget_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&SP_PANEL (object)->headline, g_free);
  g_clear_pointer (&SP_PANEL (object)->news, g_free);

  G_OBJECT_CLASS (sp_panel_parent_class)->dispose (object);
}

static void
sp_panel_class_init (SpPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sp_panel_get_property;
  object_class->dispose = sp_panel_dispose;
  widget_class->focus = sp_widget_focus_in_order;
  widget_class->grab_focus = sp_panel_grab_focus;
  widget_class->size_allocate = sp_panel_size_allocate;

  headline_property =
    g_param_spec_string ("headline", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, headline_property);

  g_type_ensure (SP_TYPE_PANEL_BUTTONS);
  gtk_widget_class_set_css_name (widget_class, "panel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/panel/sp-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, content);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, warning);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, notice);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, notice_title);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, notice_body);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, text);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, body);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, badge);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, link);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, SpPanel, buttons);
}

static void
sp_panel_init (SpPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (gtk_button_get_child (self->link), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "xalign", 0.0F, NULL);
}
