/* Lessons' examples, generated puzzles, and the corrections of wrong answers. */

#include "solver/counting/sp-probabilities.h"
#include "solver/teaching/sp-correction.h"
#include "solver/teaching/sp-lesson.h"
#include "solver/teaching/sp-puzzle-search.h"
#include "sp-test-positions.h"

#define N_SEEDS 2

static GArray *
without_first (const GArray *cells)
{
  return g_array_append_vals (sp_ints_new (), cells->data + sizeof (int), cells->len - 1);
}

static GArray *
with (const GArray *cells, int cell)
{
  return g_array_append_val (g_array_copy ((GArray *) cells), cell);
}

static const SpStep *
get_last_step (const SpExplanation *explanation)
{
  g_assert_cmpuint (explanation->steps->len, >, 0);
  return explanation->steps->pdata[explanation->steps->len - 1];
}

/* The flags that were given and the mines of @step make a layout with the puzzle's numbers. */
static void
assert_fits (const SpPuzzle *puzzle, const SpStep *step)
{
  SpSize size = puzzle->position->size;
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));
  g_autoptr (SpLayout) layout = NULL;

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    is_mine[cell] =
      puzzle->position->cells[cell] == SP_CELL_FLAG || sp_ints_contain (step->mines, cell);

  layout = sp_layout_new (size, is_mine, SP_NO_CELL);
  g_assert_true (step->is_layout);
  g_assert_cmpint (layout->size.mines, ==, size.mines);
  g_assert_true (sp_layout_has_numbers (layout, puzzle->position));
}

/* Adds a mark that does not belong to the right answer. */
static void
check_wrong_mark (const SpPuzzle *puzzle, int cell, double risk, gboolean is_flag)
{
  const SpExplanation *solution = &puzzle->solution;
  g_autoptr (GArray) marks = with (is_flag ? solution->mines : solution->safe, cell);
  g_autoptr (SpCorrection) correction = sp_correction_new_for_marks (
    puzzle, is_flag ? solution->safe : marks, is_flag ? marks : solution->mines);
  const SpStep *last = get_last_step (&correction->explanation);

  g_assert_cmpint (is_flag ? correction->explanation.wrong_flag : correction->red_cell, ==, cell);
  g_assert_cmpint (sp_ints_contain (last->mines, cell), ==, !is_flag);
  if (risk > 0 && risk < 1)
    assert_fits (puzzle, last);
  else
    g_assert_cmpint (sp_ints_contain (last->safe, cell), ==, is_flag);
}

static void
check_marking (const SpPuzzle *puzzle)
{
  const SpExplanation *solution = &puzzle->solution;
  g_autoptr (SpProbabilities) risks = sp_probabilities_new (puzzle->position, NULL, NULL);

  g_assert_null (sp_correction_new_for_marks (puzzle, solution->safe, solution->mines));
  for (int cell = 0; cell < sp_size_get_cells (risks->size); cell++)
    if (puzzle->position->cells[cell] == SP_CELL_FLAG)
      g_assert_cmpfloat (risks->cells[cell], ==, 1);
    else if (puzzle->position->cells[cell] == SP_CELL_COVERED)
      {
        g_assert_cmpint (sp_ints_contain (solution->safe, cell), ==, risks->cells[cell] == 0);
        g_assert_cmpint (sp_ints_contain (solution->mines, cell), ==, risks->cells[cell] == 1);
        for (int is_flag = 0; is_flag <= 1; is_flag++)
          if (risks->cells[cell] != is_flag)
            check_wrong_mark (puzzle, cell, risks->cells[cell], is_flag);
      }

  if (solution->safe->len > 0)
    {
      g_autoptr (GArray) fewer = without_first (solution->safe);
      g_autoptr (SpCorrection) missed =
        sp_correction_new_for_marks (puzzle, fewer, solution->mines);

      g_assert_true (g_str_has_prefix (missed->explanation.text[SP_NAMING_XY], "You missed 1 "));
      g_assert_true (sp_ints_contain (get_last_step (&missed->explanation)->safe,
                                      sp_ints_get (solution->safe, 0)));
    }
}

static void
check_choosing (const SpPuzzle *puzzle)
{
  g_assert_cmpuint (puzzle->targets->len, >, 0);
  for (int cell = 0; cell < sp_size_get_cells (puzzle->position->size); cell++)
    if (puzzle->position->cells[cell] ==
        (puzzle->task == SP_TASK_UNFLAG ? SP_CELL_FLAG : SP_CELL_COVERED))
      {
        g_autoptr (SpCorrection) correction = sp_correction_new_for_choice (puzzle, cell);

        g_assert_cmpint (correction == NULL, ==, sp_ints_contain (puzzle->targets, cell));
        g_assert_true (correction == NULL ||
                       strpbrk (correction->explanation.text[SP_NAMING_XY], "{}") == NULL);
      }
}

static void
check (const SpPuzzle *puzzle, SpPuzzleOrder order)
{
  g_assert_nonnull (puzzle);
  g_assert_cmpint (puzzle->pattern, ==, order.pattern);
  g_assert_cmpint (puzzle->position->size.grid, ==, order.grid);
  g_assert_cmpint (puzzle->position->size.width, <=, 12);
  g_assert_cmpint (puzzle->position->size.height, <=, 9);
  g_assert_cmpint (puzzle->layout->size.mines, ==, puzzle->position->size.mines);
  g_assert_true (sp_layout_has_numbers (puzzle->layout, puzzle->position));
  (puzzle->task == SP_TASK_MARK ? check_marking : check_choosing) (puzzle);
}

static void
check_searches (SpPuzzleOrder order)
{
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      SpPuzzleOrder next = { order.pattern, SP_RATING_SPREAD / 3 * (seed + 1), seed, order.grid };
      g_autoptr (SpPuzzle) puzzle = sp_puzzle_search (next, NULL, NULL);

      check (puzzle, next);
    }
}

static void
test_pattern (gconstpointer data)
{
  SpPattern pattern = GPOINTER_TO_INT (data);
  g_autoptr (SpPuzzle) example = sp_lesson_new_example (pattern);
  SpPuzzleOrder order = sp_lesson_order_exercise (pattern, 0, 0);

  check (example, order);
  g_test_message ("%s", example->solution.text[SP_NAMING_XY]);
  check_searches (order);
  if (order.grid == SP_GRID_SQUARE && sp_patterns_with_puzzles (SP_GRID_HEX) & 1U << pattern)
    check_searches ((SpPuzzleOrder){ pattern, .grid = SP_GRID_HEX });
}

static void
test_a_harder_move_spoils_a_puzzle (void)
{
  g_autoptr (SpPuzzle) wall = sp_lesson_new_example (SP_PATTERN_1_2_1);
  g_autoptr (SpPuzzle) plain = sp_lesson_new_example (SP_PATTERN_FINISHED_NUMBER);

  g_assert_null (sp_puzzle_new (SP_PATTERN_FINISHED_NUMBER, wall->layout, wall->position));
  g_assert_null (sp_puzzle_new (SP_PATTERN_1_2_1, plain->layout, plain->position));
  g_assert_null (sp_puzzle_new (SP_PATTERN_FORCED_GUESS, wall->layout, wall->position));
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (sp_puzzle_search ((SpPuzzleOrder){ SP_PATTERN_CHAIN }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      g_autofree char *path = g_strconcat ("/puzzles/", sp_pattern_get_id (pattern), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (pattern), test_pattern);
    }

  g_test_add_func ("/puzzles/spoilt", test_a_harder_move_spoils_a_puzzle);
  g_test_add_func ("/puzzles/cancelled", test_cancelled);
  return g_test_run ();
}
