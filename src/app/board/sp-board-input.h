/* The ways to play a board. Each adds event controllers, which live as long as the board. */

#pragma once

#include "app/board/sp-board.h"

/* Buttons and motion. Ctrl+drag pans; Ctrl+click, and a long press if wanted, are right clicks. */
void sp_board_add_mouse (SpBoard *board);

/* The wheel: it scrolls, and with Ctrl it zooms. */
void sp_board_add_wheel (SpBoard *board);

/* Taps, long presses and pinches. */
void sp_board_add_touch (SpBoard *board);

/* The play keys. The status key activates the action "game.read-status". */
void sp_board_add_keys (SpBoard *board);
