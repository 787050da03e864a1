/* Where a board lies in its view: the zoom and the scroll. Everything is in whole device pixels,
 * which is what keeps tiles sharp and seamless at any display scale. */

#pragma once

#include "core/sp-size.h"

#define SP_MOST_TILE_SIZE 128 /* in logical pixels */

typedef struct
{
  int length; /* of the view */
  int offset; /* of the board's edge from the view's */
} SpAxis;

/* A plain value. Only read its fields. */
typedef struct
{
  SpSize size;
  double scale; /* device pixels to a logical one */
  SpAxis across;
  SpAxis down;
  int tile_px;
  int fixed_size;       /* of a fitted tile, in logical pixels; 0 if it follows the view's */
  gboolean fitted;      /* not zoomed */
  gboolean shows_whole; /* zoomed out by sp_viewport_fit() */
} SpViewport;

#define SP_VIEWPORT_INIT                                                                           \
  ((SpViewport){ .size = { 1, 1 }, .scale = 1, .tile_px = 1, .fitted = TRUE })

/* Starts again, fitted and at the top left, if @size has other sides. */
void sp_viewport_set_board (SpViewport *viewport, SpSize size);
void sp_viewport_set_view (SpViewport *viewport, int width, int height, double scale);

/* Sets the fixed size, and gives up any zoom. */
void sp_viewport_fix (SpViewport *viewport, int fixed_size);

/* Keeps the point (@x, @y) of the view over the same spot of the board. */
void sp_viewport_zoom (SpViewport *viewport, int tile_px, double x, double y);

/* Shows the whole board. If that takes tiles too small to play on, the next call returns to the
 * size that a board starts with. */
void sp_viewport_fit (SpViewport *viewport);

/* The tile size that is @n_steps larger than the present one, or smaller if that is negative. */
int sp_viewport_step_zoom (const SpViewport *viewport, int n_steps);

void sp_viewport_scroll_to (SpViewport *viewport, int offset_x, int offset_y);

/* Scrolls so that the point (@x, @y) of the board, counted in cells, is in the middle. */
void sp_viewport_centre (SpViewport *viewport, double x, double y);

/* Scrolls as little as it takes to show @cell with its neighbours, or centres it if it is far. */
void sp_viewport_reveal (SpViewport *viewport, int cell);

/* The same for as much of the columns and rows in @cells as the view can hold. */
void sp_viewport_reveal_area (SpViewport *viewport, SpRectangle cells);

/* The space kept around the board. */
int sp_viewport_get_margin (const SpViewport *viewport);

/* The height of a view as wide as @viewport's in which the fitted board has no room to spare. */
int sp_viewport_get_snug_height (const SpViewport *viewport);

/* The least view, in logical pixels, that holds the board at its fixed size. */
void sp_viewport_get_fixed_view (const SpViewport *viewport, int *width, int *height);

gboolean sp_viewport_overflows (const SpViewport *viewport);

/* Whether the middle of @cell is in view. */
gboolean sp_viewport_shows (const SpViewport *viewport, int cell);

/* The pixels of @cell in the view. */
SpRectangle sp_viewport_get_cell_box (const SpViewport *viewport, int cell);

/* The columns and rows that are in view, wholly or in part. */
SpRectangle sp_viewport_get_visible (const SpViewport *viewport);

/* The point (@x, @y) of the view on the board, at @cell_px units to a cell. A point outside the
 * view is off the board, whatever has scrolled to there. */
void sp_viewport_locate (const SpViewport *viewport, double x, double y, int cell_px, int *board_x,
                         int *board_y);
