/* The records that a game has set, for the moment that it enters the history. */

#pragma once

#include "store/sp-digest.h"

typedef enum
{
  SP_FEAT_RANKING, /* the best by an SpRanking */
  SP_FEAT_3BV_TIME,
  SP_FEAT_MASTERY,
  SP_FEAT_STREAK,
} SpFeatKind;

/* A new record. */
typedef struct
{
  SpFeatKind kind;
  SpRanking ranking;
  gboolean flagless;
  gboolean tournament_only; /* it is a record among those, and not among all games */
  gint64 value;
} SpFeat;

#define SP_MAX_FEATS (2 * SP_N_RANKINGS + 3)

/* A plain value. */
typedef struct
{
  gboolean is_best;        /* the time */
  gint64 previous_best_ms; /* -1 if there was none */

  /* The other records that are news. A first value is none, unless it is a time. */
  SpFeat feats[SP_MAX_FEATS];
  int n_feats;
  int bbbv;
} SpStanding;

/* Call it first, outside a transaction, to keep the cost of the next one from growing. */
gboolean sp_standing_prepare (SpDb *db, gint64 game, GError **error);

/* @game is a stored game. */
SpStanding sp_standing_find (SpDb *db, gint64 game);
