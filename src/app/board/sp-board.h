/* The board widget: draws a scene, scrolls and zooms, and keeps the keyboard cursor. The ways to
 * play it are added from outside (sp-board-input.h).
 *
 * Signals:
 *
 *   void input (SpBoard *board, const SpEvent *event)
 *     The player clicked by key, or did something with the pointer. @event has no time, and
 *     pointer events have SP_DEFAULT_CELL_PX units to a cell.
 *
 *   void view-changed (SpBoard *board)
 *     The viewport has scrolled or zoomed.
 *
 *   void scrolled (SpBoard *board)
 *     The scrolled window around the board has moved it, in a pan or in the glide after one. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-atlas.h"
#include "picture/sp-viewport.h"

#define SP_TYPE_BOARD (sp_board_get_type ())
G_DECLARE_FINAL_TYPE (SpBoard, sp_board, SP, BOARD, GtkDrawingArea)

/* The board's own scene, for its owner to fill before it is drawn. */
SpScene *sp_board_get_scene (SpBoard *self);
SpAtlas *sp_board_get_atlas (SpBoard *self);

const SpViewport *sp_board_get_viewport (SpBoard *self);

/* Takes a copy of the board's viewport that has been scrolled or zoomed. */
void sp_board_set_viewport (SpBoard *self, const SpViewport *viewport);

/* Zooms by @n_steps about the point (@x, @y) of the widget. */
void sp_board_zoom (SpBoard *self, int n_steps, double x, double y);

/* A pointer event of @kind at the point (@x, @y) of the widget, and the cell it is on. */
SpEvent sp_board_locate (SpBoard *self, SpEventKind kind, double x, double y, int *cell);

void sp_board_send (SpBoard *self, SpEvent event);

/* The pointer has moved to the point (@x, @y) of the widget, or has left it. On reaching another
 * cell it takes over from the keyboard. */
void sp_board_point_at (SpBoard *self, double x, double y);
void sp_board_point_away (SpBoard *self);

/* The cell under the pointer, if that was used after the keyboard; otherwise SP_NO_CELL. */
int sp_board_get_hovered (SpBoard *self);

/* Shows what a long press on @cell is about to do, until it is called with SP_NO_CELL. */
void sp_board_show_long_press (SpBoard *self, int cell, gboolean by_finger);

/* For a win on show that has turned out to be a record. */
void sp_board_celebrate_record (SpBoard *self);

/* The cursor is hidden until the first key. */
int sp_board_get_cursor (SpBoard *self);
gboolean sp_board_get_cursor_visible (SpBoard *self);

/* For the keyboard: moves the cursor, shows it, scrolls to it and speaks its cell. */
void sp_board_move_cursor (SpBoard *self, int cell);

/* Moves the cursor quietly, and hides it unless it is to be @visible. */
void sp_board_place_cursor (SpBoard *self, int cell, gboolean visible);

/* Has a screen reader speak @text. */
void sp_board_say (SpBoard *self, const char *text);
