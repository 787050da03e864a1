/* Ratings, strengths and reviews, also over the puzzles of simulated players. */

#include <math.h>

#include "core/sp-day.h"
#include "solver/teaching/sp-skills.h"

#define DAY 20260227
#define N_PUZZLES 400
#define PUZZLES_A_DAY 10

/* A player who solves as Elo's formula expects of @skill, but always fails at @blind_spot. Stores
 * how often each pattern was met. */
static SpSkills
simulate (int skill, SpPattern blind_spot, guint64 seed, int n_met[SP_N_PATTERNS])
{
  SpRandom random = sp_random_init (seed, 0);
  SpSkills progress;

  sp_skills_init (&progress);
  for (int i = 0; i < N_PUZZLES; i++)
    {
      int day = sp_day_add (DAY, i / PUZZLES_A_DAY);
      SpPuzzleOrder order =
        sp_skills_choose (&progress, sp_patterns_with_puzzles (SP_GRID_SQUARE), day, &random);
      int rating = sp_pattern_get_rating (order.pattern) + order.level;
      double chance =
        order.pattern != blind_spot ? 1 / (1 + pow (10, (rating - skill) / 400.0)) : 0;

      n_met[order.pattern]++;
      sp_skills_note_try (&progress, (SpTry){ order.pattern, rating, day,
                                              sp_random_below (&random, 1000) < chance * 1000 });
    }

  return progress;
}

static void
test_ratings_settle_in_order (void)
{
  for (guint64 seed = 0; seed < 20; seed++)
    {
      double below = 0;

      for (int skill = 500; skill <= 2000; skill += 300)
        {
          double rating =
            simulate (skill, SP_N_PATTERNS, seed * 10000 + skill, (int[SP_N_PATTERNS]){ 0 }).rating;

          g_assert_cmpfloat (rating, >, below);
          g_assert_cmpfloat_with_epsilon (rating, skill, 150);
          below = rating;
        }
    }
}

static void
test_a_missed_pattern_comes_more_often (void)
{
  for (guint64 seed = 0; seed < 20; seed++)
    {
      int usual[SP_N_PATTERNS] = { 0 }, blind[SP_N_PATTERNS] = { 0 };
      SpSkills progress = simulate (1200, SP_PATTERN_HOLE, seed, blind);
      SpPattern ranked[SP_N_PATTERNS];
      int n_ranked = sp_skills_rank (&progress, ranked);

      simulate (1200, SP_N_PATTERNS, seed, usual);
      g_test_message ("%d against %d", blind[SP_PATTERN_HOLE], usual[SP_PATTERN_HOLE]);
      g_assert_cmpint (blind[SP_PATTERN_HOLE], >, usual[SP_PATTERN_HOLE]);
      g_assert_cmpint (ranked[n_ranked - 1], ==, SP_PATTERN_HOLE);
    }
}

static double
get_gain (SpTry try)
{
  SpSkills progress;

  sp_skills_init (&progress);
  sp_skills_note_try (&progress, try);
  return progress.rating - 700;
}

static void
test_what_moves_the_rating (void)
{
  g_assert_cmpfloat (get_gain ((SpTry){ SP_PATTERN_1_1, 700, DAY, TRUE }), ==, 100);
  g_assert_cmpfloat (get_gain ((SpTry){ SP_PATTERN_1_1, 700, DAY, FALSE }), ==, -100);
  g_assert_cmpfloat (get_gain ((SpTry){ SP_PATTERN_1_1, 700, DAY, TRUE, .was_announced = TRUE }),
                     ==, 25);
  g_assert_cmpfloat (get_gain ((SpTry){ SP_PATTERN_1_1, 700, DAY, TRUE, .was_aided = TRUE }), ==,
                     0);
  g_assert_cmpfloat (get_gain ((SpTry){ SP_PATTERN_CHORDS, 0, DAY, FALSE }), ==, 0);
}

static void
test_reviews_grow_apart (void)
{
  static const int intervals[] = { 1, 3, 7, 15, 31 };
  SpPatterns wall = SP_PATTERN_BIT (SP_PATTERN_1_2_1);
  SpSkills progress;
  int day = DAY;

  sp_skills_init (&progress);
  sp_skills_note_mistake (&progress, SP_PATTERN_1_2_1, day);
  sp_skills_note_mistake (&progress, SP_PATTERN_1_2_1, day);
  g_assert_cmpint (progress.patterns[SP_PATTERN_1_2_1].n_met, ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (intervals); i++)
    {
      g_assert_cmpuint (sp_skills_list_due (&progress, day), ==, wall);

      /* The second comes before it is due, and changes nothing about that. */
      for (int j = 0; j < 2; j++)
        sp_skills_note_try (&progress, (SpTry){ SP_PATTERN_1_2_1, 800, day, TRUE });
      day = sp_day_add (day, intervals[i]);
      g_assert_cmpuint (sp_skills_list_due (&progress, sp_day_add (day, -1)), ==, 0);
    }

  sp_skills_note_try (&progress, (SpTry){ SP_PATTERN_1_2_1, 800, day, TRUE });
  g_assert_cmpuint (sp_skills_list_due (&progress, sp_day_add (day, 1000)), ==, 0);
  sp_skills_note_try (&progress, (SpTry){ SP_PATTERN_1_2_1, 800, day, TRUE, .was_aided = TRUE });
  g_assert_cmpuint (sp_skills_list_due (&progress, day), ==, wall);
}

static void
test_a_review_far_too_hard_waits (void)
{
  SpSkills progress;

  sp_skills_init (&progress);
  sp_skills_note_mistake (&progress, SP_PATTERN_WHAT_IF, DAY);
  g_assert_cmpuint (sp_skills_list_due (&progress, DAY), ==, 0);
  progress.rating = 1400;
  g_assert_cmpuint (sp_skills_list_due (&progress, DAY), ==, SP_PATTERN_BIT (SP_PATTERN_WHAT_IF));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/skills/ratings-settle-in-order", test_ratings_settle_in_order);
  g_test_add_func ("/skills/missed-pattern", test_a_missed_pattern_comes_more_often);
  g_test_add_func ("/skills/what-moves-the-rating", test_what_moves_the_rating);
  g_test_add_func ("/skills/reviews-grow-apart", test_reviews_grow_apart);
  g_test_add_func ("/skills/review-too-hard", test_a_review_far_too_hard_waits);
  return g_test_run ();
}
