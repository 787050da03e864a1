/* Finds the simplest proof that a cell is safe or a mine.
 *
 * A survey tells what is certain; a proof tells why, in a step that a person can follow. A flag is
 * never evidence, but a proof that rests on flagged mines counts as simpler, since the player
 * knows those already. */

#pragma once

#include "solver/sp-explanation.h"
#include "solver/sp-step.h"
#include "solver/sp-survey.h"

/* The arrays are of int cells. */
typedef struct
{
  SpRule rule;
  GArray *numbers;
  GArray *support;  /* further numbers, which prove the mines that the rule takes as known */
  GArray *premises; /* those of these mines that have no flag */
  GArray *safe, *mines;
  GArray *shared; /* the other unknown cells that the rule speaks of */

  int needs[2];          /* of the first two numbers, less their known mines */
  gboolean reduced;      /* some number touches a known mine */
  gboolean too_many;     /* for SP_RULE_CHAIN: how the number breaks */
  int mines_left;        /* for SP_RULE_COUNT */
  gboolean is_elsewhere; /* likewise: it decides the cells that touch none of the numbers */
} SpProof;

/* Proves what @survey found certain of @cell. For SP_NO_CELL it proves a flag wrong, or else a
 * cell safe, and then in the style SP_HINT_ONE_STEP it may prove a mine on the way there instead.
 * Returns NULL if there is nothing to prove. Adds its work to that of @survey. */
SpProof *sp_proof_new (SpCensus *survey, const SpPosition *position, int near, int cell,
                       SpHintStyle style);
void sp_proof_free (SpProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpProof, sp_proof_free)
