/* How to make each move. Where the keyboard has no key for one, the tip is the mouse's. */

#include "app/model/sp-tips.h"

#include <glib/gi18n.h>

static gboolean
taps (const SpTipContext *context)
{
  return context->device == SP_DEVICE_TOUCHSCREEN || context->device == SP_DEVICE_PEN;
}

static const char *
how_to_open (const SpTipContext *context)
{
  return taps (context) ? _ ("Tap a cell to open it.") : _ ("Click a cell to open it.");
}

/* Touchpads differ in how they make a right click, so their tips do without one. */
static const char *
how_to_flag (const SpTipContext *context)
{
  if (taps (context))
    return _ ("Press and hold a mine to flag it.");
  if (context->device == SP_DEVICE_TOUCHPAD)
    return context->long_press_flags ? _ ("Click and hold a mine to flag it.")
                                     : _ ("Hold Ctrl and click a mine to flag it.");

  return context->long_press_flags ? _ ("Right-click a mine, or click and hold it, to flag it.")
                                   : _ ("Right-click a mine to flag it.");
}

static const char *
how_to_chord (const SpTipContext *context)
{
  gboolean left_chords =
    context->rules.controls == SP_CONTROLS_CAREFUL || context->rules.left_chords;

  if (context->device == SP_DEVICE_TOUCHSCREEN || (taps (context) && left_chords))
    return _ ("When a number has all its flags, tap it to open the rest.");
  if (left_chords)
    return _ ("When a number has all its flags, click it to open the rest.");
  if (context->device == SP_DEVICE_TOUCHPAD || context->device == SP_DEVICE_PEN)
    return _ ("When a number has all its flags, hold Shift and click it to open the rest.");

  return _ ("When a number has all its flags, press both buttons on it to open the rest.");
}

static const char *
what_flag_mode_does (const SpTipContext *context)
{
  if (taps (context))
    return _ ("In Flag Mode a tap flags, and a long press opens.");
  if (context->device == SP_DEVICE_KEYBOARD)
    return _ ("In Flag Mode a click or a tap flags, and the keys work as always.");
  if (context->device == SP_DEVICE_MOUSE)
    return _ ("In Flag Mode a click flags, and a right click opens.");

  return context->long_press_flags ? _ ("In Flag Mode a click flags, and a long press opens.")
                                   : _ ("In Flag Mode a click flags, and a click with Ctrl opens.");
}

static const char *
how_to_resume (const SpTipContext *context)
{
  return taps (context) ? _ ("Tap the board to go on.") : _ ("Click the board to go on.");
}

static const char *
how_to_mark (const SpTipContext *context)
{
  return taps (context) ? _ ("Tap a safe cell to mark it.") : _ ("Click a safe cell to mark it.");
}

/* Returns NULL if no key does it. */
static char *
dup_for_keys (SpTip tip, const SpTipContext *context)
{
  const char *key = tip == SP_TIP_FLAG ? context->flag_key : context->open_key;

  if (key == NULL)
    return NULL;

  switch (tip)
    {
    case SP_TIP_OPEN:
      /* Translators: %s is the name of a key. */
      return g_strdup_printf (_ ("Move to a cell and press %s to open it."), key);
    case SP_TIP_FLAG:
      /* Translators: %s is the name of a key. */
      return g_strdup_printf (_ ("Press %s on a mine to flag it."), key);
    case SP_TIP_CHORD:
      return g_strdup_printf (
        /* Translators: %s is the name of a key. */
        _ ("When a number has all its flags, press %s on it to open the rest."), key);
    case SP_TIP_RESUME:
      /* Translators: %s is the name of a key. */
      return g_strdup_printf (_ ("Press %s to go on."), key);
    case SP_TIP_MARK:
      /* Translators: %s is the name of a key. */
      return g_strdup_printf (_ ("Press %s on a safe cell to mark it."), key);
    default:
      return NULL;
    }
}

char *
sp_tips_dup (SpTip tip, const SpTipContext *context)
{
  static const char *(*const for_pointer[]) (const SpTipContext *context) = {
    [SP_TIP_OPEN] = how_to_open,     [SP_TIP_FLAG] = how_to_flag,
    [SP_TIP_CHORD] = how_to_chord,   [SP_TIP_FLAG_MODE] = what_flag_mode_does,
    [SP_TIP_RESUME] = how_to_resume, [SP_TIP_MARK] = how_to_mark,
  };
  char *text = context->device == SP_DEVICE_KEYBOARD ? dup_for_keys (tip, context) : NULL;

  return text != NULL ? text : g_strdup (for_pointer[tip](context));
}
