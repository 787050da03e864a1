/* The board in words, for a screen reader. Rows and columns count from one. Each function returns
 * a new translated string, and tells only what the scene shows. */

#pragma once

#include "picture/sp-scene.h"

/* "Row 3, column 5, covered" */
char *sp_narrate_cell (SpScene *scene, int cell);

/* The neighbours of @cell, clockwise from the one above. */
char *sp_narrate_neighbours (SpScene *scene, int cell);

/* What @move has just done to the board. */
char *sp_narrate_move (SpScene *scene, const SpMove *move);

/* The state of the game, the mines and cells left, and the time. */
char *sp_narrate_status (SpScene *scene, guint32 time_ms);

/* The step of the explanation on show. The first comes after the title and what leads up to it. */
char *sp_narrate_step (SpScene *scene);
