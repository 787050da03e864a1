/* Dialogs, on old and new libadwaita. */

#include "app/common/sp-dialog.h"

#include "app/common/sp-widgets.h"

#define HEADER_KEY "sp-dialog-header"
#define USUAL_LINE_PX 21
#define NARROW_PX 450

/* Less than libadwaita's 360, of which a window without a compositor spends some on its border. */
#define LEAST_WIDTH_PX 340

typedef gboolean (*Guard) (gpointer dialog);

static int
scale_with_text (gpointer dialog, int length)
{
  return length < 0 ? -1
                    : MAX (length, length * sp_widget_get_line_height (dialog) / USUAL_LINE_PX);
}

static void
visit_all (GtkWidget *widget, void (*visit) (GtkWidget *widget))
{
  visit (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    visit_all (child, visit);
}

static void
ask_for_less (GtkWidget *widget)
{
  int width, height;

  gtk_widget_get_size_request (widget, &width, &height);
  gtk_widget_set_size_request (widget, MIN (width, LEAST_WIDTH_PX), height);
}

static gboolean
close_key_pressed (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  sp_dialog_close (dialog);
  return GDK_EVENT_STOP;
}

static void
quit (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
}

/* The window's own shortcuts rest behind a dialog. This one must outlive the key's event. */
static gboolean
quit_key_pressed (GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  g_idle_add_once (quit, g_application_get_default ());
  return GDK_EVENT_STOP;
}

static void
close_on (GtkWidget *dialog, const char *trigger)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                      gtk_callback_action_new (close_key_pressed, NULL, NULL)));
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>q"),
                      gtk_callback_action_new (quit_key_pressed, NULL, NULL)));
  gtk_widget_add_controller (dialog, keys);
}

/* Dialogs also go when their window does, and then there is nobody to tell. */
static void
closed (GtkWidget *window, gpointer dialog)
{
  g_signal_handlers_disconnect_by_func (dialog, closed, window);
  if (gtk_widget_get_mapped (window))
    gtk_widget_activate_action (window, "dialog.shown", "b", FALSE);
}

#if SP_DIALOGS_IN_WINDOW

#define CLOSED_SIGNAL "closed"
#define CONTENT_PROPERTY "child"
#define PUT_AWAY_KEY "sp-dialog-put-away"

void
sp_dialog_set_size (gpointer dialog, int width, int height)
{
  g_object_set (dialog, "content-width", scale_with_text (dialog, width), "content-height",
                scale_with_text (dialog, height), NULL);
}

static void
reveal_when_narrow (gpointer dialog, AdwViewSwitcherBar *bar)
{
  AdwBreakpoint *narrow = adw_breakpoint_new (adw_breakpoint_condition_new_length (
    ADW_BREAKPOINT_CONDITION_MAX_WIDTH, scale_with_text (dialog, NARROW_PX), ADW_LENGTH_UNIT_PX));

  adw_breakpoint_add_setters (narrow, G_OBJECT (bar), "reveal", TRUE, NULL);
  adw_dialog_add_breakpoint (dialog, narrow);
}

/* Such a widget still counts as visible. */
static gboolean
is_on_turned_page (GtkWidget *widget)
{
  for (GtkWidget *parent; (parent = gtk_widget_get_parent (widget)) != NULL; widget = parent)
    if (ADW_IS_VIEW_STACK (parent) &&
        adw_view_stack_get_visible_child (ADW_VIEW_STACK (parent)) != widget)
      return TRUE;

  return FALSE;
}

static gboolean
has_lost_focus (GtkRoot *window)
{
  GtkWidget *focus = gtk_root_get_focus (window);

  return focus == NULL || !gtk_widget_is_visible (focus) || is_on_turned_page (focus);
}

static gboolean
find_focus (GtkWidget *dialog, GdkFrameClock *clock, gpointer data)
{
  GtkRoot *window = gtk_widget_get_root (dialog);

  if (has_lost_focus (window))
    {
      gtk_root_set_focus (window, NULL);
      gtk_widget_child_focus (dialog, GTK_DIR_TAB_FORWARD);
    }
  return G_SOURCE_REMOVE;
}

/* When the control with the focus goes, no key would reach the dialog any more, not even Escape. */
static void
focus_changed (GtkWidget *dialog, GParamSpec *spec, GtkRoot *window)
{
  if (has_lost_focus (window))
    gtk_widget_add_tick_callback (dialog, find_focus, NULL, NULL);
}

static void
show (gpointer dialog, GtkWidget *window)
{
  gboolean is_new = g_signal_handlers_disconnect_by_func (window, focus_changed, dialog) == 0;

  if (is_new)
    close_on (dialog, "<Control>w");
  adw_dialog_present (dialog, window);
  visit_all (dialog, ask_for_less);
  sp_follow (dialog, window, "notify::focus-widget", G_CALLBACK (focus_changed));
  g_object_set_data (dialog, PUT_AWAY_KEY, NULL);
}

void
sp_dialog_close (gpointer dialog)
{
  adw_dialog_close (dialog);
}

static void
close_attempted (AdwDialog *dialog, Guard may_close)
{
  if (may_close (dialog))
    adw_dialog_force_close (dialog);
}

void
sp_dialog_guard (gpointer dialog, Guard may_close)
{
  adw_dialog_set_can_close (dialog, FALSE);
  g_signal_connect (dialog, "close-attempt", G_CALLBACK (close_attempted), may_close);
}

void
sp_dialog_put_away (gpointer dialog)
{
  g_object_set_data_full (dialog, PUT_AWAY_KEY, g_object_ref (dialog), g_object_unref);
  adw_dialog_force_close (dialog);
}

