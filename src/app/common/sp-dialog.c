/* Dialogs, on old and new libadwaita. */

#include "app/common/sp-dialog.h"

#include "app/common/sp-widgets.h"

#define PUT_AWAY_KEY "sp-dialog-put-away"

#define USUAL_LINE_PX 21

typedef gboolean (*Guard) (gpointer dialog);

static int
scale_with_text (gpointer dialog, int length)
{
  return length < 0 ? -1
                    : MAX (length, length * sp_widget_get_line_height (dialog) / USUAL_LINE_PX);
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

void
sp_dialog_set_size (gpointer dialog, int width, int height)
{
  g_object_set (dialog, "content-width", scale_with_text (dialog, width), "content-height",
                scale_with_text (dialog, height), NULL);
}

static void
show (gpointer dialog, GtkWidget *window)
{
  adw_dialog_present (dialog, window);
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
  AdwDialog *dialog;

  while ((dialog = adw_application_window_get_visible_dialog (window)) != NULL)
    adw_dialog_force_close (dialog);
}

#else

#define CLOSED_SIGNAL "unmap"
#define CONTENT_PROPERTY "content"

void
sp_dialog_set_size (gpointer dialog, int width, int height)
{
  gtk_window_set_default_size (dialog, scale_with_text (dialog, width),
                               scale_with_text (dialog, height));
}

/* A window that has not been laid out yet sets no limit. */
static void
keep_within (GtkWidget *dialog, GtkWidget *window)
{
  int width, height;

  if (gtk_widget_get_width (window) == 0)
    return;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  width = MIN (width, gtk_widget_get_width (window));
  if (height < 0 && width > 0)
    gtk_widget_measure (adw_window_get_content (ADW_WINDOW (dialog)), GTK_ORIENTATION_VERTICAL,
                        width, NULL, &height, NULL, NULL);
  gtk_window_set_default_size (GTK_WINDOW (dialog), width,
                               MIN (height, gtk_widget_get_height (window)));
}

static void
show (gpointer dialog, GtkWidget *window)
{
  /* An AdwMessageDialog fits itself to its parent, and minds Escape. */
  if (ADW_IS_WINDOW (dialog) && !gtk_widget_get_realized (dialog))
    {
      GtkEventController *keys = gtk_shortcut_controller_new ();

      gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                          gtk_named_action_new ("window.close")));
      gtk_widget_add_controller (dialog, keys);
      keep_within (dialog, window);
    }

  g_object_set (dialog, "transient-for", window, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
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
