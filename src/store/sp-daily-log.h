/* The first try at each daily board. Later tries, and deleting games, never change it. */

#pragma once

#include "core/sp-game.h"

typedef struct
{
  SpState state;     /* of the first try; SP_STATE_READY while it is unused */
  guint32 time_ms;   /* once it is over */
  gboolean assisted; /* likewise */
  int streak;        /* days in a row won unassisted, up to this day or, if it is still open, the
                        day before */
} SpDailyStatus;