void
sp_dialog_discard (gpointer dialog)
{
  g_object_unref (g_object_steal_data (dialog, PUT_AWAY_KEY));
}

void
sp_dialogs_close_all (AdwApplicationWindow *window)
{
  g_autoptr (GListModel) dialogs = adw_application_window_get_dialogs (window);

  for (guint i = g_list_model_get_n_items (dialogs); i-- > 0;)
    {
      g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i);

      adw_dialog_force_close (dialog);
    }
}

#else

#define CLOSED_SIGNAL "unmap"
#define CONTENT_PROPERTY "content"

static void
width_changed (AdwViewSwitcherBar *bar, GParamSpec *spec, GtkWindow *dialog)
{
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  adw_view_switcher_bar_set_reveal (bar, width <= scale_with_text (dialog, NARROW_PX));
}

static void
reveal_when_narrow (gpointer dialog, AdwViewSwitcherBar *bar)
{
  sp_follow (bar, dialog, "notify::default-width", G_CALLBACK (width_changed));
}

/* A parent that has not been laid out yet sets no limit. */
static void
keep_within_parent (GtkWindow *dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int width, height;

  if (gtk_widget_get_width (parent) == 0)
    return;

  gtk_window_get_default_size (dialog, &width, &height);
  width = MIN (width, gtk_widget_get_width (parent));
  if (height < 0)
    gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                        NULL);
  gtk_window_set_default_size (dialog, width, MIN (height, gtk_widget_get_height (parent)));
}

void
sp_dialog_set_size (gpointer dialog, int width, int height)
{
  gtk_window_set_default_size (dialog, scale_with_text (dialog, width),
                               scale_with_text (dialog, height));
}

/* The About window would be as wide as the buttons of a page that it never shows. */
static void
hide_action_bar (GtkWidget *widget)
{
  if (GTK_IS_ACTION_BAR (widget))
    gtk_widget_set_visible (widget, FALSE);
}

static void
show (gpointer dialog, GtkWidget *window)
{
  g_object_set (dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);

  /* An AdwMessageDialog fits itself to its parent, and minds Escape. */
  if (ADW_IS_WINDOW (dialog) && !gtk_widget_get_realized (dialog))
    {
      close_on (dialog, "Escape|<Control>w");
      if (ADW_IS_ABOUT_WINDOW (dialog))
        visit_all (dialog, hide_action_bar);
      keep_within_parent (dialog);
      sp_window_tell_first_focus (dialog);
    }

  visit_all (dialog, ask_for_less);
  gtk_window_present (dialog);
}

void
sp_dialog_close (gpointer dialog)
{
  gtk_window_close (dialog);
}

static gboolean
close_requested (GtkWindow *dialog, Guard may_close)
{
  return !may_close (dialog);
}

void
sp_dialog_guard (gpointer dialog, Guard may_close)
{
  g_signal_connect (dialog, "close-request", G_CALLBACK (close_requested), may_close);
}

void
sp_dialog_put_away (gpointer dialog)
{
  sp_widget_close_popovers (dialog);
  gtk_widget_set_visible (dialog, FALSE);
}

void
sp_dialog_discard (gpointer dialog)
{
  gtk_window_destroy (dialog);
}

void
sp_dialogs_close_all (AdwApplicationWindow *window)
{
}

#endif

/* libadwaita would cut short the title of a group of rows. */
static void
wrap_heading (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "heading") &&
      gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_GROUP) != NULL)
    g_object_set (widget, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                  PANGO_WRAP_WORD_CHAR, NULL);
}

void
sp_dialog_present (gpointer dialog, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));

  if (!g_signal_handler_find (dialog, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, closed, NULL))
    {
      gtk_widget_activate_action (window, "dialog.shown", "b", TRUE);
      sp_follow (window, dialog, CLOSED_SIGNAL, G_CALLBACK (closed));
    }

  show (dialog, window);
  visit_all (dialog, wrap_heading);
}

static void
place_switcher (AdwViewSwitcherBar *bar)
{
  AdwHeaderBar *header = g_object_get_data (G_OBJECT (bar), HEADER_KEY);
  AdwViewStack *stack = adw_view_switcher_bar_get_stack (bar);
  GtkWidget *switcher = NULL;

  if (gtk_widget_get_visible (GTK_WIDGET (stack)) && !adw_view_switcher_bar_get_reveal (bar))
    switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", stack, "policy",
                             ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  adw_header_bar_set_title_widget (header, switcher);
}

void
sp_dialog_add_switcher (gpointer dialog, AdwHeaderBar *header, AdwViewSwitcherBar *bar)
{
  g_object_bind_property (adw_view_switcher_bar_get_stack (bar), "visible", bar, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_set_data (G_OBJECT (bar), HEADER_KEY, header);
  g_signal_connect (bar, "notify::reveal", G_CALLBACK (place_switcher), NULL);
  g_signal_connect (bar, "notify::visible", G_CALLBACK (place_switcher), NULL);
  place_switcher (bar);
  reveal_when_narrow (dialog, bar);
}

SpDialog *
sp_dialog_new (const char *title, GtkWidget *content, int width)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  SpDialog *dialog = g_object_new (SP_TYPE_DIALOG, "title", title, CONTENT_PROPERTY, box, NULL);
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *viewport =
    g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);

  gtk_widget_add_css_class (header, "flat");
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                               "vexpand", TRUE, "child", viewport, NULL));
  sp_dialog_set_size (dialog, width, -1);
  return dialog;
}

SpAlert *
sp_alert_new (const char *heading, const char *body)
{
  return g_object_new (SP_TYPE_ALERT, "heading", heading, "body", body, NULL);
}
