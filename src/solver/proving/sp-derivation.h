/* The inferences made so far on the way to a goal. Each is noted with the earlier ones that it
 * rests on, so a proof is just those that its last line needs. */

#pragma once

#include "solver/proving/sp-explanation.h"
#include "solver/proving/sp-inference.h"

#define SP_NO_LINE (-1)
#define SP_ALL_CLUES G_MAXUINT
#define SP_ANY_CELL (-2) /* as a goal: whichever cell is the easiest to decide */

/* A step of a proof before it has cells and words, which follow from the steps before it. */
typedef struct
{
  SpStepKind kind;
  SpInference inference; /* unless it is a supposition */

  /* The one node that a supposition, a conflict or a step of all layouts decides; otherwise -1. */
  int node;
  SpSpotState state;
} SpProofLine;

typedef struct
{
  SpClueGraph *graph;
  SpRisks *known_risks;
  int near;            /* a cell, or SP_NO_CELL */
  int goal;            /* the one cell to decide, SP_ANY_CELL, or SP_NO_CELL for a safe one */
  gboolean wants_flag; /* only a flagged safe cell will do */

  GArray *notes;    /* the lines, each with its premises */
  GArray *premises; /* of int indices of notes */
  int *reasons;     /* by decided node, the index of its note */
  int depth;
  gboolean hurries;   /* a conflict of several numbers comes before what single ones force */
  gboolean counts;    /* the mine count may be used */
  const GArray *core; /* if what-ifs may nest, the clues that they need */
  gint64 work;

  /* Scratch. */
  SpParts parts;
  GArray *hubs, *needed;
  guint *clue_stamps;
  guint stamp;
} SpDerivation;

/* A point of the search to come back to. */
typedef struct
{
  guint n_decided, n_notes, n_premises;
} SpDerivationMark;

/* It borrows @graph and @risks. Freeing it undoes its decisions, and adds its work to the risks'.
 */
SpDerivation *sp_derivation_new (SpClueGraph *graph, SpRisks *risks, int near, int goal);
void sp_derivation_free (SpDerivation *self);

SpDerivationMark sp_derivation_get_mark (const SpDerivation *self);

void sp_derivation_return_to (SpDerivation *self, SpDerivationMark mark);

/* Whether the work has passed its budget, or was cancelled. */
gboolean sp_derivation_is_spent (const SpDerivation *self);

/* What the known risks show @node to be. */
SpSpotState sp_derivation_get_truth (const SpDerivation *self, int node);

/* Whether finding @node to be in @state would end the proof. */
gboolean sp_derivation_is_wanted (const SpDerivation *self, int node, SpSpotState state);

/* Whether the known risks show some unknown node to be what is wanted. */
gboolean sp_derivation_can_reach_goal (const SpDerivation *self);

/* From the cell to stay near, or 0 if there is none. */
double sp_derivation_get_distance (const SpDerivation *self, int cell);

/* Returns its index. */
int sp_derivation_add_note (SpDerivation *self, SpProofLine line);

/* Decides @node, with the last note for its reason. */
void sp_derivation_decide (SpDerivation *self, int node, SpSpotState state);

/* The cost of the proof that ends with the note at @last. */
double sp_derivation_get_cost (SpDerivation *self, int last);

/* Follows up the decisions from @first on, or looks at SP_ALL_CLUES. Returns the note that reaches
 * the goal, or SP_NO_LINE. */
int sp_derivation_infer (SpDerivation *self, guint first);

/* Ends the supposition that was noted at @mark with the conflict that was noted last, and decides
 * its node to be in @state. */
void sp_derivation_close (SpDerivation *self, SpDerivationMark mark, SpSpotState state);

/* The SpProofLine at @last and those that it rests on, in order; and how many they are. */
GArray *sp_derivation_dup_lines (SpDerivation *self, int last);
guint sp_derivation_count_lines (SpDerivation *self, int last);

static inline int
sp_derivation_get_spot (const SpDerivation *self, int cell)
{
  return sp_knowledge_get_spot (self->graph->area, cell);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDerivation, sp_derivation_free)
