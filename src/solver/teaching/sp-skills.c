/* The rating is Elo's, with steps that shrink as it settles. Reviews come at growing intervals, and
 * a miss starts them again. */

#include "solver/teaching/sp-skills.h"

#include <math.h>

#include "core/sp-day.h"

#define FIRST_RATING 700
#define LEAST_RATING 100
#define ELO_SCALE 400.0

/* The most that one try moves the rating: from the first of these, down to the second. */
#define FIRST_STEP 200.0
#define SETTLED_STEP 16.0
#define TRIES_TO_HALVE_STEP 12.0
#define ANNOUNCED_SHARE 0.25

#define FIRST_STRENGTH 0.5
#define LEAST_WEIGHT_OF_A_TRY 0.2
#define MET_ENOUGH_TO_RANK 3

#define LONGEST_INTERVAL_DAYS 31

/* Puzzles are chosen a little below the rating, so that about two in three go right. */
#define COMFORT 120
#define VARIETY 80   /* the most that chance adds or takes */
#define REACH 200.0  /* a pattern this far from the rating comes about a third as often */
#define TOO_HARD 500 /* to be worth a review */
#define REVIEW_SHARE 0.5

void
sp_skills_init (SpSkills *progress)
{
  *progress = (SpSkills){ FIRST_RATING };
  for (int i = 0; i < SP_N_PATTERNS; i++)
    progress->patterns[i].strength = FIRST_STRENGTH;
}

static gboolean
is_due (const SpSkill *skill, int day)
{
  return skill->due != 0 && skill->due <= day;
}

static void
meet (SpSkill *skill, gboolean is_right, int day)
{
  skill->n_met++;
  skill->strength +=
    (is_right - skill->strength) * MAX (1.0 / (skill->n_met + 1), LEAST_WEIGHT_OF_A_TRY);

  if (!is_right)
    {
      skill->due = day;
      skill->interval_days = 0;
    }
  else if (is_due (skill, day))
    {
      /* After 1, 3, 7, 15 and 31 days, and then no more. */
      skill->interval_days = 2 * skill->interval_days + 1;
      skill->due =
        skill->interval_days <= LONGEST_INTERVAL_DAYS ? sp_day_add (day, skill->interval_days) : 0;
    }
}

gboolean
sp_skills_note_try (SpSkills *progress, SpTry try)
{
  double expected = 1 / (1 + pow (10, (try.rating - progress->rating) / ELO_SCALE));
  double step = MAX (FIRST_STEP / (1 + progress->n_rated / TRIES_TO_HALVE_STEP), SETTLED_STEP);

  if (sp_pattern_get_rating (try.pattern) == 0)
    return FALSE;

  meet (&progress->patterns[try.pattern], try.is_right && !try.was_aided, try.day);
  if (try.was_aided)
    return FALSE;

  step *= try.was_announced ? ANNOUNCED_SHARE : 1;
  progress->rating = MAX (progress->rating + step * (try.is_right - expected), LEAST_RATING);

  /* Lessons tell little, and must not use up the large steps that find a strong player's level. */
  progress->n_rated += !try.was_announced;
  return TRUE;
}

/* A game shows its mistakes and not its good moves, so they weigh once until the review. */
void
sp_skills_note_mistake (SpSkills *progress, SpPattern pattern, int day)
{
  if (sp_pattern_get_rating (pattern) > 0 && !is_due (&progress->patterns[pattern], day))
    meet (&progress->patterns[pattern], FALSE, day);
}

SpPattern
sp_skills_find_lesson (const SpSkills *progress, SpPattern first)
{
  for (int i = 0; i < SP_N_PATTERNS; i++)
    if (!progress->patterns[(first + i) % SP_N_PATTERNS].has_had_lesson)
      return (first + i) % SP_N_PATTERNS;

  return SP_N_PATTERNS;
}

SpPatterns
sp_skills_list_due (const SpSkills *progress, int day)
{
  SpPatterns due = 0;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if (is_due (&progress->patterns[pattern], day) &&
        sp_pattern_get_rating (pattern) <= progress->rating + TOO_HARD)
      due |= SP_PATTERN_BIT (pattern);

  return due;
}

static double
draw_fraction (SpRandom *random)
{
  return sp_random_below (random, G_MAXINT) / (double) G_MAXINT;
}

/* Patterns come more often the nearer they are to the @aim, and the weaker. */
static double
weigh (const SpSkills *progress, SpPattern pattern, int aim)
{
  int least = sp_pattern_get_rating (pattern);
  double distance = (aim - CLAMP (aim, least, least + SP_RATING_SPREAD)) / REACH;

  return (exp (-distance * distance) + 0.001) * (1.25 - progress->patterns[pattern].strength);
}

SpPuzzleOrder
sp_skills_choose (const SpSkills *progress, SpPatterns among, int day, SpRandom *random)
{
  SpPatterns due = sp_skills_list_due (progress, day) & among;
  gboolean is_review = due != 0 && draw_fraction (random) < REVIEW_SHARE;
  int aim =
    (int) progress->rating - COMFORT - VARIETY + (int) sp_random_below (random, 2 * VARIETY);
  SpPattern chosen = SP_N_PATTERNS;
  double total = 0;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if ((is_review ? due : among) & SP_PATTERN_BIT (pattern))
      {
        double weight = is_review ? 1 : weigh (progress, pattern, aim);

        total += weight;
        chosen = draw_fraction (random) * total < weight ? pattern : chosen;
      }

  /* The barest puzzles are few, and would soon repeat. */
  aim = MAX (aim, sp_pattern_get_rating (chosen) + (int) sp_random_below (random, 2 * VARIETY));
  return sp_puzzle_order_for_rating (chosen, aim, sp_random_next (random));
}

int
sp_skills_rank (const SpSkills *progress, SpPattern ranked[SP_N_PATTERNS])
{
  const SpSkill *skills = progress->patterns;
  int n = 0;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if (skills[pattern].n_met >= MET_ENOUGH_TO_RANK || skills[pattern].due != 0)
      {
        int at = n++;

        for (; at > 0 && skills[ranked[at - 1]].strength < skills[pattern].strength; at--)
          ranked[at] = ranked[at - 1];
        ranked[at] = pattern;
      }

  return n;
}
