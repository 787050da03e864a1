/* A lesson or a set of puzzles: one exercise after another, and then a summary. It tells the
 * learner how each went, and has the next made while the player is at work.
 *
 * Signals:
 *
 *   void changed (SpStudy *study)   another stage or puzzle */

#pragma once

#include "app/model/sp-exercise.h"
#include "app/model/sp-learner.h"

#define SP_TYPE_STUDY (sp_study_get_type ())
G_DECLARE_FINAL_TYPE (SpStudy, sp_study, SP, STUDY, GObject)

typedef enum
{
  SP_STUDY_EXAMPLE, /* of a lesson; it counts for nothing */
  SP_STUDY_PUZZLE,
  SP_STUDY_WAITING, /* for a puzzle; before the first of a set, the exercise has none */
  SP_STUDY_SUMMARY,
} SpStudyStage;

typedef struct
{
  SpStudyStage stage;
  SpPattern lesson; /* SP_N_PATTERNS for a set */
  SpPatterns among; /* the patterns that its puzzles may have */
  SpGrid grid;
  int n_begun, n_puzzles;
  int n_right;         /* at the first try, and without help */
  SpPatterns missed;   /* the patterns of the others that were answered */
  double first_rating; /* of a set */
  gboolean was_rated;  /* the puzzle in hand */
  int gain;            /* by that, in the whole points that are shown */
} SpStudyState;

/* It shows its exercises in @scene, once it is started in one of two ways. A set has puzzles of the
 * patterns @among, each of which must have some on @grid. */
SpStudy *sp_study_new (SpLearner *learner, SpScene *scene);
void sp_study_start_lesson (SpStudy *self, SpPattern pattern);
void sp_study_start_set (SpStudy *self, SpPatterns among, SpGrid grid);

const SpStudyState *sp_study_get_state (SpStudy *self);
SpExercise *sp_study_get_exercise (SpStudy *self);
SpLearner *sp_study_get_learner (SpStudy *self);

/* Whether the player knows what to look for. If not, the answer may be that nothing is certain. */
gboolean sp_study_is_announced (SpStudy *self);

/* Goes on to the next puzzle, or to the summary. An unanswered puzzle counts for nothing. */
void sp_study_advance (SpStudy *self);
