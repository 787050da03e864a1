/* The keys that play the board. */

#include "app/board/sp-play-keys.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/model/sp-settings.h"

static const struct
{
  const char *setting;
  const char *title;
} play_keys[] = {
  [SP_KEY_OPEN] = { "key-open", NC_ ("play key", "Open or Chord") },
  [SP_KEY_FLAG] = { "key-flag", NC_ ("play key", "Flag") },
  [SP_KEY_UP] = { "key-up", NC_ ("play key", "Up") },
  [SP_KEY_DOWN] = { "key-down", NC_ ("play key", "Down") },
  [SP_KEY_LEFT] = { "key-left", NC_ ("play key", "Left") },
  [SP_KEY_RIGHT] = { "key-right", NC_ ("play key", "Right") },
  [SP_KEY_ROW_START] = { "key-row-start", NC_ ("play key", "Start of Row") },
  [SP_KEY_ROW_END] = { "key-row-end", NC_ ("play key", "End of Row") },
  [SP_KEY_PAGE_UP] = { "key-page-up", NC_ ("play key", "Page Up") },
  [SP_KEY_PAGE_DOWN] = { "key-page-down", NC_ ("play key", "Page Down") },
  [SP_KEY_UNFINISHED] = { "key-unfinished", NC_ ("play key", "Next Unfinished Number") },
  [SP_KEY_NEIGHBOURS] = { "key-neighbours", NC_ ("play key", "Read Out Neighbours") },
  [SP_KEY_STATUS] = { "key-status", NC_ ("play key", "Read Out Status") },
  [SP_KEY_NEW_GAME] = { "key-new-game", NC_ ("play key", "New Game") },
  [SP_KEY_BEGINNER] = { "key-beginner", NC_ ("play key", "Beginner") },
  [SP_KEY_INTERMEDIATE] = { "key-intermediate", NC_ ("play key", "Intermediate") },
  [SP_KEY_EXPERT] = { "key-expert", NC_ ("play key", "Expert") },
};

const char *
sp_play_key_get_title (SpPlayKey key)
{
  return g_dpgettext2 (NULL, "play key", play_keys[key].title);
}

const char *
sp_play_key_get_setting (SpPlayKey key)
{
  return play_keys[key].setting;
}

void
sp_play_key_toggle (SpPlayKey key, guint keyval)
{
  g_auto (GStrv) old = g_settings_get_strv (sp_settings_get (), play_keys[key].setting);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (char **name = old; *name != NULL; name++)
    if (gdk_keyval_from_name (*name) != keyval)
      g_ptr_array_add (names, *name);
  if (names->len == g_strv_length (old))
    g_ptr_array_add (names, (gpointer) gdk_keyval_name (keyval));

  g_ptr_array_add (names, NULL);
  g_settings_set_strv (sp_settings_get (), play_keys[key].setting,
                       (const char *const *) names->pdata);
}

SpPlayKey
sp_play_key_find (guint keyval)
{
  for (SpPlayKey key = 0; key < SP_N_PLAY_KEYS; key++)
    {
      g_auto (GStrv) names = g_settings_get_strv (sp_settings_get (), play_keys[key].setting);

      for (char **name = names; *name != NULL; name++)
        if (gdk_keyval_from_name (*name) == keyval)
          return key;
    }

  return SP_N_PLAY_KEYS;
}

SpPlayKey
sp_play_key_find_current (GtkEventController *controller)
{
  if (gtk_event_controller_get_current_event_state (controller) & SP_SHORTCUT_MODIFIERS)
    return SP_N_PLAY_KEYS;

  return sp_play_key_find (
    sp_key_event_get_latin (gtk_event_controller_get_current_event (controller)));
}

/* The letter of a key on a US keyboard, or 0. X11 and Wayland number keys alike on Linux. */
static guint
get_us_letter (guint keycode)
{
  static const struct
  {
    guint first_keycode;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'" }, { 52, "zxcvbnm,./" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return rows[i].letters[keycode - rows[i].first_keycode];

  return 0;
}

static gboolean
is_foreign_letter (guint keyval)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

guint
sp_key_event_get_latin (GdkEvent *event)
{
  guint keyval = gdk_key_event_get_keyval (event);
  guint us_letter = get_us_letter (gdk_key_event_get_keycode (event));

  if (keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    return GDK_KEY_Return;
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;

  return us_letter != 0 && is_foreign_letter (keyval) ? us_letter : gdk_keyval_to_lower (keyval);
}
