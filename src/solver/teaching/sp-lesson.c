/* The lessons' words and boards. */

#include "solver/teaching/sp-lesson.h"

#include <glib/gi18n.h>
#include <string.h>

#include "solver/teaching/sp-fitting-layout.h"

#define LEVELS_BETWEEN_EXERCISES 100

/* clang-format off */
static const struct
{
  const char *rows; /* of digits, H and F, joined by slashes */
  int mines;
  const char *text;
} lessons[SP_N_PATTERNS] = {
  [SP_PATTERN_NUMBERS] = {
    "001FHH/0012HF/0001FH/0001HH", 3,
    N_ ("Mines hide under some of the covered cells. You win by opening all the others. An open "
        "cell shows how many mines touch it, corners included, and a blank touches none. Here, "
        "flags show where the mines are.") },
  [SP_PATTERN_FULL_NUMBER] = {
    "HHH200/HHH200/HH3200/HHH100", 6,
    N_ ("In a game the mines are hidden, and the numbers lead you to them. If a 1 touches only "
        "one covered cell, that cell is its mine. The same goes for a 2 with two cells, and a 3 "
        "with three.") },
  [SP_PATTERN_FLAGS] = {
    "00000/11100/FF111/HHHHH/HHHHH", 4,
    N_ ("A flag is your own note that a cell is a mine. It keeps you from opening the cell, but "
        "the game never checks it. So flag only what you have proven, and look again if a number "
        "has too many flags.") },
  [SP_PATTERN_FINISHED_NUMBER] = {
    "001HH/002FH/002FH/0011H", 3,
    N_ ("Once you know all the mines of a number, it is finished: the other cells around it are "
        "safe. Find mines, finish numbers, open cells, and begin again. Most of every game is "
        "just that.") },
  [SP_PATTERN_CHORDS] = {
    "00000/11100/HF111/HHHHH/HHHHH", 4,
    N_ ("A finished number can open all its safe cells in one move, called a chord. The chord "
        "trusts your flags: if one of them is wrong, it opens a mine.") },
  [SP_PATTERN_1_1] = {
    "HHHHHH/HHHHHH/112HHH/001HHH", 6,
    N_ ("When no single number helps, compare two. The 1 at the edge has its mine in one of two "
        "cells. The next 1 touches both of them, so that is its mine too, and its third cell is "
        "safe.") },
  [SP_PATTERN_1_1_PLUS] = {
    "HHHHH/HHHHH/HHH11/HHH10/HHH10", 5,
    N_ ("The 1-1 works around a corner too. If all the cells of one 1 also touch another 1, both "
        "share that mine. The other cells of the second 1 are safe, however many it has.") },
  [SP_PATTERN_1_2] = {
    "HHHHHHHH/HHHHHHHH/HH2123HH/HH1001HH", 8,
    N_ ("Along a wall, a 1 and a 2 share two cells. The 1 allows only one mine there, so the 2 "
        "needs its far cell for the other. That uses up the 1, whose far cell is safe.") },
  [SP_PATTERN_1_2_PLUS] = {
    "HHHHH/HHH41/HHH20/HHH10", 5,
    N_ ("The 1-2 works with any two numbers. Subtract the smaller from the larger. If the larger "
        "has just that many cells to itself, they are all mines, and the smaller one’s own cells "
        "are safe.") },
  [SP_PATTERN_1_2_1] = {
    "HHHHH/HHHHH/11211/00000", 4,
    N_ ("A 1-2-1 along a wall is a 1-2 from each side. The mines lie in front of the two 1s, and "
        "the cell in front of the 2 is safe. Learn to see it at a glance.") },
  [SP_PATTERN_1_2_2_1] = {
    "HHHH/HHHH/1221/0000", 4,
    N_ ("A 1-2-2-1 along a wall is a 1-2 from each end. The mines lie in front of the two 2s, and"
        " the cells in front of the 1s are safe.") },
  [SP_PATTERN_TWO_NUMBERS] = {
    "HHHHH/HHHHH/22HHH/HHHHH/HHHHH", 7,
    N_ ("The 1-1 works with any two equal numbers. If all the cells of one also touch the other, "
        "they hold the mines of both, and the other’s own cells are safe.") },
  [SP_PATTERN_HIDDEN_1_1] = {
    "HHHHH/2FF21/12210/00000", 4,
    N_ ("What counts is how many mines a number still needs. A 2 beside one known mine works like"
        " a 1, and so does a 3 beside two. Subtract the flags, and a 1-1 may appear.") },
  [SP_PATTERN_HIDDEN_1_2] = {
    "HHHHHH/F32FF2/111221/000000", 6,
    N_ ("Subtract the known mines from each number. A 3 and a 2 with one flag each are really a 2"
        " and a 1: a 1-2 in disguise.") },
  [SP_PATTERN_HIDDEN_1_2_1] = {
    "HH1000/HH2000/HH2100/HHF100", 4,
    N_ ("A 1-2-1 can hide as a 1-2-2, a 2-3-2 or a 3-4-1. Subtract the known mines along the "
        "wall, and read it again.") },
  [SP_PATTERN_HOLE] = {
    "HHHHHHH/HHH1HHH/HH212HH/HH101HH", 6,
    N_ ("A 1 in front of a gap has its mine on one side of the gap or the other. The 1 inside the"
        " gap touches both sides, so the whole row behind it is safe.") },
  [SP_PATTERN_TRIANGLE] = {
    "HHHHH/11HHH/H2HHH/HHHHH", 5,
    N_ ("Where a wall bends around a point, two numbers can share three cells. Compare them as "
        "always: first find how many mines the shared cells must hold, and then what is left for "
        "the rest.") },
  [SP_PATTERN_1_3_1] = {
    "HHHHHHH/HHHHHHH/HH312HH/HH101HH/HH212HH/HHHHHHH", 9,
    N_ ("A 3 on a corner can get only one mine from the 1 on each side. Its third mine must be in"
        " the corner. Both 1s are then used up, so their far cells are safe.") },
  [SP_PATTERN_2_2_2] = {
    "HHHHHHH/HHHHHHH/HH224HH/HH202HH/HH424HH/HHHHHHH", 13,
    N_ ("Each outer 2 must put at least one mine beside the 2 on the corner. That makes two, so "
        "the corner cell is safe. Each outer 2 then needs its far cell for its second mine.") },
  [SP_PATTERN_2_BETWEEN_1S] = {
    "HHHHHH/H3HHHH/HH212H/HH101H/HH212H/HHHHHH", 9,
    N_ ("Suppose every cell of a 2 touches one 1 or another. Neither 1 allows more than one mine,"
        " so the 2 must give one to each. All the other cells of both 1s are safe.") },
  [SP_PATTERN_THREE_NUMBERS] = {
    "01HHH/12HHH/HHHHH/HHHHH", 4,
    N_ ("When no two numbers help, set one number against two of its neighbours. Add up what "
        "those two must put in its cells, or the most that they allow, and see what is left.") },
  [SP_PATTERN_CHAIN] = {
    "HHHHHH/HHH221/H22H10/H11H10", 5,
    N_ ("What one number allows or needs passes to the next, and can travel through four numbers "
        "or more. The easy way to follow it is to try a mine at one end, and see what breaks at "
        "the other.") },
  [SP_PATTERN_WHAT_IF] = {
    "001HHH/012HHH/02F321/02FH1H", 5,
    N_ ("When nothing else helps, suppose that a cell is a mine, or that it is safe, and follow "
        "the numbers. If one of them can no longer be met, the opposite is true. The pencil keeps"
        " track for you.") },
  [SP_PATTERN_LAST_MINES] = {
    "0001H/0013H/002FF/003FH/002FH", 5,
    N_ ("Near the end, the count of mines left is one more number, and it touches every cell. If "
        "the numbers already need all the mines that are left, all other cells are safe.") },
  [SP_PATTERN_GROUPS] = {
    "HH3F10/HHF210/HH3200/12F211/0112F1", 6,
    N_ ("Pick numbers that share no cell, and add up the mines that they need. If that makes all "
        "the mines left, every cell outside those groups is safe.") },
  [SP_PATTERN_FORCED_GUESS] = {
    "HHHHHHH/HH212HH/HH101HH/HH212HH/HHHHHHH", 7,
    N_ ("Sometimes nothing can be proven, and you must guess. Make sure first: try single "
        "numbers, then pairs, then the mine count. A cell is undecided if the numbers fit both "
        "with a mine there and without.") },
  [SP_PATTERN_SAFEST_CELL] = {
    "0012HH/001FHH/0023HH/001FHH", 6,
    N_ ("Not all guesses are equal. One mine in two cells is a risk of a half, and one in five "
        "only a fifth. Where numbers overlap, prefer a cell whose mine would force many more, and"
        " compare it with the cells that touch no number. Between cells that are about as safe, "
        "take the one whose number will tell you most.") },
  [SP_PATTERN_FIFTY_FIFTY] = {
    "HHHHH/HHHHH/F22FF/1113H/0001H", 7,
    N_ ("Two cells may share one mine and be walled in, so that no new number can ever tell them "
        "apart. Waiting will not help. Guess at once, and save the time that the rest of the "
        "board would take.") },
  [SP_PATTERN_HEXAGONS] = {
    "F101HH/201FHH/F222HH/2FFHHH/HHHHHH", 7,
    N_ ("A hexagon touches six cells: two beside it, two above and two below. Each shares a whole "
        "side with it, so there are no corners to remember. All else is as on squares.") },
  [SP_PATTERN_WRAPPING] = {
    "224FHF/203FH2/102FHF/223HH2/2FFHH2", 8,
    N_ ("This board has no edge. Its left side touches its right side, and its top touches its "
        "bottom. The faint cells around it are copies of the far side, and you can click them. "
        "Scroll to roll any cell into the middle.") },
  [SP_PATTERN_WRAPPING_HEXAGONS] = {
    "103FHH/11FHHF/202HHF/01FHH1", 6,
    N_ ("Hexagons can wrap too, and then every cell has six neighbours. For a number at the side, "
        "some of those are among the faint copies.") },
};
/* clang-format on */

