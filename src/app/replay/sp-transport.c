/* The viewer's controls. */

#include "app/replay/sp-transport.h"

#include "sp-config.h"

static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8 };
#define NORMAL_SPEED 2

struct _SpTransport
{
  GtkBox parent_instance;

  GtkButton *play_button;
  SpTimeline *timeline;
  GtkDropDown *speed;

  SpReplayCursor *cursor;
  guint tick_id; /* while it runs */
  gint64 last_frame_us;
};

G_DEFINE_FINAL_TYPE (SpTransport, sp_transport, GTK_TYPE_BOX)

static guint moved_signal;

SpTimeline *
sp_transport_get_timeline (SpTransport *self)
{
  return self->timeline;
}

void
sp_transport_set_replay_cursor (SpTransport *self, SpReplayCursor *cursor)
{
  self->cursor = cursor;
}

static const SpPlayback *
get_playback (SpTransport *self)
{
  return sp_replay_cursor_get_playback (self->cursor);
}

static void
tell_moved (SpTransport *self)
{
  sp_timeline_set_time (self->timeline, sp_replay_cursor_get_time_ms (self->cursor));
  g_signal_emit (self, moved_signal, 0);
}

gboolean
sp_transport_is_running (SpTransport *self)
{
  return self->tick_id != 0;
}

void
sp_transport_stop (SpTransport *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
  gtk_button_set_icon_name (self->play_button, "media-playback-start-symbolic");
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpTransport *self = SP_TRANSPORT (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (clock);
  double passed_ms = self->last_frame_us != 0 ? (now_us - self->last_frame_us) / 1000.0 : 0;

  self->last_frame_us = now_us;
  sp_replay_cursor_go_to_time (self->cursor,
                               sp_replay_cursor_get_time_ms (self->cursor) +
                                 passed_ms * speeds[gtk_drop_down_get_selected (self->speed)]);
  if (sp_replay_cursor_is_at_end (self->cursor))
    sp_transport_stop (self);
  tell_moved (self);
  return G_SOURCE_CONTINUE;
}

void
sp_transport_run (SpTransport *self)
{
  if (sp_replay_cursor_is_at_end (self->cursor))
    sp_replay_cursor_go_to_moment (self->cursor, 0);

  self->last_frame_us = 0;
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
  gtk_button_set_icon_name (self->play_button, "media-playback-pause-symbolic");
  tell_moved (self);
}

void
sp_transport_stop_at (SpTransport *self, guint moment)
{
  sp_transport_stop (self);
  sp_replay_cursor_go_to_moment (self->cursor, moment);
  tell_moved (self);
}

static void
scrubbed (SpTransport *self, double time_ms)
{
  if (self->cursor == NULL)
    return;

  sp_replay_cursor_go_to_time (self->cursor, time_ms);
  tell_moved (self);
}

/* The list took the focus, which belongs on the board. */
static void
speed_chosen (SpTransport *self)
{
  GtkWidget *page = gtk_widget_get_parent (GTK_WIDGET (self));

  if (page != NULL)
    gtk_widget_grab_focus (page);
}

/* Actions */

static void
toggle_running (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpTransport *self = data;

  if (self->tick_id != 0)
    sp_transport_stop (self);
  else
    sp_transport_run (self);
}

static void
previous_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_transport_stop_at (self, sp_playback_find_previous_move (get_playback (self)));
}

static void
next_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_transport_stop_at (self, sp_playback_find_next_move (get_playback (self)));
}

static void
change_speed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpTransport *self = data;
  int speed = gtk_drop_down_get_selected (self->speed);

  speed += g_str_equal (g_action_get_name (G_ACTION (action)), "faster") ? 1 : -1;
  gtk_drop_down_set_selected (self->speed, CLAMP (speed, 0, (int) G_N_ELEMENTS (speeds) - 1));
}

void
sp_transport_add_actions (SpTransport *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "pause", toggle_running }, { "previous-move", previous_move }, { "next-move", next_move },
    { "slower", change_speed },  { "faster", change_speed },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}

/* GObject */

static void
sp_transport_class_init (SpTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  moved_signal = g_signal_new ("moved", SP_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  g_type_ensure (SP_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/replay/sp-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, SpTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, SpTransport, timeline);
  gtk_widget_class_bind_template_child (widget_class, SpTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, speed_chosen);
}

static void
sp_transport_init (SpTransport *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Time runs to the right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); GTK_IS_BUTTON (button);
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_take (names, g_strdup_printf ("%g×", speeds[i]));
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->speed, NORMAL_SPEED);
}
