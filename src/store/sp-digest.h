/* What some games of one category add up to: totals, records and the points of plots. Its size does
 * not follow their number. sp-digests.h makes one from the history. */

#pragma once

#include "store/sp-totals.h"
#include "store/sp-win-groups.h"

/* Digests are stored as they lie in memory. Raise this when their fields or rules change. */
#define SP_DIGEST_VERSION 1

#define SP_N_FASTEST 5
#define SP_MASTERY_GAMES 100

/* A record. Of games that tie, the one that entered the history first holds it. */
typedef struct
{
  gint64 row; /* the id of the game that set it, or 0 if there is none */
  gint64 date_us;
  gint64 value;
  gint64 beaten; /* the value before, or -1 */
} SpBest;

typedef struct
{
  SpTotals totals;

  /* Of the ranked wins. The second index is TRUE for flagless ones alone. */
  SpBest bests[SP_N_RANKINGS][2];
  SpBest fastest[SP_N_FASTEST];
  SpBest latest_3bv_time; /* the last time to be the best for its 3BV */

  /* Of the games played here. */
  SpBest streak;
  SpBest mastery;
  gint64 n_running;                 /* the wins in @running */
  guint8 running[SP_MASTERY_GAMES]; /* the last games, in a ring: whether each was won */
} SpDigestFigures;

typedef struct
{
  SpDigestFigures figures;

  /* The ranked wins that have such a number. */
  SpWinGroups by_date;
  SpWinGroups by_time; /* its unit is a power of ten */
  SpWinGroups by_3bv;  /* its unit is 1 */
} SpDigest;

SpDigest *sp_digest_new (SpCategory category);
void sp_digest_free (SpDigest *digest);

/* Rows must come in the order of their ids. */
void sp_digest_add (SpDigest *digest, const SpHistoryRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDigest, sp_digest_free)
