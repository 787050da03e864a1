/* The coach: reviews each move of a record and finds those worth a second look. */

#pragma once

#include "core/sp-record.h"
#include "solver/proving/sp-explanation.h"
#include "solver/sp-work.h"

typedef enum
{
  SP_FINDING_NEEDLESS_GUESS, /* an unproven cell was opened, luckily or not, while one was safe */
  SP_FINDING_FORCED_GUESS,
  SP_FINDING_WRONG_FLAG,   /* a flag was put on a safe cell */
  SP_FINDING_WASTED_CLICK, /* a click changed nothing */
  SP_FINDING_HESITATION,   /* one of the longest waits before a move */

  /* Only the coach for speed finds these. */
  SP_FINDING_UNPAID_FLAG,  /* no chord used it */
  SP_FINDING_MISSED_CHORD, /* cells were opened one by one where a chord takes fewer clicks */
  SP_N_FINDING_KINDS,
} SpFindingKind;

typedef struct
{
  SpFindingKind kind;
  guint event;     /* the index of the click */
  guint32 time_ms; /* that event's time */
  int cell;
  double risk;               /* for a guess; otherwise 0 */
  gboolean fatal;            /* the click opened a mine */
  guint32 wait_ms;           /* for a hesitation; otherwise 0 */
  SpExplanation explanation; /* of the position just before the click */
} SpFinding;

/* About the event of @record numbered @event, with an empty explanation. */
SpFinding *sp_finding_new (SpFindingKind kind, const SpRecord *record, guint event, int cell);
void sp_finding_free (SpFinding *finding);

/* Some guesses, and the chance of surviving them all if the mines never move. */
typedef struct
{
  guint n_guesses;
  double chance;
} SpOdds;

/* Every guess up to the game's first end, a fatal one and those that seek an opening included. */
typedef struct
{
  SpOdds forced;
  SpOdds needless;
} SpLuck;

typedef struct
{
  GPtrArray *findings; /* of SpFinding, in the order of their events */
  guint n_mistakes;    /* needless guesses, wrong flags and much too risky guesses, made here */
  SpPatterns missed;   /* the patterns of those */
  gboolean complete;   /* FALSE if the work budget ran out, and later moves were not all judged */
  SpLuck luck;
} SpReview;

/* @progress may be NULL. */
SpReview *sp_review_new (SpRecord *record, GCancellable *cancellable, SpSolverProgressFunc progress,
                         gpointer user_data, GError **error);
void sp_review_free (SpReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpReview, sp_review_free)
