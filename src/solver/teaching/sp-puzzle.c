/* Tells whether a position makes a puzzle, and solves and rates it. */

#include "solver/teaching/sp-puzzle.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "solver/playing/sp-guess.h"
#include "solver/playing/sp-toss.h"
#include "solver/proving/sp-proof.h"
#include "solver/teaching/sp-fitting-layout.h"

#define MOST_STEPS 12
#define MOST_ANSWERS 10

/* What a rating gains, beyond that of the pattern. */
#define PER_STEP 15
#define STEPS_OF_A_WHAT_IF 6 /* for which its pattern's rating already allows */
#define PER_FURTHER_REASON 40
#define PER_IDLE_NUMBER 20 /* one that the eye must pass over */

/* So that luck seldom finds a target, and judgement can. */
#define COVERED_CELLS_PER_TARGET 4
#define CLEARLY_SAFER 0.08

static double
get_risk (const SpRisks *risks, int cell)
{
  return sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, cell));
}

static int
count_cells (const SpPuzzle *puzzle)
{
  return sp_size_get_cells (puzzle->position->size);
}

static gboolean
is_covered (const SpPuzzle *puzzle, int cell)
{
  return sp_cell_is_covered (puzzle->position->cells[cell]);
}

static guint
count_covered (const SpPuzzle *puzzle)
{
  guint n = 0;

  for (int cell = 0; cell < count_cells (puzzle); cell++)
    n += is_covered (puzzle, cell);

  return n;
}

static gboolean
has_few_targets (const SpPuzzle *puzzle)
{
  return puzzle->targets->len > 0 &&
         puzzle->targets->len * COVERED_CELLS_PER_TARGET <= count_covered (puzzle);
}

/* The numbers that have a covered neighbour, and no part in the solution. */
static int
count_idle_numbers (const SpPuzzle *puzzle)
{
  const GPtrArray *steps = puzzle->solution.steps;
  int n = 0;

  for (int cell = 0; cell < count_cells (puzzle); cell++)
    {
      gboolean is_idle = sp_cell_is_number (puzzle->position->cells[cell]) &&
                         sp_position_look_around (puzzle->position, cell).n_covered > 0;

      for (guint i = 0; is_idle && i < steps->len; i++)
        is_idle = !sp_ints_contain (((const SpStep *) steps->pdata[i])->numbers, cell);
      n += is_idle;
    }

  return n;
}

static void
rate (SpPuzzle *puzzle, int n_further_steps, int n_further_reasons)
{
  int extra = n_further_steps * PER_STEP + n_further_reasons * PER_FURTHER_REASON +
              count_idle_numbers (puzzle) * PER_IDLE_NUMBER;

  puzzle->rating = sp_pattern_get_rating (puzzle->pattern) + MIN (extra, SP_RATING_SPREAD);
}

/* Proofs */

/* Whether a number of @step and a cell that it decides lie on opposite sides of the board. */
static gboolean
crosses_an_edge (const SpStep *step, SpSize size)
{
  const GArray *decided = step->safe->len > 0 ? step->safe : step->mines;

  for (guint i = 0; i < step->numbers->len * decided->len; i++)
    {
      SpPlace from = sp_size_get_place (size, sp_ints_get (step->numbers, i / decided->len));
      SpPlace to = sp_size_get_place (size, sp_ints_get (decided, i % decided->len));

      if (ABS (to.x - from.x) == size.width - 1 || ABS (to.y - from.y) == size.height - 1)
        return TRUE;
    }

  return FALSE;
}

