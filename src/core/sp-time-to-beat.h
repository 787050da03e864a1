/* A friend's time on a board, which makes a game on that board a challenge. */

#pragma once

#include <glib.h>

#define SP_MAX_FRIEND_CHARS 24

/* Times to beat are told, and compared, in tenths of a second. */
#define SP_TIME_TO_BEAT_UNIT_MS 100

/* A plain value. All zero is no challenge. */
typedef struct
{
  guint32 time_ms;
  char name[4 * SP_MAX_FRIEND_CHARS + 1]; /* UTF-8; empty if the friend is not named */
} SpTimeToBeat;

/* Rounds @time_ms down to the unit; if that leaves nothing, or it is out of range, there is no
 * challenge. @name may be NULL, or any bytes: what is kept of it is one short line that is safe to
 * show amid other words. */
SpTimeToBeat sp_time_to_beat_make (gint64 time_ms, const char *name);
