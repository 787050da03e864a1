/* Between a scene and the solver: the question that a thread may take away, and the clicks that
 * carry out an answer. */

#pragma once

#include "app/model/sp-job.h"
#include "picture/sp-scene.h"

typedef struct
{
  SpPosition *position;
  int last_move;
} SpQuestion;

SpQuestion *sp_question_new (SpScene *scene);
void sp_question_free (gpointer question);

/* An SpJobType that takes an SpPosition, and hands its SpProbabilities to @done. */
#define SP_PROBABILITIES_JOB(done)                                                                 \
  {                                                                                                \
    sp_probabilities_work, done, (GDestroyNotify) sp_position_free,                                \
      (GDestroyNotify) sp_probabilities_free                                                       \
  }

gpointer sp_probabilities_work (gpointer position, SpJob *job, GError **error);

/* Appends to @moves, an array of SpEvent, the clicks that open @cell, flagged or not. */
void sp_moves_append_open (GArray *moves, const SpPosition *position, int cell);

/* Appends the clicks that flag each cell in @mines, then those that open each in @safe. */
void sp_moves_append (GArray *moves, const SpPosition *position, const GArray *mines,
                      const GArray *safe);

/* Whether such a click is still to be made: a flood may have opened its cell meanwhile. */
gboolean sp_move_is_due (SpEvent move, const SpPosition *position);