static gboolean
pose_proof (SpPuzzle *puzzle, SpRisks *risks)
{
  SpExplanation *solution = &puzzle->solution;
  SpPatterns taught = SP_PATTERN_BIT (puzzle->pattern + 1) - 1;
  gboolean is_long = sp_pattern_get_chapter (puzzle->pattern) == SP_CHAPTER_LONG_REASONING;
  guint n_certain = 0, n_safe = 0;
  int n_further;

  for (int cell = 0; cell < count_cells (puzzle); cell++)
    if (is_covered (puzzle, cell))
      {
        n_certain += sp_risk_is_certain (get_risk (risks, cell));
        n_safe += get_risk (risks, cell) == 0;
      }

  /* But for the lesson on just that, a mine that leads to nothing is no way on. */
  if ((n_safe == 0) != (puzzle->pattern == SP_PATTERN_FULL_NUMBER) || n_certain > MOST_ANSWERS ||
      n_certain == count_covered (puzzle) ||
      sp_proof_find_easiest (risks, puzzle->position) != puzzle->pattern ||
      (sp_proof_solve (solution, risks, puzzle->position, &n_further) & ~taught) != 0)
    return FALSE;

  /* On a board that wraps, the plainest puzzles are there to teach just that. */
  if (sp_grid_wraps (puzzle->position->size.grid) &&
      sp_pattern_get_reasoning (puzzle->pattern) == SP_REASONING_ONE &&
      !crosses_an_edge (solution->steps->pdata[0], puzzle->position->size))
    return FALSE;

  rate (puzzle, MAX ((int) solution->steps->len - (is_long ? STEPS_OF_A_WHAT_IF : 1), 0),
        n_further);
  return solution->steps->len <= MOST_STEPS;
}

/* Guesses */

/* Lists the safest cells, and returns the lowest risk of any other. Returns 0 if a cell is certain.
 */
static double
list_safest (SpPuzzle *puzzle, const SpRisks *risks)
{
  double lowest = sp_risks_get_lowest (risks), next = 1;

  for (int cell = 0; cell < count_cells (puzzle); cell++)
    if (is_covered (puzzle, cell))
      {
        double risk = get_risk (risks, cell);

        if (sp_risk_is_certain (risk))
          return 0;
        if (risk < lowest + SP_SAME_RISK)
          g_array_append_val (puzzle->safest, cell);
        else
          next = MIN (next, risk);
      }

  return next;
}

/* Two steps, in which @cell is a mine and then safe. */
static void
show_both_ways (SpPuzzle *puzzle, int cell)
{
  sp_fitting_layout_explain (&puzzle->solution, puzzle->position, puzzle->layout, cell, TRUE);
  sp_fitting_layout_explain (&puzzle->solution, puzzle->position, puzzle->layout, cell, FALSE);
}

static gboolean
pose_forced_guess (SpPuzzle *puzzle, const SpRisks *risks)
{
  const SpFrontier *frontier = &risks->frontier;

  if (frontier->n_boxes < 3)
    return FALSE;

  sp_explanation_say (&puzzle->solution, puzzle->position,
                      _ ("No covered cell can be decided. Each is a mine in one layout that fits "
                         "the numbers, and safe in another."),
                      (SpTerms){ 0 });
  for (int cell = 0; puzzle->solution.steps->len == 0; cell++)
    if (is_covered (puzzle, cell) && sp_position_look_around (puzzle->position, cell).n_numbers > 0)
      show_both_ways (puzzle, cell);
  return TRUE;
}

/* So that a puzzle teaches nothing that a verdict would fault. */
static gboolean
are_the_best (const GArray *cells, SpRisks *risks)
{
  gboolean are_best =
    sp_ints_contain (cells, sp_knowledge_get_cell (risks->knowledge, sp_guess_choose (risks)));

  for (guint i = 0; are_best && i < cells->len; i++)
    are_best = sp_guess_judge (risks, sp_ints_get (cells, i)).shortfall == 0;

  return are_best;
}

static gboolean
pose_safest (SpPuzzle *puzzle, SpRisks *risks, double next_risk)
{
  const GArray *safest = puzzle->safest;
  double lowest = sp_risks_get_lowest (risks);

  puzzle->task = SP_TASK_SAFEST;
  g_array_append_vals (puzzle->targets, safest->data, safest->len);
  if (!has_few_targets (puzzle) || next_risk - lowest < CLEARLY_SAFER ||
      !are_the_best (safest, risks))
    return FALSE;

  g_array_append_vals (puzzle->solution.others, safest->data, safest->len);
  sp_explanation_say (&puzzle->solution, puzzle->position,
                      ngettext ("{others} is the safest, with a risk of {best}. The others have "
                                "at least {risk}.",
                                "{others} are the safest, with a risk of {best}. The others have "
                                "at least {risk}.",
                                safest->len),
                      (SpTerms){ .risk = next_risk, .best = lowest });
  return TRUE;
}

