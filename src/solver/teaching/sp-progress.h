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
  SpSkill skills[SP_N_PATTERNS];
} SpProgress;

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
void sp_progress_init (SpProgress *progress);

/* Returns whether the rating has moved. */
gboolean sp_progress_note_try (SpProgress *progress, SpTry try);

/* A mistake in a game, which makes @pattern due for review. */
void sp_progress_note_mistake (SpProgress *progress, SpPattern pattern, int day);

/* The first lesson from @first on, going round at the end, that is not taken; or SP_N_PATTERNS. */
SpPattern sp_progress_find_lesson (const SpProgress *progress, SpPattern first);

/* The patterns that are due by @day, but for any that are still far beyond the player. */
SpPatterns sp_progress_list_due (const SpProgress *progress, int day);

/* The next puzzle, of one of the patterns @among, which must include one that has puzzles. */
SpPuzzleOrder sp_progress_choose (const SpProgress *progress, SpPatterns among, int day,
                                  SpRandom *random);

/* Stores the patterns that are in review or were met often enough to tell, the strongest first, and
 * returns how many there are. */
int sp_progress_rank (const SpProgress *progress, SpPattern ranked[SP_N_PATTERNS]);
