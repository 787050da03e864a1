/* What a hint, a verdict or a finding of the coach shows: cells to draw on the board, and words.
 * A sentence is written once, with {placeholders} for the cells that it speaks of, and comes out in
 * every SpNaming. */

#pragma once

#include "core/sp-ints.h"
#include "core/sp-position.h"
#include "solver/proving/sp-pattern.h"

/* How a text refers to cells. */
typedef enum
{
  SP_NAMING_PICTURE, /* "the ringed 2", "the dotted cell": by what is drawn on them */
  SP_NAMING_XY,      /* "the 2 at 4,0": counted from zero, as on the command line */
  SP_NAMING_SPEECH,  /* "the 2 at row 1 column 5": counted from one */
  SP_N_NAMINGS,
} SpNaming;

/* How far one explanation goes. */
typedef enum
{
  /* For teaching: where a proof rests on a mine with no flag, the hint is to flag that mine. */
  SP_HINT_ONE_STEP,
  /* Never SP_HINT_MINES: if any unopened cell is provably safe, the hint holds at least one. */
  SP_HINT_WHOLE_PROOF,
} SpHintStyle;

typedef enum
{
  SP_STEP_DEDUCE,   /* the numbers, with what is known so far, decide the cells */
  SP_STEP_SUPPOSE,  /* the one cell is taken for a mine, or for safe */
  SP_STEP_CONFLICT, /* the numbers cannot be met, so the one cell is the opposite of the latest
                     * supposition, and all that was found under that is forgotten */
} SpStepKind;

/* One sentence of a proof. The arrays are of int cells, never NULL, and may be empty. */
typedef struct
{
  SpStepKind kind;

  /* The suppositions that are open after this step, and that its cells rest on: a supposition
   * counts itself, and a conflict no longer counts the one that it ends. So the cells of a step
   * hold until a later step has a lesser depth. Above 0, draw them hollow and with the step's
   * number, counted from one. */
  int depth;

  GArray *numbers; /* ring them: in red for a conflict */
  gboolean uses_count;
  gboolean is_layout; /* no deduction, but one way that all the mines could lie: draw it hollow */
  GArray *safe;       /* draw a green ring, or cross out the flag */
  GArray *mines;      /* draw a ghost mine */
  GArray *others;     /* draw a dot */

  /* If the count is shared out among the numbers, the size of each one's group: the groups lie one
   * after another in @others. Otherwise empty. */
  GArray *group_sizes;

  char *text[SP_N_NAMINGS];
} SpStep;

/* The arrays are never NULL, but may be empty. All but @steps are of int cells. */
typedef struct
{
  /* The proof, of SpStep. It is empty if there is nothing to prove, as for a guess. */
  GPtrArray *steps;
  GArray *given;     /* the flags that the steps take for mines; each is provably right */
  SpPattern pattern; /* the hardest idea in the steps or, without any, the one to learn from this */

  /* The rest sums up the steps in one picture. */

  /* Numbers that prove @safe and @mines on their own, or with the mine count if @uses_count.
   * Draw a ring on the first @n_ringed, which are those of the last deduction or what-if. The rest
   * belong to earlier steps, or confirm the given flags: draw them faintly or not at all. */
  GArray *because;
  guint n_ringed;
  gboolean uses_count;

  GArray *safe;   /* draw a green ring, or cross out the flag */
  GArray *mines;  /* draw a ghost mine; some may be flagged already */
  GArray *others; /* draw a dot: the other unopened cells that the text speaks of */

  /* The flag behind a fatal chord, whether or not it could be proven wrong; or SP_NO_CELL. */
  int wrong_flag;

  char *title;               /* translated plain text: a few words, with no full stop */
  char *intro[SP_N_NAMINGS]; /* likewise: the sentences that belong to no step, or NULL */

  /* Those and the sentences of the steps. Several steps have no one picture to point at, so then
   * SP_NAMING_PICTURE names their cells as speech does. */
  char *text[SP_N_NAMINGS];
} SpExplanation;

/* What the placeholders of a sentence stand for. {others} comes from the explanation. These come
 * from the step: {a}, {b} and {c}, its first numbers; {numbers}; {safe}; {mines}; {inside}, its
 * other cells as a place; and the clauses {result} and {groups}. */
typedef struct
{
  SpStep *step;        /* the last step, if the sentence is its own; NULL for the intro */
  int flag;            /* {flag}: the wrong flag of a chord */
  int cell;            /* {cell}: that of a wrong answer, which is red or has a crossed-out flag */
  int n, m;            /* {n}, {m} */
  const char *pattern; /* {pattern}: as in "1-2-1" */
  const char *sum;     /* for {groups}: as in "1 + 2 = 3" */
  double risk, best, win; /* {risk}, {best}, {win}: percentages */
} SpTerms;

void sp_explanation_init (SpExplanation *explanation);
void sp_explanation_clear (SpExplanation *explanation);

void sp_explanation_set_title (SpExplanation *explanation, const char *title);

/* Appends a step with no cells or words yet. */
SpStep *sp_explanation_add_step (SpExplanation *explanation, SpStepKind kind, int depth);

/* Gives a step its one translated @sentence, or appends that to the intro, in every naming. */
void sp_explanation_say (SpExplanation *explanation, const SpPosition *position,
                         const char *sentence, SpTerms terms);

/* Brings the whole text up to date, once the last step has its sentence. */
void sp_explanation_join_text (SpExplanation *explanation);