static gboolean
pose_toss (SpPuzzle *puzzle, const SpRisks *risks)
{
  puzzle->task = SP_TASK_TOSS;
  for (int cell = 0; cell < count_cells (puzzle); cell++)
    if (is_covered (puzzle, cell) &&
        sp_toss_is_plain (risks, sp_knowledge_get_spot (risks->knowledge, cell)))
      g_array_append_val (puzzle->targets, cell);

  if (puzzle->targets->len != 2 || !has_few_targets (puzzle) ||
      fabs (get_risk (risks, sp_ints_get (puzzle->targets, 0)) - 0.5) > SP_SAME_RISK)
    return FALSE;

  g_array_append_vals (puzzle->solution.others, puzzle->targets->data, 2);
  sp_explanation_say (&puzzle->solution, puzzle->position,
                      _ ("{others} hold one mine between them. Every safe cell that touches one "
                         "of them touches the other too, so no number will ever tell them apart."),
                      (SpTerms){ 0 });
  return TRUE;
}

static gboolean
pose_guess (SpPuzzle *puzzle, SpRisks *risks)
{
  double next_risk = list_safest (puzzle, risks);

  if (next_risk == 0 || puzzle->safest->len == 0)
    return FALSE;

  rate (puzzle, 0, 0);
  if (puzzle->pattern == SP_PATTERN_FORCED_GUESS)
    return pose_forced_guess (puzzle, risks);

  return puzzle->pattern == SP_PATTERN_SAFEST_CELL ? pose_safest (puzzle, risks, next_risk)
                                                   : pose_toss (puzzle, risks);
}

/* The moves of the first lessons */

/* A step about @cell, whose other cells are the flags around it. */
static SpStep *
add_step_around (SpPuzzle *puzzle, int cell)
{
  SpStep *step = sp_explanation_add_step (&puzzle->solution, SP_STEP_DEDUCE, 0);
  int around[8];
  int n = sp_size_get_neighbours (puzzle->position->size, cell, around);

  g_array_append_val (is_covered (puzzle, cell) ? step->safe : step->numbers, cell);
  for (int i = 0; i < n; i++)
    if (puzzle->position->cells[around[i]] == SP_CELL_FLAG)
      g_array_append_val (step->others, around[i]);

  return step;
}

static void
say_of_step (SpPuzzle *puzzle, SpStep *step, const char *sentence)
{
  sp_explanation_say (&puzzle->solution, puzzle->position, sentence,
                      (SpTerms){ step, .n = (int) step->others->len });
  sp_explanation_join_text (&puzzle->solution);
}

/* It asks for the highest number that is still covered, and first reads out the lower ones. */
static gboolean
pose_number (SpPuzzle *puzzle)
{
  const guint8 *numbers = puzzle->layout->cells;
  int highest = 0;

  puzzle->task = SP_TASK_NUMBER;
  for (int cell = 0; cell < count_cells (puzzle); cell++)
    if (is_covered (puzzle, cell))
      highest = MAX (highest, numbers[cell]);
  for (int cell = 0; cell < count_cells (puzzle); cell++)
    if (is_covered (puzzle, cell) && numbers[cell] == highest)
      g_array_append_val (puzzle->targets, cell);

  if (highest < 2 || highest > 4 || !has_few_targets (puzzle))
    return FALSE;

  for (int number = 1; number <= 2; number++)
    {
      const guint8 *shown = memchr (puzzle->position->cells, number, count_cells (puzzle));

      if (shown != NULL)
        say_of_step (
          puzzle, add_step_around (puzzle, (int) (shown - puzzle->position->cells)),
          ngettext ("{a} touches {n} mine, {inside}.", "{a} touches {n} mines, {inside}.", number));
    }

  say_of_step (puzzle, add_step_around (puzzle, sp_ints_get (puzzle->targets, 0)),
               ngettext ("{safe} touches {n} mine, so it will show a {n}.",
                         "{safe} touches {n} mines, so it will show a {n}.", highest));
  return TRUE;
}

