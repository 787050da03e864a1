/* Positions for the solver's tests and benchmarks, and a slow referee that shares no code with it.
 */

#pragma once

#include "solver/proving/sp-hint.h"
#include "sp-test-support.h"

/* A uniform layout with @open_percent of its safe cells open, and @flag_percent of the other cells
 * flagged, rightly or not. */
SpPosition *sp_test_position_new_scattered (SpSize size, int open_percent, int flag_percent,
                                            SpRandom *random);

/* The same, from @layout. */
SpPosition *sp_test_position_new_showing (const SpLayout *layout, int open_percent,
                                          int flag_percent, SpRandom *random);

/* A uniform layout with a number on every second row and column: one wide component. */
SpPosition *sp_test_position_new_lattice (SpSize size, SpRandom *random);

/* On a board of at most 31 cells, a set of them has a bit for each. These give the neighbours of
 * each cell, and a new array of guint32 with the mines of every layout, in ascending order. */
void sp_test_mask_neighbours (SpSize size, guint32 *masks);
GArray *sp_test_list_layouts (SpSize size);

/* The position in the .mine file at @path. */
SpPosition *sp_test_position_load (const char *path);

/* Lists the layouts of a small @position one by one, and stores in @risks the share with a mine in
 * each cell. Returns FALSE if there is none. */
gboolean sp_test_count_risks (const SpPosition *position, double *risks);

/* Asserts that the numbers of @explanation, with the mine count if it says so, prove its safe cells
 * and its mines, and that its texts are whole. */
void sp_test_assert_explanation (const SpPosition *position, const SpExplanation *explanation);

/* The picture of @position, with 'o' for a ring, '+' for a safe cell, 'x' for a mine and '.' for
 * a dot. */
char *sp_test_explanation_draw (const SpPosition *position, const SpExplanation *explanation);

/* A game on @layout with no event yet, under the default rules. */
SpGame *sp_test_game_new_on (SpLayout *layout);

void sp_test_game_click (SpGame *game, SpEventKind kind, int cell);

/* Makes the move of a @hint that has a proof, and returns a cell of it. */
int sp_test_game_follow_hint (SpGame *game, const SpHint *hint);

/* The mean number of mines around a mine. */
double sp_test_layout_get_clumping (const SpLayout *layout);

gboolean sp_test_cells_contain (const GArray *cells, int cell);
