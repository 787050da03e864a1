/* Boards for tests, drawn as pictures: rows joined by '/', as in "*../.../..o". The id
 * of a grid may follow, after a space. */

#pragma once

#include "core/sp-game.h"

/* '*' is a mine, 'o' the start cell and '.' any other safe cell. */
SpLayout *sp_test_layout_new (const char *picture);

/* The characters are those of sp_cell_to_char(). */
SpPosition *sp_test_position_new (const char *picture, int mines);
char *sp_test_position_draw (const SpPosition *position);

/* The neighbours of @cell, found with none of the game's code. The tests' models know nothing else
 * of a grid. Returns how many there are. */
int sp_test_list_neighbours (SpSize size, int cell, int neighbours[8]);

/* @size on @grid, grown as far as a wrapping board must be. */
SpSize sp_test_size_on (SpSize size, SpGrid grid);

/* A game with no event yet, on the layout in @picture. */
SpGame *sp_test_game_new (const char *picture, SpRules rules);

/* Plays moves such as "o0,0 f2,1 c1,1 u r m" (open, flag, chord, undo, redo, switch question
 * marks), 100 ms apart. */
void sp_test_game_play (SpGame *game, const char *moves);

/* A board, and moves after which 0,0 and 1,0 are a sealed 50/50 while the flagged 1,4 is safe. */
#define SP_TEST_POCKET "*./../../../.."
#define SP_TEST_POCKET_MOVES "f1,4 o0,3"

/* The path of @name in the reference data. Without it, skips the test and returns NULL. */
char *sp_test_find_shared (const char *name);

/* Adds a test for each row of the array @cases, whose @name follows @prefix. */
#define SP_TEST_ADD_CASES(prefix, cases, func)                                                     \
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)                                                 \
    {                                                                                              \
      g_autofree char *path = g_strconcat (prefix, (cases)[i].name, NULL);                         \
      g_test_add_data_func (path, &(cases)[i], func);                                              \
    }

/* Adds a test for each grid, whose id follows @prefix. It gets the grid in its pointer. */
void sp_test_add_grids (const char *prefix, GTestDataFunc func);

/* Removes @folder with all that is in it. */
void sp_test_remove_folder (const char *folder);

/* As g_test_run(), with an empty home folder. G_TEST_OPTION_ISOLATE_DIRS would do that too, but
 * leaks in GLib 2.74. Nothing may have asked GLib for the user's folders before. */
int sp_test_run_at_home (void);
