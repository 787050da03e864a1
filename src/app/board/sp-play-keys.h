/* The keys that play the board, which the player may change. Each is a plain key, with no Ctrl or
 * Alt, so none can clash with the window's shortcuts except by their function keys. */

#pragma once

#include <gtk/gtk.h>

#define SP_SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

typedef enum
{
  SP_KEY_OPEN,
  SP_KEY_FLAG,
  SP_KEY_UP,
  SP_KEY_DOWN,
  SP_KEY_LEFT,
  SP_KEY_RIGHT,
  SP_KEY_ROW_START,
  SP_KEY_ROW_END,
  SP_KEY_PAGE_UP,
  SP_KEY_PAGE_DOWN,
  SP_KEY_UNFINISHED,
  SP_KEY_NEIGHBOURS,
  SP_KEY_STATUS,

  /* These are the game's, and no other board's. The levels are in the order of SpPreset. */
  SP_KEY_NEW_GAME,
  SP_KEY_BEGINNER,
  SP_KEY_INTERMEDIATE,
  SP_KEY_EXPERT,
  SP_N_PLAY_KEYS,
} SpPlayKey;

/* Translated. */
const char *sp_play_key_get_title (SpPlayKey key);

/* The settings key that holds its list of key names. */
const char *sp_play_key_get_setting (SpPlayKey key);

/* Adds @keyval to the keys for @key, or takes it away if it is there. */
void sp_play_key_toggle (SpPlayKey key, guint keyval);

/* What @keyval does, or SP_N_PLAY_KEYS. */
SpPlayKey sp_play_key_find (guint keyval);

/* The same for the key that @controller has just got, which does nothing with Ctrl or Alt. */
SpPlayKey sp_play_key_find_current (GtkEventController *controller);

/* The key of @event in one spelling: lower case, the keypad as the main keys, and under a
 * non-Latin layout the letter that the same key has on a Latin one. */
guint sp_key_event_get_latin (GdkEvent *event);
