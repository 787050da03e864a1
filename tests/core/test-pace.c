/* The pace of a game, and the lead over it. */

#include "core/sp-pace.h"
#include "sp-test-support.h"

#define NEVER G_MAXINT

/* It opens 2, 1 and then 2 cells. */
#define BOARD "o.*.*.."

static SpPace *
pace_of (const char *picture, const char *moves)
{
  g_autoptr (SpGame) game = sp_test_game_new (picture, (SpRules){ 0 });

  sp_test_game_play (game, moves);
  return sp_pace_new (sp_game_get_record (game));
}

static void
test_lead (void)
{
  static const struct
  {
    const char *moves;
    int n_open;
    guint32 time_ms;
    int lead_ms;
  } cases[] = {
    { "o0,0 f2,0 o3,0 o6,0", 3, 50, 150 },
    { "o0,0 f2,0 o3,0 o6,0", 3, 250, 0 },
    { "o0,0 f2,0 o3,0 o6,0", 3, 340, -40 },
    { "o0,0 f2,0 o3,0 o6,0", 4, 340, -40 },
    { "o0,0 f2,0 o3,0 o6,0", 1, 70, -70 },
    { "o0,0 f2,0 o3,0 o6,0", 5, 299, 1 },
    { "o0,0 f2,0 o3,0 o6,0", 5, 301, -1 },

    /* Time runs from the first open, and what was undone had still been reached. */
    { "f2,0 f4,0 o0,0 o3,0", 3, 0, 100 },
    { "o0,0 o3,0 u o3,0 o6,0", 3, 0, 100 },

    /* The game ends at its first end. */
    { "o0,0 o3,0 o4,0 u o6,0", 3, 500, -300 },
    { "o0,0 o3,0 o4,0 u o6,0", 4, 500, NEVER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpPace) pace = pace_of (BOARD, cases[i].moves);
      gint64 lead_ms = NEVER;

      g_test_message ("case %zu", i);
      g_assert_cmpint (sp_pace_get_lead (pace, cases[i].n_open, cases[i].time_ms, &lead_ms), ==,
                       cases[i].lead_ms != NEVER);
      g_assert_cmpint (lead_ms, ==, cases[i].lead_ms);
    }
}

static void
test_even (void)
{
  static const int n_open[][2] = { { 0, 2 }, { 299, 2 }, { 300, 3 }, { 899, 4 }, { 900, 5 } };
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);
  g_autoptr (SpPace) pace = sp_pace_new_even (layout, 900);

  for (gsize i = 0; i < G_N_ELEMENTS (n_open); i++)
    g_assert_cmpint (sp_pace_get_n_open (pace, n_open[i][0]), ==, n_open[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pace/lead", test_lead);
  g_test_add_func ("/pace/even", test_even);
  return g_test_run ();
}
