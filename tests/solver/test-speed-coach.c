/* The coach for speed. */

#include "core/sp-metrics.h"
#include "solver/reviewing/sp-speed-coach.h"
#include "sp-test-games.h"
#include "sp-test-support.h"

/* The first open shows rows 0 to 2 but for the mine at 3,2, which is then plain. The 1s at 2,2 and
 * 4,2 each have three safe cells under them. */
#define PLAIN "......./......./...*.../*.....*/*.*.*.*"

/* The first open shows only a 1. */
#define HIDDEN "*..*/..../...*/*.*."

static void
test_cases (void)
{
  static const struct
  {
    const char *layout, *moves, *findings;
    int counts[SP_N_USES], clicks_to_save;
  } cases[] = {
    { PLAIN, "o0,0 f3,2 c2,2 c4,2", "", { 1, 1, 2 } },
    { PLAIN, "o0,0 o0,0 c2,2 f3,2 c2,1 c2,2 c4,2", "", { 1, 1, 2, 0, 3 } },

    /* Missed chords, with the flag down and without. The flag is charged once. */
    { PLAIN, "o0,0 f3,2 o1,3 o2,3 c4,2", "2 A missed chord", { 3, 1, 1 }, 1 },
    { PLAIN, "o0,0 o1,3 o2,3 o3,3", "1 A missed chord", { 4 }, 1 },
    { PLAIN, "o0,0 o1,3 o2,3 o3,3 o4,3 o5,3", "1 A missed chord, 4 A missed chord", { 6 }, 2 },
    { PLAIN, "o0,0 o1,3 o2,3", "", { 3 } },

    /* No chord is missed around a mine that is not plain, or beside a wrong flag. */
    { HIDDEN, "o1,1 o0,1 o1,0 o2,0 o2,1", "", { 5 } },
    { PLAIN, "o0,0 f3,2 f3,3 o1,3 o2,3", "", { 3, 2 } },

    /* A flag is given up on once it is taken away, or has nothing left to open. */
    { PLAIN, "o0,0 f3,2", "", { 1, 1 } },
    { PLAIN, "o0,0 f3,2 f3,2 f3,2 c2,2", "1 A flag that never paid", { 1, 1, 1, 2 } },
    { "..*.", "o0,0 f2,0 c1,0 o3,0", "1 A flag that never paid", { 2, 0, 0, 1, 1 } },

    /* Clicks before the start count only while a flag stands, and none after the first end. */
    { "..*.", "f2,0 f2,0 o0,0 o2,0 u f2,0 o3,0", "", { 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (cases[i].layout, (SpRules){ 0 });
      g_autoptr (SpSpeedReview) review = NULL;
      g_autoptr (GString) findings = g_string_new (NULL);

      g_test_message ("%s", cases[i].moves);
      sp_test_game_play (game, cases[i].moves);
      review = sp_speed_review_new (sp_game_get_record (game));
      for (guint j = 0; j < review->findings->len; j++)
        {
          const SpFinding *finding = review->findings->pdata[j];

          g_string_append_printf (findings, "%s%u %s", j > 0 ? ", " : "", finding->event,
                                  finding->explanation.title);
        }

      g_assert_cmpstr (findings->str, ==, cases[i].findings);
      g_assert_cmpint (review->clicks_to_save, ==, cases[i].clicks_to_save);
      for (SpClickUse use = 0; use < SP_N_USES; use++)
        g_assert_cmpint (review->played.counts[use], ==, cases[i].counts[use]);
    }
}

static int
count_clicks (const SpClickMap *map)
{
  int n = 0;

  for (SpClickUse use = 0; use < SP_N_USES; use++)
    n += map->counts[use];

  return n;
}

/* Plays the flags and the chord of @finding, which must open its cells and no mine. */
static void
try_missed_chord (SpRecord *record, const SpFinding *finding)
{
  const SpStep *step = finding->explanation.steps->pdata[0];
  g_autoptr (SpRecord) before = sp_record_copy (record, finding->event);
  g_autoptr (SpGame) game = sp_game_new (before);
  const SpPosition *position = sp_game_get_position (game);

  sp_game_catch_up (game);
  for (guint i = 0; i < step->mines->len; i++)
    while (position->cells[sp_ints_get (step->mines, i)] != SP_CELL_FLAG)
      sp_game_play (
        game, sp_event_click (0, SP_EVENT_FLAG, position->size, sp_ints_get (step->mines, i)));
  sp_game_play (game,
                sp_event_click (0, SP_EVENT_CHORD, position->size, sp_ints_get (step->numbers, 0)));

  g_assert_cmpint (sp_game_get_state (game), !=, SP_STATE_LOST);
  for (guint i = 0; i < step->safe->len; i++)
    g_assert_true (sp_cell_is_number (position->cells[sp_ints_get (step->safe, i)]));
}

static void
try_zini (SpLayout *layout, int n_clicks)
{
  g_autoptr (GArray) clicks = sp_zini_list_clicks (layout, SP_ZINI_GREEDY);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  SpMetrics metrics;

  for (guint i = 0; i < clicks->len; i++)
    sp_record_append (record, g_array_index (clicks, SpEvent, i));

  metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);
  g_assert_cmpint (metrics.state, ==, SP_STATE_WON);
  g_assert_cmpint (sp_clicks_get_total (metrics.clicks), ==, n_clicks);
  g_assert_cmpint (sp_zini_measure (layout, SP_ZINI_GREEDY), ==, n_clicks);
}

static void
test_random_games (void)
{
  SpRandom random = sp_random_init (16, 0);
  guint n_tried = 0;

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (SpRecord) record = sp_test_record_new_random (
        &random, sp_test_rules_random (&random),
        SP_TEST_KEYS | SP_TEST_UNDO | (i % 2 == 0 ? SP_TEST_POINTER : 0));
      g_autoptr (SpSpeedReview) review = NULL;

      if (sp_record_get_layout (record) == NULL)
        continue;

      review = sp_speed_review_new (record);
      g_assert_cmpint (
        count_clicks (&review->played), ==,
        sp_clicks_get_total (sp_metrics_measure (record, SP_UNTIL_FIRST_END).clicks));
      try_zini (sp_record_get_layout (record), count_clicks (&review->zini));
      for (guint j = 0; j < review->findings->len; j++)
        if (((SpFinding *) review->findings->pdata[j])->kind == SP_FINDING_MISSED_CHORD)
          {
            try_missed_chord (record, review->findings->pdata[j]);
            n_tried++;
          }
    }

  g_assert_cmpuint (n_tried, >, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/speed-coach/cases", test_cases);
  g_test_add_func ("/speed-coach/random-games", test_random_games);
  return g_test_run ();
}
