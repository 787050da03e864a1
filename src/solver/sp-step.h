/* One deduction: what the prover finds, and a proof spells out. */

#pragma once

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

/* The numbers of one deduction. A step only ever leans on mines: the first safe cell ends the
 * search. */
typedef struct
{
  SpRule rule;
  int first_clue, n_clues; /* a slice of the prover's clues */
  int target;              /* for SP_RULE_GROUP and SP_RULE_COUNT, the spot that it decides */
} SpStep;
