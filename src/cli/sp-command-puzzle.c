/* sapper-cli puzzle: prints positions to solve. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "cli/sp-recipe.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"
#include "solver/teaching/sp-puzzle-search.h"

static gboolean as_json, as_list;
static char *pattern_option, *rating_option, *count_option, *seed_option, *grid_option;

static void
print_pattern (SpPattern pattern)
{
  static const char *const needs[] = {
    [SP_REASONING_ONE] = "one",     [SP_REASONING_TWO] = "two",     [SP_REASONING_MORE] = "more",
    [SP_REASONING_COUNT] = "count", [SP_REASONING_GUESS] = "guess",
  };
  int least = sp_pattern_get_rating (pattern);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "pattern", sp_pattern_get_id (pattern));
  json_object_set_string_member (object, "title", sp_pattern_get_title (pattern));
  json_object_set_string_member (object, "needs", needs[sp_pattern_get_reasoning (pattern)]);
  json_object_set_int_member (object, "min_rating", least);
  json_object_set_int_member (object, "max_rating", least + SP_RATING_SPREAD);
  if (as_json)
    sp_output_print_json (object);
  else
    printf ("%-16s %-6s %4d-%-4d  %s\n", sp_pattern_get_id (pattern),
            needs[sp_pattern_get_reasoning (pattern)], least, least + SP_RATING_SPREAD,
            sp_pattern_get_title (pattern));
}

static void
print_puzzle (const SpPuzzle *puzzle)
{
  SpSize size = puzzle->position->size;
  g_autofree char *text = sp_position_to_text (puzzle->position);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "pattern", sp_pattern_get_id (puzzle->pattern));
  json_object_set_int_member (object, "rating", puzzle->rating);
  json_object_set_string_member (object, "position", text);
  sp_output_set_cells (object, "safe", puzzle->solution.safe, size);
  sp_output_set_cells (object, "mines", puzzle->solution.mines, size);
  if (puzzle->safest->len > 0)
    sp_output_set_cells (object, "best", puzzle->safest, size);
  if (puzzle->task == SP_TASK_TOSS)
    sp_output_set_cells (object, "pair", puzzle->targets, size);
  json_object_set_string_member (object, "text", puzzle->solution.text[SP_NAMING_XY]);

  if (as_json)
    sp_output_print_json (object);
  else
    fputs (text, stdout);
}

/* Lists the patterns that have puzzles on @grid, or only the one that --pattern names. */
static gboolean
read_patterns (GArray *patterns, SpGrid grid, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint chosen = 0;

  for (int pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if (sp_patterns_with_puzzles (grid) & SP_PATTERN_BIT (pattern))
      {
        g_array_append_val (patterns, pattern);
        g_ptr_array_add (ids, (gpointer) sp_pattern_get_id (pattern));
      }

  if (!sp_option_read_choice ("--pattern", pattern_option, (const char *const *) ids->pdata,
                              &chosen, error))
    return FALSE;

  if (pattern_option != NULL)
    g_array_set_size (g_array_remove_range (patterns, 0, chosen), 1);
  return TRUE;
}

static gboolean
keep_those_that_reach (GArray *patterns, int rating, GError **error)
{
  int least = G_MAXINT, most = 0;

  for (guint i = patterns->len; i-- > 0;)
    {
      int own = sp_pattern_get_rating (sp_ints_get (patterns, i));

      least = MIN (least, own);
      most = MAX (most, own + SP_RATING_SPREAD);
      if (rating < own || rating > own + SP_RATING_SPREAD)
        g_array_remove_index (patterns, i);
    }

  return patterns->len > 0 ||
         sp_fail (error, SP_ERROR_UNSUPPORTED,
                  "No such puzzle is rated %d: the ratings go from %d to %d, and --list gives "
                  "those of each pattern",
                  rating, least, most);
}

static SpExit
run (char **operands)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) patterns = sp_ints_new ();
  guint count = 1, rating = 0;
  SpGrid grid = SP_GRID_SQUARE;
  guint64 seed;

  if (!sp_option_read_grid (grid_option, &grid, &error) ||
      !read_patterns (patterns, grid, &error) ||
      !sp_option_read_number ("--count", count_option, 1, G_MAXINT, &count, &error) ||
      !sp_option_read_number ("--rating", rating_option, 0, G_MAXINT, &rating, &error) ||
      !sp_recipe_read_seed (seed_option, &seed, &error) ||
      (rating_option != NULL && !keep_those_that_reach (patterns, (int) rating, &error)))
    return sp_command_fail (error);

  for (guint i = 0; as_list && i < patterns->len; i++)
    print_pattern (sp_ints_get (patterns, i));

  for (guint i = 0; !as_list && i < count && sp_output_is_open (); i++)
    {
      SpRandom random = sp_random_init (seed, i);
      SpPattern pattern = sp_ints_get (patterns, sp_random_below (&random, patterns->len));
      SpPuzzleOrder order =
        sp_puzzle_order_for_rating (pattern, (int) rating, sp_random_next (&random));
      g_autoptr (SpPuzzle) puzzle = NULL;

      order.grid = grid;
      if (rating_option == NULL)
        order.level = (int) sp_random_below (&random, SP_RATING_SPREAD);
      puzzle = sp_puzzle_search (order, NULL, NULL);
      print_puzzle (puzzle);
    }

  return SP_EXIT_DONE;
}

static const GOptionEntry options[] = {
  { "list", 0, 0, G_OPTION_ARG_NONE, &as_list, "List the patterns and their ratings" },
  { "pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern_option, "The pattern (default: any)", "ID" },
  { "grid", 0, 0, G_OPTION_ARG_FILENAME, &grid_option, "The grid (default: square)",
    SP_OPTION_GRID_VALUES },
  { "rating", 0, 0, G_OPTION_ARG_FILENAME, &rating_option, "The rating to aim at", "N" },
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_option, "How many puzzles (default: 1)", "N" },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_option, "The same seed gives the same puzzles",
    "N" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each, with its answer" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_puzzle = {
  .name = "puzzle",
  .summary = "Print positions that hold a pattern",
  .details = "The task is to find every cell that can be decided or, for a guess, the safest.",
  .options = options,
  .run = run,
};
