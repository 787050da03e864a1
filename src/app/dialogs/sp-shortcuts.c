/* The window's keyboard shortcuts. */

#include "app/dialogs/sp-shortcuts.h"

#include <glib/gi18n.h>

#include "app/board/sp-play-keys.h"

#define SHORTCUTS_KEY "sp-shortcuts"
#define LATIN_KEY "sp-shortcuts-latin"

static const SpShortcut shortcuts[] = {
  { N_ ("Game") },
  { N_ ("New Game"), "game.new", { "<Control>n" } },
  { N_ ("Same Board Again"), "game.retry", { "<Control>r" } },
  { N_ ("Pause"), "game.pause", { "<Control>p", "Pause" } },
  { N_ ("Undo"), "game.undo", { "<Control>z" } },
  { N_ ("Redo"), "game.redo", { "<Control><Shift>z" } },
  { N_ ("Flag Mode"), "game.flag-mode", { "<Control>f" } },
  { N_ ("Hint"), "game.hint", { "<Control>h" } },
  { N_ ("Show Why"), "game.show-why", { "<Control>y" } },
  { N_ ("Previous Step of a Proof"), "game.previous-step", { "<Control>Page_Up" } },
  { N_ ("Next Step of a Proof"), "game.next-step", { "<Control>Page_Down" } },
  { N_ ("Close a Hint, or Go Back"), "game.escape", { "Escape" } },
  { N_ ("Show Probabilities"), "game.show-probabilities", { "<Control>b" } },
  { N_ ("Daily Board"), "game.daily", { "<Control>d" } },
  { N_ ("Calendar of Past Days"), "game.calendar", { "<Control><Shift>d" } },
  { N_ ("Watch Replay"), "game.watch", { "<Control>e" } },

  { N_ ("Learn") },
  { N_ ("Lessons"), "win.learn", { "<Control>l" } },
  { N_ ("Puzzles"), "win.practice", { "<Control><Shift>l" } },
  { N_ ("Check, or Go On"), "game.proceed", { "<Control>Return" } },
  { N_ ("Pencil"), "game.pencil", { "<Control>g" } },

  { N_ ("Replay") },
  { N_ ("Previous Move"), "game.previous-move", { "<Control>Left" } },
  { N_ ("Next Move"), "game.next-move", { "<Control>Right" } },
  { N_ ("Slower"), "game.slower", { "<Control>Down" } },
  { N_ ("Faster"), "game.faster", { "<Control>Up" } },
  { N_ ("Next Finding of the Coach"), "game.next-mark", { "<Control>m" } },
  { N_ ("Play from Here"), "game.play-from-here", { "<Control>Return" } },
  { N_ ("Race, or Stop Racing"), "game.race", { "<Control><Shift>r" } },
  { N_ ("Back to the Game"), "win.back", { "<Alt>Left" } },

  { N_ ("View") },
  { N_ ("Show or Hide the Panel"), "game.toggle-panel", { "F9" } },
  { N_ ("Move Between Board and Panel"), "game.switch-focus", { "F6" } },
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

/* Menus show the last that is added for an action. */
static void
add_shortcut (GtkShortcutController *controller, const SpShortcut *shortcut)
{
  for (guint i = g_strv_length ((char **) shortcut->accelerators); i-- > 0;)
    gtk_shortcut_controller_add_shortcut (
      controller, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcut->accelerators[i]),
                                    gtk_named_action_new (shortcut->action)));
}

static void
add_controller (GtkWidget *window, const char *key, GtkEventController *controller)
{
  g_object_set_data (G_OBJECT (window), key, controller);
  gtk_widget_add_controller (window, controller);
}

/* The application's accelerators would not do: they may act behind a dialog that is in the window,
 * and GTK 4.8 crashes when those of a menu are taken away. */
void
sp_shortcuts_install (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  GtkEventController *latin = gtk_event_controller_key_new ();

  add_controller (window, SHORTCUTS_KEY, controller);
  for (const SpShortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL && *shortcut->action != '\0')
      add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);

  g_signal_connect (latin, "key-pressed", G_CALLBACK (try_as_latin), NULL);
  add_controller (window, LATIN_KEY, latin);
  sp_shortcuts_suspend (window, FALSE);
}

void
sp_shortcuts_suspend (GtkWidget *window, gboolean suspended)
{
  gtk_event_controller_set_propagation_phase (g_object_get_data (G_OBJECT (window), SHORTCUTS_KEY),
                                              suspended ? GTK_PHASE_NONE : GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (g_object_get_data (G_OBJECT (window), LATIN_KEY),
                                              suspended ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
}
