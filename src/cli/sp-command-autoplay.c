/* sapper-cli autoplay: lets the solver play. */

#include <math.h>
#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "cli/sp-recipe.h"
#include "solver/playing/sp-autoplay.h"

#define DEFAULT_GAMES 1000
#define MAX_THREADS 1024

static SpRecipeOptions recipe_options;
static char *games_option;
static char *threads_option;
static gboolean as_json;

static void
print_json (guint n_games, guint n_wins, double seconds)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "games", n_games);
  json_object_set_int_member (object, "wins", n_wins);
  json_object_set_double_member (object, "seconds", seconds);
  sp_output_print_json (object);
}

static void
print_text (guint n_games, guint n_wins, double seconds)
{
  double rate = (double) n_wins / n_games;
  double margin = 1.96 * sqrt (rate * (1 - rate) / n_games);

  printf ("Won %u of %u (%.1f%% ± %.1f%%) in %.2f s\n", n_wins, n_games, 100 * rate, 100 * margin,
          seconds);
}

static SpExit
run (char **operands)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTimer) timer = g_timer_new ();
  guint n_games = DEFAULT_GAMES, n_threads = 0, n_wins;
  SpRecipe recipe;
  SpMode mode;
  SpAutoplay autoplay;

  if (!sp_option_read_number ("--games", games_option, 1, G_MAXINT, &n_games, &error) ||
      !sp_option_read_number ("--threads", threads_option, 1, MAX_THREADS, &n_threads, &error) ||
      !sp_recipe_read_mode (&mode, &recipe_options, &error) ||
      !sp_recipe_read (&recipe, &recipe_options, &error))
    return sp_command_fail (error);

  autoplay =
    (SpAutoplay){ recipe.size, recipe.start, recipe.safety, recipe.seed, n_games, n_threads, mode };
  if (!sp_autoplay_run (&autoplay, &n_wins, NULL, sp_output_show_progress, NULL, &error))
    return sp_command_fail (error);

  sp_output_show_progress (1, NULL);
  (as_json ? print_json : print_text) (n_games, n_wins, g_timer_elapsed (timer, NULL));
  return SP_EXIT_DONE;
}

static const GOptionEntry options[] = {
  SP_OPTION_SIZE (recipe_options),
  SP_OPTION_GRID (recipe_options),
  SP_OPTION_FIRST (recipe_options),
  SP_OPTION_SAFE (recipe_options),
  SP_OPTION_MODE (recipe_options),
  { "games", 0, 0, G_OPTION_ARG_FILENAME, &games_option,
    "How many games (default: " G_STRINGIFY (DEFAULT_GAMES) ")", "N" },
  SP_OPTION_SEED (recipe_options),
  { "threads", 0, 0, G_OPTION_ARG_FILENAME, &threads_option,
    "How many at once (default: one on each core)", "N" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_autoplay = {
  .name = "autoplay",
  .summary = "Let the solver play, and count its wins",
  .details = "The margin after the win rate is its 95% confidence interval.",
  .options = options,
  .run = run,
};
