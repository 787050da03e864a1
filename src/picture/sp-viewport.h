/* Where a board lies in its view: the zoom and the scroll. Everything is in whole device pixels,
 * which is what keeps tiles sharp and seamless at any display scale.
 *
 * The board is a "window" on the endless grid, with as many columns and rows as it has. A wrapping
 * one has a faint copy of the far side all around it, and rolls: panning moves its window. */

#pragma once

#include "picture/sp-tiling.h"

#define SP_MOST_TILE_SIZE 128 /* in logical pixels */

typedef struct
{
  int length; /* of the view */
  int offset; /* of the tiling's origin from the view's edge */
  int first;  /* the window's first column or row */
  int slack;  /* how much further it was panned, on the way to a whole cell */
} SpAxis;

/* A plain value. Only read its fields. */
typedef struct
{
  SpSize size;
  double scale; /* device pixels to a logical one */
  SpAxis across;
  SpAxis down;
  int tile_px;          /* a tile's width */
  int fixed_size;       /* of a fitted tile, in logical pixels; 0 if it follows the view's */
  gboolean fitted;      /* not zoomed */
  gboolean shows_whole; /* zoomed out by sp_viewport_fit() */
} SpViewport;

#define SP_VIEWPORT_INIT                                                                           \
  ((SpViewport){ .size = { 1, 1 }, .scale = 1, .tile_px = 1, .fitted = TRUE })

/* Starts again, fitted and at the top left, if @size has other sides or another grid. */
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

/* Pans as near to these offsets as it can. A wrapping board has no end, and where it fits the view
 * it rolls by whole cells. */
void sp_viewport_scroll_to (SpViewport *viewport, int offset_x, int offset_y);

/* Scrolls so that the point (@x, @y) of the board, counted in cells, is in the middle. This
 * and the next two leave a board that fits as it is. */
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
gboolean sp_viewport_can_pan (const SpViewport *viewport);

SpTiling sp_viewport_get_tiling (const SpViewport *viewport);

/* The columns and rows of the window; those with the copies around it; and the pixels of the
 * tiling around those. */
SpRectangle sp_viewport_get_window (const SpViewport *viewport);
SpRectangle sp_viewport_get_drawn (const SpViewport *viewport);
SpRectangle sp_viewport_get_bounds (const SpViewport *viewport);

/* The pixels of the tiling that are in view. */
SpRectangle sp_viewport_get_view (const SpViewport *viewport);

/* The place of @cell in the window. */
SpPlace sp_viewport_get_place (const SpViewport *viewport, int cell);

#define SP_MAX_COPIES 4

/* Lists that place and those of its copies, in reading order, and returns how many there are. */
int sp_viewport_list_places (const SpViewport *viewport, int cell, SpPlace places[SP_MAX_COPIES]);

/* Whether the middle of @cell is in view. */
gboolean sp_viewport_shows (const SpViewport *viewport, int cell);

/* Whether any part of @cell or of a copy is. */
gboolean sp_viewport_shows_part (const SpViewport *viewport, int cell);

/* The pixels of the view around the tile at @place, around that of @cell, and the square in the
 * middle of that. */
SpRectangle sp_viewport_get_box (const SpViewport *viewport, SpPlace place);
SpRectangle sp_viewport_get_cell_box (const SpViewport *viewport, int cell);
SpRectangle sp_viewport_get_cell_face (const SpViewport *viewport, int cell);

/* The columns and rows of the window that are in view, wholly or in part. */
SpRectangle sp_viewport_get_visible (const SpViewport *viewport);

/* The point (@x, @y) of the view as a pointer event has it, at @cell_px units to a cell. A point
 * outside the view is off the board, whatever has scrolled to there. */
void sp_viewport_locate (const SpViewport *viewport, double x, double y, int cell_px, int *board_x,
                         int *board_y);

/* The way back: the point of the view for a @column and a @row, with their fractions. */
SpPoint sp_viewport_get_point (const SpViewport *viewport, double column, double row);

/* Whether the short way between two such points leads over the edge of a wrapping board. */
gboolean sp_viewport_is_leap (const SpViewport *viewport, SpPoint from, SpPoint to);
