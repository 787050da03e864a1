/* The automatic player. */

#include "solver/generating/sp-no-guess.h"
#include "solver/playing/sp-autoplay.h"
#include "solver/playing/sp-plan.h"
#include "sp-test-positions.h"

/* Plays @layout by plans, under the real rules, and returns whether it was won. */
static gboolean
play_by_plans (SpLayout *layout, int *n_guesses)
{
  g_autoptr (SpGame) game = sp_test_game_new_on (layout);
  int last_move = layout->start;

  sp_test_game_click (game, SP_EVENT_OPEN, last_move);
  while (sp_game_get_state (game) == SP_STATE_PLAYING)
    {
      g_autoptr (SpPlan) plan = sp_plan_new (sp_game_get_position (game), last_move, NULL, NULL);

      *n_guesses += plan->risk > 0;
      for (guint i = 0; i < plan->mines->len; i++)
        {
          g_assert_true (sp_layout_is_mine (layout, g_array_index (plan->mines, int, i)));
          sp_test_game_click (game, SP_EVENT_FLAG, g_array_index (plan->mines, int, i));
        }

      g_assert_cmpuint (plan->open->len, >, 0);
      for (guint i = 0; i < plan->open->len; i++)
        sp_test_game_click (game, SP_EVENT_OPEN, last_move = g_array_index (plan->open, int, i));
      g_assert_true (plan->risk > 0 || sp_game_get_state (game) != SP_STATE_LOST);
    }

  return sp_game_get_state (game) == SP_STATE_WON;
}

static void
test_never_guesses_needlessly (void)
{
  for (int seed = 0; seed < 20; seed++)
    {
      SpSize size = seed % 5 ? (SpSize){ 30, 16, 130 } : (SpSize){ 120, 40, 1000 };
      g_autoptr (SpLayout) layout = sp_no_guess_generate (
        size, seed, SP_SAFETY_AREA, SP_NO_GUESS_HARD, seed, NULL, NULL, NULL, NULL);
      int n_guesses = 0;

      g_assert_true (play_by_plans (layout, &n_guesses));
      g_assert_cmpint (n_guesses, ==, 0);
    }
}

static guint
count_wins (SpAutoplay autoplay, guint n_threads)
{
  guint n_wins;

  autoplay.n_threads = n_threads;
  g_assert_true (sp_autoplay_run (&autoplay, &n_wins, NULL, NULL, NULL, NULL));
  return n_wins;
}

/* A run has the mines at hand, and plans have only the position. Were the run to peek, it would win
 * more. They can differ a little, since ties may fall differently. */
static void
test_run_agrees_with_plans (void)
{
  SpAutoplay autoplay = { { 12, 10, 26 }, 0, SP_SAFETY_CELL, 5, 400 };
  int n_wins = 0, n_guesses = 0;

  for (guint game = 0; game < autoplay.n_games; game++)
    {
      SpRandom random = sp_random_init (autoplay.seed, game);
      g_autoptr (SpLayout) layout =
        sp_layout_new_random (autoplay.size, 0, SP_SAFETY_CELL, &random);

      n_wins += play_by_plans (layout, &n_guesses);
    }

  g_assert_cmpint (n_guesses, >, autoplay.n_games);
  g_assert_cmpint (ABS ((int) count_wins (autoplay, 1) - n_wins), <=, 4);
}

static void
test_threads (void)
{
  SpAutoplay autoplay = { sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE), 0, SP_SAFETY_CELL,
                          1, 300 };
  guint n_wins = count_wins (autoplay, 1);

  g_assert_cmpuint (n_wins, >, 100);
  g_assert_cmpuint (count_wins (autoplay, 0), ==, n_wins);
  g_assert_cmpuint (count_wins (autoplay, 5), ==, n_wins);
}

static void
test_guesses (void)
{
  static const struct
  {
    const char *picture;
    int mines;
    int first, last; /* the cells that will do */
  } cases[] = {
    /* A coin toss that nothing can resolve comes before safer cells. */
    { "HH*HHHHH/14*HHHHH/03*HHHHH/02*HHHHH", 8, 0, 1 },
    /* All are equally risky, but the middle one may leave a coin toss. */
    { "HHH", 1, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpPosition) position = sp_test_position_new (cases[i].picture, cases[i].mines);
      g_autoptr (SpPlan) plan = sp_plan_new (position, SP_NO_CELL, NULL, NULL);

      g_assert_cmpuint (plan->open->len, ==, 1);
      g_assert_cmpint (g_array_index (plan->open, int, 0), >=, cases[i].first);
      g_assert_cmpint (g_array_index (plan->open, int, 0), <=, cases[i].last);
    }
}

static void
cancel_halfway (double fraction, gpointer cancellable)
{
  g_assert_cmpfloat (fraction, <=, 0.5);
  if (fraction == 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  SpAutoplay autoplay = {
    sp_size_for_preset (SP_PRESET_BEGINNER, SP_GRID_SQUARE), 0, SP_SAFETY_CELL, 1, 100, 1
  };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  guint n_wins;

  g_assert_false (
    sp_autoplay_run (&autoplay, &n_wins, cancellable, cancel_halfway, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/never-guesses-needlessly", test_never_guesses_needlessly);
  g_test_add_func ("/player/run-agrees-with-plans", test_run_agrees_with_plans);
  g_test_add_func ("/player/threads", test_threads);
  g_test_add_func ("/player/guesses", test_guesses);
  g_test_add_func ("/player/cancel", test_cancel);
  return g_test_run ();
}
