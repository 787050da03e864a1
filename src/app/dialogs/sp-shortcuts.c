/* The window's keyboard shortcuts. */

#include "app/dialogs/sp-shortcuts.h"

#include <glib/gi18n.h>

#include "app/board/sp-play-keys.h"

static const SpShortcut shortcuts[] = {
  { N_ ("Game") },
  { N_ ("New Game"), "game.new", { "<Control>n", "F2" } },
  { N_ ("Same Board Again"), "game.retry", { "<Control>r" } },
  { N_ ("Pause"), "game.pause", { "<Control>p", "Pause" } },
  { N_ ("Undo"), "game.undo", { "<Control>z" } },
  { N_ ("Redo"), "game.redo", { "<Control><Shift>z" } },
  { N_ ("Hint"), "game.hint", { "<Control>h" } },
  { N_ ("Show Probabilities"), "game.show-probabilities", { "<Control>b" } },
  { N_ ("Daily Board"), "game.daily", { "<Control>d" } },
  { N_ ("Watch Replay"), "game.watch", { "<Control>e" } },

  { N_ ("Replay") },
  { N_ ("Previous Move"), "game.previous-move", { "<Control>Left" } },
  { N_ ("Next Move"), "game.next-move", { "<Control>Right" } },
  { N_ ("Slower"), "game.slower", { "<Control>Down" } },
  { N_ ("Faster"), "game.faster", { "<Control>Up" } },
  { N_ ("Next Finding of the Coach"), "game.next-mark", { "<Control>m" } },
  { N_ ("Play from Here"), "game.play-from-here", { "<Control>Return" } },
  { N_ ("Back to the Game"), "win.back", { "<Alt>Left", "Escape" } },

  { N_ ("View") },
  { N_ ("Zoom In"), "game.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { N_ ("Zoom Out"), "game.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { N_ ("Zoom to Fit"), "game.zoom-fit", { "<Control>0", "<Control>KP_0" } },

  { N_ ("Files and Sharing") },
  { N_ ("Open a File"), "win.open", { "<Control>o" } },
  { N_ ("Save As"), "game.save", { "<Control>s" } },
  { N_ ("Copy Position"), "game.copy", { "<Control>c" } },
  { N_ ("Copy Share Code"), "game.share", { "<Control><Shift>c" } },
  { N_ ("Paste"), "win.paste", { "<Control>v" } },

  { N_ ("General") },
  { N_ ("Statistics"), "win.statistics", { "<Control>i" } },
  { N_ ("Preferences"), "win.preferences", { "<Control>comma" } },
  { N_ ("Keyboard Shortcuts"), "win.shortcuts", { "<Control>question" } },
  { N_ ("How to Play"), "win.help", { "F1" } },
  { N_ ("Main Menu"), "", { "F10" } }, /* GTK binds this one */
  { N_ ("Quit"), "app.quit", { "<Control>q", "<Control>w" } },
  { NULL },
};

const SpShortcut *
sp_shortcuts_list (void)
{
  return shortcuts;
}

static const char *
find_action (guint keyval, GdkModifierType modifiers)
{
  for (const SpShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    for (const char *const *text = shortcut->accelerators; *text != NULL; text++)
      {
        GdkModifierType its_modifiers;
        guint its_keyval;

        if (gtk_accelerator_parse (*text, &its_keyval, &its_modifiers) && its_keyval == keyval &&
            its_modifiers == modifiers)
          return shortcut->action;
      }

  return NULL;
}

gboolean
sp_shortcuts_is_reserved (guint keyval)
{
  return keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab ||
         gdk_keyval_name (keyval) == NULL || find_action (keyval, 0) != NULL;
}

/* GTK finds the Latin letter of a key only if a Latin layout is installed beside the active one.
 * This gets the key presses that it has left. */
static gboolean
try_as_latin (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  guint latin = sp_key_event_get_latin (gtk_event_controller_get_current_event (controller));
  const char *action = find_action (latin, state & gtk_accelerator_get_default_mod_mask ());

  return action != NULL && (state & GDK_CONTROL_MASK) &&
         gtk_widget_activate_action (gtk_event_controller_get_widget (controller), action, NULL);
}

void
sp_shortcuts_install (GtkWidget *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (const SpShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL && *shortcut->action != '\0')
      gtk_application_set_accels_for_action (application, shortcut->action, shortcut->accelerators);

  g_signal_connect (keys, "key-pressed", G_CALLBACK (try_as_latin), NULL);
  gtk_widget_add_controller (window, keys);
}
