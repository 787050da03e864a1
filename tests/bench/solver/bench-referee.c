/* The referee of Fair and Strict: its time for a move on Expert and on a million cells, and the
 * automatic player's wins under it. */

#include "../bench.h"
#include "solver/playing/sp-autoplay.h"
#include "solver/playing/sp-plan.h"
#include "solver/refereeing/sp-referee.h"
#include "sp-test-positions.h"

#define EXPERT_GAMES 300
#define AUTOPLAY_GAMES 10000
#define MILLION_RESCUES 11

static SpGame *
game_new (SpSize size, SpMode mode, guint64 seed)
{
  SpRandom random = sp_random_init (seed, 0);
  g_autoptr (SpLayout) layout =
    sp_layout_new_random (size, sp_size_get_centre (size), SP_SAFETY_AREA, &random);
  g_autoptr (SpRecord) record = sp_record_new (size, (SpRules){ .mode = mode });
  SpGame *game;

  sp_record_set_layout (record, layout);
  game = sp_game_new (record);
  sp_test_game_click (game, SP_EVENT_OPEN, layout->start);
  return game;
}

/* Returns the layout for opening @cell, and adds the time to @all, and to @redraws if it is one. */
static SpLayout *
time_referee (const SpGame *game, int cell, GArray *all, GArray *redraws)
{
  SpLayout *old = sp_record_get_layout (sp_game_get_record (game));
  double ms = -bench_get_cpu_ms ();
  g_autoptr (SpReferee) referee =
    sp_referee_new (game, sp_event_click (0, SP_EVENT_OPEN, old->size, cell), cell, 0);
  SpLayout *layout = referee != NULL ? sp_referee_decide (referee, NULL) : sp_layout_ref (old);

  ms += bench_get_cpu_ms ();
  if (referee != NULL && all != NULL)
    g_array_append_val (all, ms);
  if (layout != old)
    g_array_append_val (redraws, ms);
  return layout;
}

static void
report (const char *what, GArray *times, double share, double target_ms)
{
  double *values = (double *) times->data;
  double median = bench_take_median (values, times->len);
  double high = values[(guint) (share * (times->len - 1))];

  g_print ("%-44s %6u: median %.3f ms, %.0f%% within %.3f ms (target %g, %s)\n", what, times->len,
           median, 100 * share, high, target_ms, bench_judge (high < target_ms));
  g_array_set_size (times, 0);
}

/* Before each of its moves, the player also wonders about a cell at random. */
static void
time_expert (void)
{
  SpSize size = sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) redraws = g_array_new (FALSE, FALSE, sizeof (double));
  SpRandom random = sp_random_init (1, 0);

  for (int seed = 0; seed < EXPERT_GAMES; seed++)
    {
      g_autoptr (SpGame) game = game_new (size, SP_MODE_STRICT, seed);

      while (sp_game_get_state (game) == SP_STATE_PLAYING)
        {
          g_autoptr (SpPlan) plan =
            sp_plan_new (sp_game_get_position (game), SP_NO_CELL, NULL, NULL);
          int cell = g_array_index (plan->open, int, 0);
          g_autoptr (SpLayout) layout = time_referee (game, cell, all, redraws);

          sp_layout_unref (
            time_referee (game, sp_random_below (&random, sp_size_get_cells (size)), all, redraws));
          sp_record_set_layout (sp_game_get_record (game), layout);
          sp_test_game_click (game, SP_EVENT_OPEN, cell);
        }
    }

  report ("Expert, every judgement", all, 0.99, 1);
  report ("Expert, those with a redraw", redraws, 0.99, 1);
}

/* Opens all that is safe in the middle @side by @side cells, and then all that logic adds. */
static void
play_until_stuck (SpGame *game, int side)
{
  const SpLayout *layout = sp_record_get_layout (sp_game_get_record (game));

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    if (ABS (cell % 1000 - 500) < side / 2 && ABS (cell / 1000 - 500) < side / 2 &&
        !sp_layout_is_mine (layout, cell))
      sp_test_game_click (game, SP_EVENT_OPEN, cell);

  for (;;)
    {
      g_autoptr (SpPlan) plan = sp_plan_new (sp_game_get_position (game), SP_NO_CELL, NULL, NULL);

      if (plan->risk > 0)
        return;
      for (guint i = 0; i < plan->open->len; i++)
        sp_test_game_click (game, SP_EVENT_OPEN, g_array_index (plan->open, int, i));
    }
}

static void
time_million (int mines, int side)
{
  g_autoptr (SpGame) game = game_new ((SpSize){ 1000, 1000, mines }, SP_MODE_FAIR, 1);
  const SpLayout *layout = sp_record_get_layout (sp_game_get_record (game));
  g_autoptr (GArray) redraws = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *what = NULL;

  play_until_stuck (game, side);
  for (int cell = 500 * 1000; redraws->len < MILLION_RESCUES && cell < 1000 * 1000; cell++)
    if (sp_layout_is_mine (layout, cell) &&
        sp_position_look_around (sp_game_get_position (game), cell).n_numbers > 0 &&
        sp_position_look_around (sp_game_get_position (game), cell).n_covered > 3)
      sp_layout_unref (time_referee (game, cell, NULL, redraws));

  what = g_strdup_printf ("Rescues with %d mines and %d open", mines, sp_game_get_n_open (game));
  report (what, redraws, 1, 100);
}

int
main (void)
{
  SpSize size = sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE);

  time_expert ();
  time_million (300000, 0);
  time_million (300000, 600);
  time_million (250000, 600);

  for (SpMode mode = SP_MODE_FAIR; mode <= SP_MODE_STRICT; mode++)
    {
      SpAutoplay autoplay = { size, sp_size_get_centre (size), .seed = 1, AUTOPLAY_GAMES, 2, mode };
      guint n_wins;

      sp_autoplay_run (&autoplay, &n_wins, NULL, NULL, NULL, NULL);
      g_print ("%s on Expert: won %u of %u (%s)\n", mode == SP_MODE_FAIR ? "Fair" : "Strict",
               n_wins, AUTOPLAY_GAMES, bench_judge (n_wins == AUTOPLAY_GAMES));
    }

  return EXIT_SUCCESS;
}
