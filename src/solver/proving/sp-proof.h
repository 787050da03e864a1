/* Finds the simplest proof that a cell is safe or a mine.
 *
 * The risks tell what is certain; a proof tells why, in a step that a person can follow. A flag is
 * never evidence, but a proof that rests on flagged mines counts as simpler, since the player
 * knows those already. */

#pragma once

#include "solver/counting/sp-risks.h"
#include "solver/proving/sp-explanation.h"

typedef enum
{
  SP_RULE_FULL,      /* a number has only as many unopened neighbours as mines */
  SP_RULE_SATISFIED, /* a number already touches all its mines */
  SP_RULE_PAIR,      /* the first number needs all the help that the second allows */
  SP_RULE_WALL,      /* 1-2-1 or 1-2-2-1 */
  SP_RULE_SUM,       /* the other numbers put all the mines of the first in the shared cells */
  SP_RULE_CHAIN,     /* suppose the opposite, and the first number ends up broken */
  SP_RULE_GROUP,     /* no layout fits the numbers otherwise */
  SP_RULE_COUNT,     /* no layout fits the numbers and the mine count otherwise */
  SP_RULE_STOCK,     /* the known mines that such a count will rest on */
} SpRule;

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

/* Proves what @known_risks show to be certain of @cell. For SP_NO_CELL it proves a flag wrong, or
 * else a cell safe, and then in the style SP_HINT_ONE_STEP it may prove a mine on the way there
 * instead. Returns NULL if there is nothing to prove. Adds its work to that of @known_risks. */
SpProof *sp_proof_new (SpRisks *known_risks, const SpPosition *position, int near, int cell,
                       SpHintStyle style);
void sp_proof_free (SpProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpProof, sp_proof_free)
