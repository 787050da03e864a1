/* The tips, for each device. */

#include "app/model/sp-tips.h"
#include "sp-test-support.h"

#define CLASSIC .rules.controls = SP_CONTROLS_CLASSIC

typedef struct
{
  const char *name;
  SpTip tip;
  SpTipContext context;
  const char *words;
} TipCase;

static const TipCase cases[] = {
  { "open/mouse", SP_TIP_OPEN, { SP_DEVICE_MOUSE }, "Click a cell" },
  { "open/pen", SP_TIP_OPEN, { SP_DEVICE_PEN }, "Tap a cell" },
  { "open/keys", SP_TIP_OPEN, { SP_DEVICE_KEYBOARD, .open_key = "X" }, "press X to" },
  { "flag/mouse", SP_TIP_FLAG, { SP_DEVICE_MOUSE }, "Right-click a mine to" },
  { "flag/long-press", SP_TIP_FLAG, { .long_press_flags = TRUE }, "click and hold" },
  { "flag/touchpad", SP_TIP_FLAG, { SP_DEVICE_TOUCHPAD }, "Hold Ctrl" },
  { "flag/finger", SP_TIP_FLAG, { SP_DEVICE_TOUCHSCREEN }, "Press and hold" },
  { "flag/keys", SP_TIP_FLAG, { SP_DEVICE_KEYBOARD, .flag_key = "G" }, "Press G on" },
  { "flag/no-key", SP_TIP_FLAG, { SP_DEVICE_KEYBOARD, .open_key = "X" }, "Right-click" },
  { "chord/careful", SP_TIP_CHORD, { SP_DEVICE_MOUSE }, "flags, click it" },
  { "chord/classic", SP_TIP_CHORD, { CLASSIC }, "both buttons" },
  { "chord/left", SP_TIP_CHORD, { CLASSIC, .rules.left_chords = TRUE }, "flags, click it" },
  { "chord/classic-touchpad", SP_TIP_CHORD, { SP_DEVICE_TOUCHPAD, CLASSIC }, "Shift" },
  { "chord/classic-pen", SP_TIP_CHORD, { SP_DEVICE_PEN, CLASSIC }, "Shift" },
  { "chord/classic-finger", SP_TIP_CHORD, { SP_DEVICE_TOUCHSCREEN, CLASSIC }, "tap it" },
  { "flag-mode/finger", SP_TIP_FLAG_MODE, { SP_DEVICE_TOUCHSCREEN }, "long press opens" },
  { "flag-mode/keys", SP_TIP_FLAG_MODE, { SP_DEVICE_KEYBOARD, .open_key = "X" }, "always" },
  { "resume/finger", SP_TIP_RESUME, { SP_DEVICE_TOUCHSCREEN }, "Tap the board" },
  { "resume/keys", SP_TIP_RESUME, { SP_DEVICE_KEYBOARD, .open_key = "X" }, "Press X to go" },
};

static void
test_tip (gconstpointer data)
{
  const TipCase *c = data;
  g_autofree char *text = sp_tips_dup (c->tip, &c->context);

  g_assert_nonnull (strstr (text, c->words));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/tips/", cases, test_tip);
  return g_test_run ();
}
