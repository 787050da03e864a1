/* Why a game was lost. */

#pragma once

#include "core/sp-record.h"
#include "solver/proving/sp-explanation.h"
#include "solver/sp-work.h"

/* The history stores these values, so add to them only at the end. */
typedef enum
{
  SP_VERDICT_NONE,        /* not lost, or not judged */
  SP_VERDICT_KNOWN_MINE,  /* the cell, or one of those of a chord, was provably a mine */
  SP_VERDICT_SAFE_MOVE,   /* it was a guess, while a safe move existed */
  SP_VERDICT_SAFER_GUESS, /* a guess was forced, but a better one existed */
  SP_VERDICT_BAD_LUCK,
  SP_N_VERDICTS,
} SpVerdictKind;

typedef struct
{
  SpVerdictKind kind;
  guint event;               /* the index of the fatal click */
  int cell;                  /* the mine that it opened */
  int wrong_flag;            /* the flag that misled a fatal chord; otherwise SP_NO_CELL */
  double risk;               /* of that cell, just before the click */
  gboolean was_strict;       /* Strict was in force */
  gboolean exact;            /* FALSE if the risks are estimates */
  char *summary;             /* translated: one sentence that points at no cell */
  SpExplanation explanation; /* of the position just before the click */
} SpVerdict;

/* Judges the last click in @record that opened a mine. Fails with SP_ERROR_INVALID if none did. */
SpVerdict *sp_verdict_new (SpRecord *record, GCancellable *cancellable, GError **error);
void sp_verdict_free (SpVerdict *verdict);

/* The translated name of @kind, for titles and statistics; "" for SP_VERDICT_NONE. */
const char *sp_verdict_kind_get_title (SpVerdictKind kind);

/* The translated sentence for a move that had to lose, whose riskiest cell had @risk. */
const char *sp_verdict_describe_known_mine (double risk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpVerdict, sp_verdict_free)
