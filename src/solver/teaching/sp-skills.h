/* What is known of a learner: the lessons taken, a rating, a strength in each pattern, and when
 * each is due for review. Days are as in sp-day.h. */

#pragma once

#include "core/sp-random.h"
#include "solver/teaching/sp-puzzle-search.h"

typedef struct
{
  gboolean has_had_lesson;
  int n_met;         /* the tries and mistakes that the strength rests on */
  double strength;   /* from 0 to 1: about the share of the latest that went right */
  int due;           /* the day of its next review, or 0 for none */
  int interval_days; /* from the last review to that day */
} SpSkill;

/* A plain value. */
typedef struct
{
  double rating;
  int n_rated; /* the tries that have moved it */
  SpSkill patterns[SP_N_PATTERNS];
} SpSkills;

/* The first answer to a puzzle. To give it up is a wrong one. */
typedef struct
{
  SpPattern pattern;
  int rating; /* the puzzle's */
  int day;
  gboolean is_right;
  gboolean was_aided;
  gboolean was_announced; /* the player knew which pattern to look for */
} SpTry;

/* That of a newcomer. */
void sp_skills_init (SpSkills *progress);

/* Returns whether the rating has moved. */
gboolean sp_skills_note_try (SpSkills *progress, SpTry try);

/* A mistake in a game, which makes @pattern due for review. */
void sp_skills_note_mistake (SpSkills *progress, SpPattern pattern, int day);

/* The first lesson from @first on, going round at the end, that is not taken; or SP_N_PATTERNS. */
SpPattern sp_skills_find_lesson (const SpSkills *progress, SpPattern first);

/* The patterns that are due by @day, but for any that are still far beyond the player. */
SpPatterns sp_skills_list_due (const SpSkills *progress, int day);

/* The next puzzle, of one of the patterns @among, each of which must have puzzles. */
SpPuzzleOrder sp_skills_choose (const SpSkills *progress, SpPatterns among, int day,
                                SpRandom *random);

/* Stores the patterns that are in review or were met often enough to tell, the strongest first, and
 * returns how many there are. */
int sp_skills_rank (const SpSkills *progress, SpPattern ranked[SP_N_PATTERNS]);
