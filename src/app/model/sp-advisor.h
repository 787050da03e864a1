/* The solver's advice on a scene: a hint in steps, and the probability overlay. Both are worked
 * out in a thread, and dropped when the position changes.
 *
 * Properties: "show-probabilities" (boolean).
 *
 * Signals:
 *
 *   void changed (SpAdvisor *advisor) */

#pragma once

#include "app/model/sp-job.h"
#include "picture/sp-scene.h"
#include "solver/proving/sp-hint.h"

#define SP_TYPE_ADVISOR (sp_advisor_get_type ())
G_DECLARE_FINAL_TYPE (SpAdvisor, sp_advisor, SP, ADVISOR, GObject)

typedef enum
{
  SP_HINT_STEP_NONE,
  SP_HINT_STEP_THINKING, /* only if that takes long enough to notice */
  SP_HINT_STEP_WHERE,
  SP_HINT_STEP_PROOF,
} SpHintStep;

SpAdvisor *sp_advisor_new (SpScene *scene);

/* Asks for a hint, or shows the proof of the one there is. */
void sp_advisor_advance (SpAdvisor *self);
void sp_advisor_dismiss (SpAdvisor *self);

/* Has the next hint allow for the mode that is now in force in @game, whose position is on show. */
void sp_advisor_note_game (SpAdvisor *self, const SpGame *game);

SpHintStep sp_advisor_get_step (SpAdvisor *self);

/* NULL before SP_HINT_STEP_WHERE. */
const SpHint *sp_advisor_get_hint (SpAdvisor *self);

/* The clicks that carry out the hint: a new array of SpEvent. */
GArray *sp_advisor_list_moves (SpAdvisor *self);

gboolean sp_advisor_get_show_probabilities (SpAdvisor *self);

/* Whether the probabilities have been awaited for long enough that the player should be told. */
gboolean sp_advisor_is_counting (SpAdvisor *self);

/* Whether the probabilities on show are estimates. */
gboolean sp_advisor_is_estimating (SpAdvisor *self);

/* Why the solver refused the position, or NULL. */
const char *sp_advisor_get_problem (SpAdvisor *self);

/* What a thread takes away from a scene, to ask the solver about. */
typedef struct
{
  SpPosition *position;
  int last_move;
  gboolean is_fair; /* a forced guess is free */
  int undone;       /* if so, as from sp_game_find_undone() */
  int pencilled;    /* the one cell that the pencil takes for safe, or SP_NO_CELL */
} SpQuestion;

SpQuestion *sp_question_new (SpScene *scene);
void sp_question_free (gpointer question);

/* Appends to @moves, an array of SpEvent, the clicks that open @cell, flagged or not. */
void sp_moves_append_open (GArray *moves, const SpPosition *position, int cell);

/* Appends the clicks that flag each cell in @mines, then those that open each in @safe. */
void sp_moves_append (GArray *moves, const SpPosition *position, const GArray *mines,
                      const GArray *safe);

/* Whether such a click is still to be made: a flood may have opened its cell meanwhile. */
gboolean sp_move_is_due (SpEvent move, const SpPosition *position);
