/* A finger as a button. */

#include "core/sp-touch.h"

#include <math.h>

/* No more than the distance at which GTK starts to scroll. */
#define SLOP_PX 8

void
sp_touch_begin (SpTouch *touch, guint32 time_ms)
{
  touch->steady = TRUE;
  touch->since_ms = time_ms;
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
sp_touch_end (SpTouch *touch, guint32 time_ms, gboolean on_number, SpEventKind click[2])
{
  gboolean clicks = touch->steady;

  click[0] = on_number ? SP_EVENT_SHIFT_PRESS : SP_EVENT_LEFT_PRESS;
  click[1] = SP_EVENT_LEFT_RELEASE;
  if (!on_number && time_ms - touch->since_ms >= SP_TOUCH_HOLD_MS)
    {
      click[0] = SP_EVENT_RIGHT_PRESS;
      click[1] = SP_EVENT_RIGHT_RELEASE;
    }

  touch->steady = FALSE;
  return clicks;
}
