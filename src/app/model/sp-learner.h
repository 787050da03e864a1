/* The player's progress as the window knows it. It follows the store, which takes in the mistakes
 * of each game that ends. Where the store cannot be written, it still lasts until the window
 * closes.
 *
 * Signals:
 *
 *   void changed (SpLearner *learner) */

#pragma once

#include "app/model/sp-time-source.h"
#include "store/sp-learning.h"

#define SP_TYPE_LEARNER (sp_learner_get_type ())
G_DECLARE_FINAL_TYPE (SpLearner, sp_learner, SP, LEARNER, GObject)

SpLearner *sp_learner_new (SpStore *store, SpTimeSource time);
const SpTimeSource *sp_learner_get_time_source (SpLearner *self);

/* Reads the store again, as after an import. */
void sp_learner_refresh (SpLearner *self);

/* Until the store has first answered, the progress is a newcomer's. */
gboolean sp_learner_is_loaded (SpLearner *self);
const SpSkills *sp_learner_get_progress (SpLearner *self);
SpPatterns sp_learner_list_due (SpLearner *self);

/* As sp_skills_choose(), today. */
SpPuzzleOrder sp_learner_choose (SpLearner *self, SpPatterns among);

/* @try needs no day. Returns whether the rating has moved. */
gboolean sp_learner_note_try (SpLearner *self, SpTry try);
void sp_learner_note_lesson (SpLearner *self, SpPattern pattern);
