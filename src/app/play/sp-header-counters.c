/* The mine counter, the face and the clock. The figures are inscriptions, whose size does not
 * follow their text, so that a flag or a second never lays out the window again. */

#include "app/play/sp-header-counters.h"

#include <string.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-settings.h"
#include "sp-config.h"

struct _SpHeaderCounters
{
  GtkBox parent_instance;

  GtkInscription *mines;
  GtkInscription *time;
  GtkButton *face;
  GtkWidget *mines_box;
  GtkWidget *time_box;

  SpSession *session;
  guint mines_id;
};

G_DEFINE_FINAL_TYPE (SpHeaderCounters, sp_header_counters, GTK_TYPE_BOX)

static void
set_text (GtkInscription *inscription, const char *text, guint min_chars)
{
  gtk_inscription_set_text (inscription, text);
  gtk_inscription_set_min_chars (inscription, MAX (strlen (text), min_chars));
}

static const char *
get_face (SpSession *session)
{
  SpState state = sp_game_get_state (sp_session_get_game (session));

  if (sp_state_is_over (state))
    return state == SP_STATE_WON ? "sp-face-won" : "sp-face-lost";

  return sp_session_get_switch (session, SP_SWITCH_PAUSED) ? "sp-face-paused" : "sp-face-playing";
}

static void
update_mines (SpHeaderCounters *self)
{
  SpSession *session = self->session;
  const SpGame *game = sp_session_get_game (session);
  int mines = sp_game_get_position (game)->size.mines;
  int left = sp_game_get_state (game) == SP_STATE_WON ? 0 : mines - sp_game_get_n_flags (game);
  g_autofree char *text = g_strdup_printf ("%d", left);

  g_clear_handle_id (&self->mines_id, g_source_remove);
  set_text (self->mines, text, MAX (g_snprintf (NULL, 0, "%d", mines), 3));
  if (g_strcmp0 (get_face (session), gtk_button_get_icon_name (self->face)) != 0)
    gtk_button_set_icon_name (self->face, get_face (session));
  sp_widget_set_css_class (self->mines_box, "cheat",
                           sp_session_get_switch (session, SP_SWITCH_SHOW_MINES));
  sp_widget_set_css_class (self->time_box, "cheat",
                           sp_session_get_switch (session, SP_SWITCH_CLOCK_STOPPED));
}

/* Repainting the header with the board would make a click's frame cover all that lies between
 * them. So the counter waits until that frame is out. */
static void
queue_mines (SpHeaderCounters *self)
{
  if (self->mines_id == 0)
    self->mines_id = g_idle_add_once ((GSourceOnceFunc) update_mines, self);
}

static void
update_time (SpHeaderCounters *self)
{
  g_autofree char *text = sp_figures_format_clock (sp_session_get_time_ms (self->session));

  set_text (self->time, text, strlen ("00:00"));
}

void
sp_header_counters_follow (SpHeaderCounters *self, SpSession *session)
{
  self->session = g_object_ref (session);
  sp_follow (self, session, "started", G_CALLBACK (update_mines));
  sp_follow (self, session, "changed", G_CALLBACK (queue_mines));
  sp_follow (self, session, "ticked", G_CALLBACK (update_time));
}

static void
sp_header_counters_dispose (GObject *object)
{
  SpHeaderCounters *self = SP_HEADER_COUNTERS (object);

  g_clear_handle_id (&self->mines_id, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sp_header_counters_parent_class)->dispose (object);
}

static void
sp_header_counters_class_init (SpHeaderCountersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_header_counters_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/play/sp-header-counters.ui");
  gtk_widget_class_bind_template_child (widget_class, SpHeaderCounters, mines);
  gtk_widget_class_bind_template_child (widget_class, SpHeaderCounters, time);
  gtk_widget_class_bind_template_child (widget_class, SpHeaderCounters, face);
  gtk_widget_class_bind_template_child (widget_class, SpHeaderCounters, mines_box);
  gtk_widget_class_bind_template_child (widget_class, SpHeaderCounters, time_box);
}

static void
sp_header_counters_init (SpHeaderCounters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (sp_settings_get (), "show-clock", self->time, "visible", G_SETTINGS_BIND_GET);
}
