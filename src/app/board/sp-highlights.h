/* What is drawn over a cell to show where the player is, in a game or in a proof. All is in device
 * pixels, of which there are @scale to a logical one. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-proof-signs.h"
#include "picture/sp-tile-set.h"
#include "picture/sp-viewport.h"

/* The keyboard's outline, around @cell and its copies. */
void sp_highlight_cursor (GtkSnapshot *snapshot, const SpViewport *viewport, int cell);

/* A faint light under the pointer. */
void sp_highlight_hover (GtkSnapshot *snapshot, const SpViewport *viewport, int cell);

/* A wash of @colour over the columns and rows in @places. */
GskRenderNode *sp_highlight_tint_new (const SpViewport *viewport, SpRectangle places,
                                      GdkRGBA colour);

/* The tile that a long press is about to leave, lifted off the board. Under a finger it would not
 * be seen, so it then floats beside the cell, within the view. */
void sp_highlight_long_press (GtkSnapshot *snapshot, const SpViewport *viewport, int cell,
                              SpTileSet *tiles, SpLook look, gboolean by_finger);

/* The number of the step of @sign, or the letter of its group, if it has either. */
void sp_highlight_sign (GtkSnapshot *snapshot, SpRectangle box, double scale, GtkWidget *widget,
                        const SpSign *sign);
