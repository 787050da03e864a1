/* The search for the simplest step that reaches a goal. Only sp-proof.c uses it. */

#pragma once

#include "solver/proving/sp-proof.h"

/* The numbers of one deduction. A step only ever leans on mines: the first safe cell ends the
 * search. */
typedef struct
{
  SpRule rule;
  int first_clue, n_clues; /* a slice of the prover's clues */
  int target;              /* for SP_RULE_GROUP and SP_RULE_COUNT, the spot that it decides */
} SpProverStep;

typedef struct
{
  const SpPosition *position;
  const SpRisks *known_risks;
  SpRisks *risks;      /* its knowledge knows the evident mines and those of the steps */
  int near;            /* a spot, or 0 */
  int goal;            /* the one spot to decide, or 0 for any safe one */
  gboolean wants_flag; /* only a flagged safe spot will do */

  GArray *steps; /* of SpProverStep, in the order they were made */
  GArray *clues; /* of int spots */
  int *reasons;  /* by spot: 1 + the index of the step that proved a mine, or 0 */
} SpProver;

/* Returns NULL if @known_risks have no certain cell that the goal asks for. See sp_proof_new(). */
SpProver *sp_prover_new (const SpRisks *known_risks, const SpPosition *position, int near,
                         int cell);
void sp_prover_free (SpProver *prover);

/* Makes steps until one reaches the goal, and returns its index, or -1 for an evident mine. */
int sp_prover_search (SpProver *prover);

/* The spots that a wall of @n_clues proves to be mines. */
void sp_wall_get_mines (const SpKnowledge *knowledge, const int *clues, int n_clues, int mines[2]);

static inline guint8
sp_prover_get_value (const SpProver *prover, int spot)
{
  return prover->position->cells[sp_knowledge_get_cell (prover->risks->knowledge, spot)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpProver, sp_prover_free)
