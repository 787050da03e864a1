/* The keys that start the next game. */

#include "app/play/sp-restart-keys.h"

#include "app/board/sp-play-keys.h"
#include "app/model/sp-settings.h"

static gboolean
key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
             SpPage *page)
{
  SpPlayKey key = sp_play_key_find_current (controller);
  SpStart start = { SP_START_NEW };

  if (key < SP_KEY_NEW_GAME || key == SP_N_PLAY_KEYS)
    return GDK_EVENT_PROPAGATE;

  if (key != SP_KEY_NEW_GAME)
    start.size = sp_settings_get_preset_size (key - SP_KEY_BEGINNER);
  g_signal_emit_by_name (page, "play", &start);
  return GDK_EVENT_STOP;
}

static gboolean
board_key_pressed (GtkEventController *controller, guint keyval, guint keycode,
                   GdkModifierType state, SpRestart *restart)
{
  return keyval == GDK_KEY_space && !(state & SP_SHORTCUT_MODIFIERS) && sp_restart_nudge (restart);
}

void
sp_restart_keys_add (SpPage *page, SpRestart *restart)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *board_keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed), page);
  gtk_widget_add_controller (GTK_WIDGET (page), keys);

  /* It comes before the board's own keys, to which Space is a click. */
  gtk_event_controller_set_propagation_phase (board_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (board_keys, "key-pressed", G_CALLBACK (board_key_pressed), restart, 0);
  gtk_widget_add_controller (GTK_WIDGET (sp_page_layout_get_board (SP_PAGE_LAYOUT (page))),
                             board_keys);
}
