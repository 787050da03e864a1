/* Fingers as buttons: turns a touch into the press and release that the pointer machine takes.
 *
 * Nothing happens until the finger lifts, so a pan makes no move however slowly it begins. */

#pragma once

#include "core/sp-event.h"

#define SP_TOUCH_HOLD_MS 300

/* A plain value: all zero is "no finger down". */
typedef struct
{
  int n_fingers;
  gboolean steady; /* one finger, which has stayed where it landed */
  gint64 since_us;
} SpTouch;

void sp_touch_begin (SpTouch *touch, gint64 now_us);

/* A finger is (@dx, @dy) logical pixels from where it landed. */
void sp_touch_move (SpTouch *touch, double dx, double dy);

/* Something else, such as a scroll, has taken the fingers. */
void sp_touch_cancel (SpTouch *touch);

/* A finger lifts. Returns whether that is a click, and then stores its press and its release in
 * @click: a tap opens, a long press flags, and either chords if it is @on_number. */
gboolean sp_touch_end (SpTouch *touch, gint64 now_us, gboolean on_number, SpEventKind click[2]);
