/* Builds explanations. A sentence is written once, with {placeholders} for the cells that it speaks
 * of, and comes out in every SpNaming. */

#pragma once

#include "solver/sp-explanation.h"

/* A smaller difference between two risks may not show in their percentages. */
#define SP_NOTABLY_SAFER 0.001

/* What the placeholders of a sentence stand for. {numbers}, {rest}, {safe}, {mines} and {others}
 * come from the explanation itself. */
typedef struct
{
  int a, b;            /* {a}, {b}: ringed numbers */
  int flag;            /* {flag}: the wrong flag of a chord */
  int n;               /* {n} */
  const char *pattern; /* {pattern}: as in "1-2-1" */
  double risk, best;   /* {risk}, {best}: percentages */
  guint n_known;       /* {known}: this many of the first mines, which {mines} then leaves out */
} SpTerms;

void sp_explanation_init (SpExplanation *explanation);
void sp_explanation_clear (SpExplanation *explanation);

void sp_explanation_set_title (SpExplanation *explanation, const char *title);

/* Appends one translated @sentence to each text. */
void sp_explanation_say (SpExplanation *explanation, const SpPosition *position,
                         const char *sentence, SpTerms terms);
