/* How one cell is drawn: a ground, a sign on it, and an overlay on both. */

#pragma once

#include <glib.h>

typedef enum
{
  SP_GROUND_COVERED,
  SP_GROUND_PRESSED,
  SP_GROUND_OPEN,
  SP_GROUND_MISSED, /* uncovered by a loss, not by the player */
  SP_GROUND_HIT,
  SP_GROUND_CROWDED, /* a number with too many flags around it */
  SP_N_GROUNDS,
} SpGround;

/* 1 to 8 are the digits. */
typedef enum
{
  SP_SIGN_NONE,
  SP_SIGN_FLAG = 9,
  SP_SIGN_QUESTION,
  SP_SIGN_MINE,
  SP_SIGN_HIT_MINE,
  SP_SIGN_WRONG_FLAG,
  SP_SIGN_SMILEY,
  SP_SIGN_START,
  SP_N_SIGNS,
} SpSign;

typedef enum
{
  SP_OVERLAY_NONE,
  SP_OVERLAY_AREA, /* where to look */
  SP_OVERLAY_BECAUSE,
  SP_OVERLAY_INVOLVED,
  SP_OVERLAY_SAFE,
  SP_OVERLAY_MINE,
  SP_OVERLAY_PERCENT, /* plus the chance of a mine, from 0 to 100 */
} SpOverlay;

/* Small enough to index a table of pictures. */
typedef guint16 SpLook;

#define SP_LOOK_FAINT (1 << 7) /* the sign, or else the percentage, is dimmed */
#define SP_N_LOOKS (1 << 15)

static inline SpLook
sp_look (SpGround ground, SpSign sign)
{
  return ground << 4 | sign;
}

static inline SpLook
sp_look_with_overlay (SpLook look, SpOverlay overlay)
{
  return look | overlay << 8;
}

static inline SpSign
sp_look_get_sign (SpLook look)
{
  return look & 15;
}

static inline SpGround
sp_look_get_ground (SpLook look)
{
  return look >> 4 & 7;
}

static inline SpOverlay
sp_look_get_overlay (SpLook look)
{
  return look >> 8;
}
