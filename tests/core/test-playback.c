/* A record at any moment. */

#include "core/sp-playback.h"
#include "sp-test-games.h"
#include "sp-test-support.h"

static void
assert_same (const SpPlayback *playback, const SpMeter *meter, const SpPointer *pointer)
{
  const SpPosition *position = sp_game_get_position (sp_meter_get_game (meter));
  const SpMetrics *metrics = sp_playback_get_metrics (playback);
  const SpMetrics *expected = sp_meter_get_metrics (meter);
  gsize position_bytes = sizeof (SpPosition) + sp_size_get_cells (position->size);

  g_assert_cmpmem (sp_playback_get_position (playback), position_bytes, position, position_bytes);
  g_assert_cmpmem (sp_playback_get_pointer (playback), sizeof *pointer, pointer, sizeof *pointer);
  g_assert_cmpmem (metrics, offsetof (SpMetrics, effective), expected,
                   offsetof (SpMetrics, effective));
  g_assert_cmpfloat (metrics->path, ==, expected->path);
}

/* One playback steps along with a real game, and another seeks to each moment from elsewhere. */
static void
check_record (SpRecord *record, SpRandom *random)
{
  g_autoptr (SpPlayback) stepping = sp_playback_new (record);
  g_autoptr (SpPlayback) seeking = sp_playback_new (record);
  g_autoptr (SpMeter) meter = sp_meter_new (record);
  const SpGame *game = sp_meter_get_game (meter);
  SpEvent event, moves[SP_POINTER_MAX_EVENTS];
  SpPointer pointer = { 0 };

  assert_same (stepping, meter, &pointer);
  while (sp_playback_step (stepping, &event))
    {
      const SpChange *changes, *expected;
      guint n_changes, n_expected;

      g_assert_true (sp_meter_step (meter, NULL));
      if (sp_event_is_pointer (event))
        sp_pointer_feed (&pointer, record, sp_game_get_position (game), event, moves);
      if (sp_state_is_over (sp_game_get_state (game)))
        pointer = (SpPointer){ .cell = pointer.cell };
      assert_same (stepping, meter, &pointer);

      changes = sp_playback_get_changes (stepping, &n_changes);
      expected = sp_game_get_changes (game, &n_expected);
      g_assert_cmpmem (changes, n_changes * sizeof *changes, expected,
                       n_expected * sizeof *changes);

      sp_playback_seek (seeking, sp_random_below (random, 1000));
      sp_playback_seek (seeking, sp_game_get_n_played (game));
      assert_same (seeking, meter, &pointer);
    }

  g_assert_false (sp_meter_step (meter, NULL));
}

static void
test_random_games (void)
{
  for (int seed = 0; seed < 200; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpRules rules = sp_test_rules_random (&random);
      g_autoptr (SpRecord) record = sp_test_record_new_random (&random, rules, seed % 32);

      check_record (record, &random);
    }
}

/* Keyframes fall in the middle of a flood this large. */
static void
test_large_flood (void)
{
  SpRandom random = sp_random_init (1, 0);
  SpSize size = { 200, 200, 300 };
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_AREA, &random);
  g_autoptr (SpRecord) record = sp_record_new (size, (SpRules){ 0 });
  g_autoptr (SpGame) game = sp_game_new (record);

  sp_record_set_layout (record, layout);
  sp_test_game_play (game, "f9,9 o0,0 u f9,9 u r o0,0 u r");
  check_record (record, &random);
}

static void
test_finding (void)
{
  static const SpEvent events[] = {
    { 10, SP_EVENT_MOTION, 8, 4 }, { 10, SP_EVENT_OPEN, 0, 0 },    { 20, SP_EVENT_MOTION, -8, 4 },
    { 30, SP_EVENT_FLAG, 1, 0 },   { 40, SP_EVENT_MOTION, 20, 4 },
  };
  static const guint next[] = { 2, 2, 4, 4, 5, 5 };
  static const guint previous[] = { 0, 0, 0, 0, 2, 2 };
  g_autoptr (SpGame) game = sp_test_game_new (".*.", (SpRules){ 0 });
  g_autoptr (SpPlayback) playback = NULL;
  double x, y;

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    sp_game_play (game, events[i]);
  playback = sp_playback_new (sp_game_get_record (game));
  sp_test_game_play (game, "o2,0");
  g_assert_cmpuint (sp_record_get_n_events (sp_playback_get_record (playback)), ==, 5);
  g_assert_false (sp_playback_get_pointer_place (playback, &x, &y));

  for (guint moment = 0; moment < G_N_ELEMENTS (next); moment++)
    {
      sp_playback_seek (playback, moment);
      g_assert_cmpuint (sp_playback_find_next_move (playback), ==, next[moment]);
      g_assert_cmpuint (sp_playback_find_previous_move (playback), ==, previous[moment]);
    }

  g_assert_cmpuint (sp_playback_find_time (playback, 9), ==, 0);
  g_assert_cmpuint (sp_playback_find_time (playback, 10), ==, 2);
  g_assert_cmpuint (sp_playback_find_time (playback, 99), ==, 5);

  sp_playback_seek (playback, 4);
  g_assert_true (sp_playback_get_pointer_place (playback, &x, &y));
  g_assert_cmpfloat (x, ==, -0.5);
  g_assert_cmpfloat (y, ==, 0.25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/random-games", test_random_games);
  g_test_add_func ("/playback/large-flood", test_large_flood);
  g_test_add_func ("/playback/finding", test_finding);
  return g_test_run ();
}