static gboolean
pose_unflag (SpPuzzle *puzzle, SpRisks *risks)
{
  puzzle->task = SP_TASK_UNFLAG;
  for (int cell = 0; cell < count_cells (puzzle); cell++)
    if (puzzle->position->cells[cell] == SP_CELL_FLAG && get_risk (risks, cell) < 1)
      g_array_append_val (puzzle->targets, cell);

  return puzzle->targets->len == 1 && get_risk (risks, sp_ints_get (puzzle->targets, 0)) == 0 &&
         sp_proof_explain (&puzzle->solution, risks, puzzle->position, SP_NO_CELL, SP_NO_CELL,
                           SP_HINT_WHOLE_PROOF) &&
         puzzle->solution.pattern == SP_PATTERN_FINISHED_NUMBER;
}

static gboolean
pose_chord (SpPuzzle *puzzle)
{
  const SpPosition *position = puzzle->position;
  int best = SP_NO_CELL, most_opened = 1;
  int around[8];
  SpStep *step;

  puzzle->task = SP_TASK_CHORD;
  for (int cell = 0; cell < count_cells (puzzle); cell++)
    {
      SpSurroundings seen = sp_position_look_around (position, cell);

      if (position->cells[cell] != seen.n_flags || seen.n_covered == 0)
        continue;

      g_array_append_val (puzzle->targets, cell);
      best = seen.n_covered > most_opened ? cell : best;
      most_opened = MAX (most_opened, seen.n_covered);
    }

  if (best == SP_NO_CELL)
    return FALSE;

  step = add_step_around (puzzle, best);
  for (int i = sp_size_get_neighbours (position->size, best, around); i-- > 0;)
    if (is_covered (puzzle, around[i]))
      g_array_prepend_val (step->safe, around[i]);
  say_of_step (puzzle, step, _ ("{a} has all its flags, so {result}. One chord on it opens them."));
  return TRUE;
}

static gboolean
pose (SpPuzzle *puzzle, SpRisks *risks)
{
  if (puzzle->pattern == SP_PATTERN_NUMBERS)
    return pose_number (puzzle);
  if (puzzle->pattern == SP_PATTERN_CHORDS)
    return pose_chord (puzzle);
  if (!sp_risks_count_position (risks, puzzle->position, NULL) || !risks->exact)
    return FALSE;
  if (puzzle->pattern == SP_PATTERN_FLAGS)
    return pose_unflag (puzzle, risks);

  return sp_pattern_get_reasoning (puzzle->pattern) == SP_REASONING_GUESS
           ? pose_guess (puzzle, risks)
           : pose_proof (puzzle, risks);
}

SpPuzzle *
sp_puzzle_new (SpPattern pattern, const SpLayout *layout, const SpPosition *position)
{
  g_autoptr (SpRisks) risks = sp_risks_new (position->size, NULL, SP_BUDGET_QUICK, NULL);
  g_autoptr (SpPuzzle) puzzle = g_new (SpPuzzle, 1);

  *puzzle = (SpPuzzle){
    .pattern = pattern,
    .layout = sp_layout_new_with_start (layout, SP_NO_CELL),
    .position = sp_position_copy (position),
    .targets = sp_ints_new (),
    .safest = sp_ints_new (),
  };
  sp_explanation_init (&puzzle->solution);
  if (!pose (puzzle, risks))
    return NULL;

  puzzle->solution.pattern = pattern;
  sp_explanation_set_title (&puzzle->solution, sp_pattern_get_title (pattern));
  return g_steal_pointer (&puzzle);
}

void
sp_puzzle_free (SpPuzzle *puzzle)
{
  sp_layout_unref (puzzle->layout);
  sp_position_unref (puzzle->position);
  sp_explanation_clear (&puzzle->solution);
  g_array_unref (puzzle->targets);
  g_array_unref (puzzle->safest);
  g_free (puzzle);
}
