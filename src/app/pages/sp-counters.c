/* The mine counter and the clock. They are inscriptions, whose size does not follow their text,
 * so that a flag or a second never lays out the window again. */

#include "app/pages/sp-counters.h"

#include <string.h>

#include "app/model/sp-duration.h"
#include "app/model/sp-settings.h"
#include "app/sp-widgets.h"
#include "sp-config.h"

struct _SpCounters
{
  GtkBox parent_instance;

  GtkInscription *mines;
  GtkInscription *time;
  GtkWidget *mines_box;
  GtkWidget *time_box;
};

G_DEFINE_FINAL_TYPE (SpCounters, sp_counters, GTK_TYPE_BOX)

static void
set_text (GtkInscription *inscription, const char *text, guint min_chars)
{
  gtk_inscription_set_text (inscription, text);
  gtk_inscription_set_min_chars (inscription, MAX (strlen (text), min_chars));
}

static void
update_mines (SpCounters *self, SpSession *session)
{
  const SpGame *game = sp_session_get_game (session);
  int mines = sp_game_get_position (game)->size.mines;
  int left = sp_game_get_state (game) == SP_STATE_WON ? 0 : mines - sp_game_get_n_flags (game);
  g_autofree char *text = g_strdup_printf ("%d", left);

  set_text (self->mines, text, MAX (g_snprintf (NULL, 0, "%d", mines), 3));
  sp_widget_set_css_class (self->mines_box, "cheat",
                           sp_session_get_switch (session, SP_SWITCH_SHOW_MINES));
  sp_widget_set_css_class (self->time_box, "cheat",
                           sp_session_get_switch (session, SP_SWITCH_CLOCK_STOPPED));
}

static void
update_time (SpCounters *self, SpSession *session)
{
  g_autofree char *text = sp_duration_format_clock (sp_session_get_time_ms (session));

  set_text (self->time, text, strlen ("00:00"));
}

void
sp_counters_follow (SpCounters *self, SpSession *session)
{
  sp_follow (self, session, "changed", G_CALLBACK (update_mines));
  sp_follow (self, session, "ticked", G_CALLBACK (update_time));
}

static void
sp_counters_class_init (SpCountersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/pages/sp-counters.ui");
  gtk_widget_class_bind_template_child (widget_class, SpCounters, mines);
  gtk_widget_class_bind_template_child (widget_class, SpCounters, time);
  gtk_widget_class_bind_template_child (widget_class, SpCounters, mines_box);
  gtk_widget_class_bind_template_child (widget_class, SpCounters, time_box);
}

static void
sp_counters_init (SpCounters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (sp_settings_get (), "show-clock", self->time_box, "visible",
                   G_SETTINGS_BIND_GET);
}
