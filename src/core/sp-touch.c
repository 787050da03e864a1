/* Fingers as buttons. */

#include "core/sp-touch.h"

#include <math.h>

/* No more than the distance at which GTK starts to scroll. */
#define SLOP_PX 8

void
sp_touch_begin (SpTouch *touch, gint64 now_us)
{
  touch->steady = touch->n_fingers++ == 0;
  touch->since_us = now_us;
}

void
sp_touch_move (SpTouch *touch, double dx, double dy)
{
  if (hypot (dx, dy) > SLOP_PX)
    touch->steady = FALSE;
}

void
sp_touch_cancel (SpTouch *touch)
{
  touch->steady = FALSE;
}

gboolean
sp_touch_end (SpTouch *touch, gint64 now_us, gboolean on_number, SpEventKind click[2])
{
  gboolean clicks = touch->steady;

  click[0] = on_number ? SP_EVENT_SHIFT_PRESS : SP_EVENT_LEFT_PRESS;
  click[1] = SP_EVENT_LEFT_RELEASE;
  if (!on_number && now_us - touch->since_us >= SP_TOUCH_HOLD_MS * G_TIME_SPAN_MILLISECOND)
    {
      click[0] = SP_EVENT_RIGHT_PRESS;
      click[1] = SP_EVENT_RIGHT_RELEASE;
    }

  touch->n_fingers = MAX (touch->n_fingers - 1, 0);
  touch->steady = FALSE;
  return clicks;
}
