/* A finger as a button: turns a touch into the press and release that the pointer machine takes.
 *
 * Nothing happens until the finger lifts, so a pan makes no move however slowly it begins. */

#pragma once

#include "core/sp-event.h"

#define SP_TOUCH_HOLD_MS 300

/* A plain value: all zero is "no finger down". */
typedef struct
{
  gboolean steady; /* the finger has stayed where it landed */
  guint32 since_ms;
} SpTouch;

/* Times are those of the events, which may wrap around. */
void sp_touch_begin (SpTouch *touch, guint32 time_ms);

/* The finger is (@dx, @dy) logical pixels from where it landed. */
void sp_touch_move (SpTouch *touch, double dx, double dy);

/* Something else, such as a scroll or a pinch, has taken the finger. */
void sp_touch_cancel (SpTouch *touch);

/* The finger lifts. Returns whether that is a click, and then stores its press and its release in
 * @click: a tap opens, a long press flags, and either chords if it is @on_number. */
gboolean sp_touch_end (SpTouch *touch, guint32 time_ms, gboolean on_number, SpEventKind click[2]);