const char *
sp_lesson_get_text (SpPattern pattern)
{
  return _ (lessons[pattern].text);
}

SpPuzzle *
sp_lesson_new_example (SpPattern pattern)
{
  g_auto (GStrv) rows = g_strsplit (lessons[pattern].rows, "/", -1);
  SpSize size = { (int) strlen (rows[0]), (int) g_strv_length (rows), lessons[pattern].mines,
                  sp_pattern_get_grid (pattern) };
  g_autoptr (SpPosition) position = sp_position_new (size);
  g_autoptr (SpLayout) layout = NULL;

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    {
      char drawn = rows[cell / size.width][cell % size.width];

      if (drawn != 'H')
        position->cells[cell] = drawn == 'F' ? SP_CELL_FLAG : drawn - '0';
    }

  layout = sp_fitting_layout_new (position);
  return sp_puzzle_new (sp_lesson_order_exercise (pattern, 0, 0).pattern, layout, position);
}

SpPuzzleOrder
sp_lesson_order_exercise (SpPattern pattern, int index, guint64 seed)
{
  SpPuzzleOrder order = { pattern, index * LEVELS_BETWEEN_EXERCISES, seed,
                          sp_pattern_get_grid (pattern) };

  /* To tell a forced guess is a skill only among positions that are none. */
  if (pattern == SP_PATTERN_FORCED_GUESS && index == 1)
    order.pattern = SP_PATTERN_1_1;
  if (sp_pattern_get_chapter (pattern) == SP_CHAPTER_GRIDS)
    order.pattern = SP_PATTERN_FINISHED_NUMBER;

  return order;
}
