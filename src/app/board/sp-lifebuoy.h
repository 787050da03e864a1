/* The sign of a rescue in Fair and Strict: a lifebuoy lies around each cell of the guess for a
 * moment, whatever the next move is. With the system's animations off, it shows without fading. */

#pragma once

#include "app/board/sp-animation.h"
#include "core/sp-game.h"
#include "picture/sp-viewport.h"

/* Its owner sets the widget of the animation, and stops that before it goes. */
typedef struct
{
  SpAnimation animation;
  int cells[8];
  guint n_cells;
} SpLifebuoy;

/* Does nothing unless @move is a rescue. */
void sp_lifebuoy_follow_move (SpLifebuoy *lifebuoy, const SpMove *move, SpSize size);

/* Draws in device pixels from the top left of the view. */
void sp_lifebuoy_snapshot (const SpLifebuoy *lifebuoy, GtkSnapshot *snapshot,
                           const SpViewport *viewport);
