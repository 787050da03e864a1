/* How one cell is drawn: a ground, a symbol on it, and an overlay on both. */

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
  SP_SYMBOL_NONE,
  SP_SYMBOL_FLAG = 9,
  SP_SYMBOL_QUESTION,
  SP_SYMBOL_MINE,
  SP_SYMBOL_HIT_MINE,
  SP_SYMBOL_WRONG_FLAG,
  SP_SYMBOL_SMILEY,
  SP_SYMBOL_START,
  SP_N_SYMBOLS,
} SpSymbol;

/* Those of a square. A hexagon has six, in the order of sp_tiling_list_sides(). */
typedef enum
{
  SP_SIDE_TOP = 1 << 0,
  SP_SIDE_RIGHT = 1 << 1,
  SP_SIDE_BOTTOM = 1 << 2,
  SP_SIDE_LEFT = 1 << 3,
  SP_ALL_SIDES = 63,
} SpSides;

/* A sign, by which a hint or a proof points at a cell, or else a percentage. */
typedef enum
{
  SP_OVERLAY_NONE,
  SP_OVERLAY_BECAUSE, /* a number of the proof */
  SP_OVERLAY_UNMET,   /* one that cannot be met */
  SP_OVERLAY_INVOLVED,
  SP_OVERLAY_SAFE, /* a scene shows it on a flag by crossing that out */
  SP_OVERLAY_MINE,
  SP_OVERLAY_SUPPOSED_SAFE,
  SP_OVERLAY_SUPPOSED_MINE,
  SP_OVERLAY_START, /* the cell to start on, under another symbol */
  SP_OVERLAY_AREA,  /* where to look; in a look, plus the SpSides on which the area ends */
  SP_OVERLAY_PERCENT = SP_OVERLAY_AREA + SP_ALL_SIDES + 1, /* plus the chance of a mine, to 100 */
  SP_OVERLAY_ESTIMATE = SP_OVERLAY_PERCENT + 101,          /* plus an estimate of it, in steps */
} SpOverlay;

/* Small enough to index a table of pictures. */
typedef guint16 SpLook;

#define SP_LOOK_FAINT (1 << 7) /* the symbol, or else the overlay, is dimmed */
#define SP_N_LOOKS (1 << 16)

#define SP_PERCENT_PER_STEP 5

G_STATIC_ASSERT ((SP_OVERLAY_ESTIMATE + 100 / SP_PERCENT_PER_STEP) << 8 < SP_N_LOOKS);

static inline SpLook
sp_look (SpGround ground, SpSymbol symbol)
{
  return ground << 4 | symbol;
}

static inline SpLook
sp_look_with_overlay (SpLook look, SpOverlay overlay)
{
  return look | overlay << 8;
}

static inline SpSymbol
sp_look_get_symbol (SpLook look)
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

static inline gboolean
sp_overlay_is_area (SpOverlay overlay)
{
  return overlay >= SP_OVERLAY_AREA && overlay < SP_OVERLAY_PERCENT;
}

/* Of an overlay from SP_OVERLAY_PERCENT on. An estimate is never a certainty. */
static inline int
sp_overlay_get_percent (SpOverlay overlay)
{
  int estimate = ((int) overlay - SP_OVERLAY_ESTIMATE) * SP_PERCENT_PER_STEP;

  return overlay < SP_OVERLAY_ESTIMATE ? (int) overlay - SP_OVERLAY_PERCENT
                                       : CLAMP (estimate, 1, 99);
}
