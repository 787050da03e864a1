/* Figures of a game. */

#include <math.h>

#include "core/sp-metrics.h"
#include "sp-test-support.h"

/* Two openings, and two lone cells between them. */
#define ROW "..*..*.."

static const struct
{
  const char *moves;
  const char *result;
  SpUntil until;
  guint32 time_ms;
  int solved;
  SpClicks clicks, effective;
  gboolean flagless;
} cases[] = {
  { "o0,0 o3,0 o4,0 o7,0", "won", 0, 300, 4, { 4, 0, 0 }, { 4, 0, 0 }, TRUE },
  { "o1,0 o1,0 o-1,-1", "unfinished", 0, 200, 0, { 3, 0, 0 }, { 1, 0, 0 }, TRUE },
  { "o0,0 o2,0 o3,0", "lost", SP_UNTIL_LAST_EVENT, 100, 1, { 2, 0, 0 }, { 1, 0, 0 }, TRUE },
  { "o3,0 f2,0 c3,0 c3,0", "unfinished", 0, 300, 2, { 1, 1, 2 }, { 1, 1, 1 }, FALSE },
  /* A mine counts only at its first flag, and a wrong flag never. */
  { "o3,0 f2,0 f2,0 f2,0", "unfinished", 0, 300, 1, { 1, 3, 0 }, { 1, 1, 0 }, FALSE },
  { "o3,0 f4,0 c3,0", "lost", 0, 200, 1, { 1, 1, 1 }, { 1, 0, 1 }, TRUE },
  /* Before the start, clicks count only while a flag stands. */
  { "f2,0 c0,0 o0,0", "unfinished", 0, 0, 1, { 1, 1, 1 }, { 1, 1, 0 }, FALSE },
  { "f2,0 f2,0 c0,0 o0,0 f2,0", "unfinished", 0, 100, 1, { 1, 1, 0 }, { 1, 1, 0 }, FALSE },
  /* An undo takes back the solved 3BV, but not the click. */
  { "o3,0 o0,0 u", "unfinished", 0, 200, 1, { 2, 0, 0 }, { 2, 0, 0 }, TRUE },
  { "o3,0 o2,0 u o0,0", "lost", SP_UNTIL_FIRST_END, 100, 1, { 2, 0, 0 }, { 1, 0, 0 }, TRUE },
  { "o3,0 o2,0 u o0,0", "unfinished", SP_UNTIL_LAST_EVENT, 300, 2, { 3, 0, 0 }, { 2, 0, 0 }, TRUE },
};

static void
test_games (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (ROW, (SpRules){ 0 });
      SpMetrics metrics;

      g_test_message ("%s", cases[i].moves);
      sp_test_game_play (game, cases[i].moves);
      metrics = sp_metrics_measure (sp_game_get_record (game), cases[i].until);
      g_assert_cmpstr (sp_metrics_get_result (&metrics), ==, cases[i].result);
      g_assert_cmpuint (metrics.time_ms, ==, cases[i].time_ms);
      g_assert_cmpint (metrics.bbbv, ==, 4);
      g_assert_cmpint (metrics.solved_bbbv, ==, cases[i].solved);
      g_assert_cmpmem (&metrics.clicks, sizeof (SpClicks), &cases[i].clicks, sizeof (SpClicks));
      g_assert_cmpmem (&metrics.effective, sizeof (SpClicks), &cases[i].effective,
                       sizeof (SpClicks));
      g_assert_cmpint (sp_metrics_is_flagless (&metrics), ==, cases[i].flagless);
    }
}

static void
test_flag_holds_back_an_opening (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("....*", (SpRules){ 0 });

  sp_test_game_play (game, "f1,0 o0,0 o2,0");
  g_assert_cmpint (sp_metrics_measure (sp_game_get_record (game), 0).solved_bbbv, ==, 0);
  sp_test_game_play (game, "f1,0 o1,0");
  g_assert_cmpint (sp_metrics_measure (sp_game_get_record (game), 0).solved_bbbv, ==, 1);
}

static void
test_no_layout (void)
{
  g_autoptr (SpRecord) record = sp_record_new ((SpSize){ 9, 9, 10 }, (SpRules){ 0 });
  SpMetrics metrics;

  sp_record_append (record, (SpEvent){ 5, SP_EVENT_FLAG, 1, 1 });
  metrics = sp_metrics_measure (record, SP_UNTIL_LAST_EVENT);
  g_assert_cmpint (metrics.n_flags, ==, 1);
  g_assert_cmpint (metrics.bbbv, ==, 0);
}

static void
test_path (void)
{
  static const SpEvent events[] = {
    { 0, SP_EVENT_MOTION, 200, 0 }, { 0, SP_EVENT_MOTION, 0, 0 },  { 0, SP_EVENT_OPEN, 0, 0 },
    { 1, SP_EVENT_MOTION, 30, 16 }, { 2, SP_EVENT_MOTION, -9, 0 }, { 3, SP_EVENT_MOTION, 70, 16 },
    { 3, SP_EVENT_OPEN, 2, 0 },     { 4, SP_EVENT_MOTION, 0, 0 },
  };
  g_autoptr (SpGame) game = sp_test_game_new (ROW, (SpRules){ 0 });
  SpRecord *record = sp_game_get_record (game);

  sp_record_edit_info (record)->cell_px = 32;
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    sp_record_append (record, events[i]);

  g_assert_cmpfloat (sp_metrics_measure (record, SP_UNTIL_LAST_EVENT).path, ==, (34 + 40) / 2.0);
}

static void
test_progress (void)
{
  static const SpProgress expected[] = { { 0, 1 }, { 200, 2 }, { 300, 2 } };
  g_autoptr (SpGame) game = sp_test_game_new (ROW, (SpRules){ 0 });
  g_autoptr (GArray) points = NULL;

  sp_test_game_play (game, "f5,0 o0,0 o6,0 o3,0 o2,0 u o4,0");
  points = sp_metrics_list_progress (sp_game_get_record (game));
  g_assert_cmpmem (points->data, points->len * sizeof (SpProgress), expected, sizeof expected);
}

static void
test_ratios (void)
{
  static const double expected[] = { 2.5, 40, 0.5, 0.8, 0.625, 4, 2.004749, 108.492392 };
  SpMetrics metrics = {
    .size = { 30, 16, 99 },
    .time_ms = 10000,
    .bbbv = 100,
    .solved_bbbv = 25,
    .clicks = { 30, 15, 5 },
    .effective = { 25, 10, 5 },
  };

  for (SpRatio ratio = 0; ratio < G_N_ELEMENTS (expected); ratio++)
    {
      g_assert_cmpfloat_with_epsilon (sp_metrics_get_ratio (&metrics, ratio), expected[ratio],
                                      1e-4);
      g_assert_true (isnan (sp_metrics_get_ratio (&(SpMetrics){ .size = metrics.size }, ratio)));
    }

  metrics.size.mines++;
  g_assert_true (isnan (sp_metrics_get_ratio (&metrics, SP_RATIO_STNB)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metrics/games", test_games);
  g_test_add_func ("/metrics/flag-holds-back-an-opening", test_flag_holds_back_an_opening);
  g_test_add_func ("/metrics/no-layout", test_no_layout);
  g_test_add_func ("/metrics/path", test_path);
  g_test_add_func ("/metrics/progress", test_progress);
  g_test_add_func ("/metrics/ratios", test_ratios);
  return g_test_run ();
}
