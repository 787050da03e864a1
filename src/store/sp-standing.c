/* The records that a game has set. */

#include "store/sp-standing.h"

#include "store/sp-digests.h"
#include "store/sp-measuring.h"
#include "store/sp-statistics.h"

#define LEAST_STREAK_TO_TELL 3

gboolean
sp_standing_prepare (SpDb *db, gint64 game, GError **error)
{
  g_autoptr (SpHistoryRow) row = NULL;

  sp_db_begin (db, SP_DB_READ);
  row = sp_statistics_read_row_of_game (db, game);
  if (!sp_db_commit (db, error))
    return FALSE;

  for (int tournament_only = FALSE; row != NULL && tournament_only <= row->tournament;
       tournament_only++)
    if (!sp_digests_update (db, row->category, (SpScope){ tournament_only }, error))
      return FALSE;

  return TRUE;
}

static const SpBest *
get_best (const SpDigestFigures *figures, SpFeat feat)
{
  switch (feat.kind)
    {
    case SP_FEAT_3BV_TIME:
      return &figures->latest_3bv_time;
    case SP_FEAT_MASTERY:
      return &figures->mastery;
    case SP_FEAT_STREAK:
      return &figures->streak;
    default:
      return &figures->bests[feat.ranking][feat.flagless];
    }
}

static gboolean
is_news (const SpDigestFigures *figures, SpFeat feat, const SpHistoryRow *row)
{
  const SpBest *best = get_best (figures, feat);
  const SpBest *overall = &figures->bests[feat.ranking][FALSE];

  if (best->row != row->id)
    return FALSE;

  /* Until there are more games than it spans, every win would raise it. */
  if (feat.kind == SP_FEAT_MASTERY)
    return figures->totals.n_played + figures->totals.n_dropped > SP_MASTERY_GAMES;
  if (feat.kind == SP_FEAT_STREAK)
    return best->value >= LEAST_STREAK_TO_TELL;

  /* The overall record says it all if it has beaten the same game. */
  if (best != overall && overall->row == row->id &&
      (feat.kind == SP_FEAT_3BV_TIME || overall->beaten == best->beaten))
    return FALSE;

  return best->beaten >= 0 || (feat.kind == SP_FEAT_RANKING && feat.ranking == SP_RANKING_TIME);
}

/* @among_tournament is NULL unless @row is of a tournament game. */
static void
consider (SpStanding *standing, SpFeat feat, const SpHistoryRow *row, const SpDigest *among_all,
          const SpDigest *among_tournament)
{
  const SpDigest *digest;

  feat.tournament_only = get_best (&among_all->figures, feat)->row != row->id;
  digest = feat.tournament_only ? among_tournament : among_all;
  if (digest == NULL || !is_news (&digest->figures, feat, row))
    return;

  feat.value = get_best (&digest->figures, feat)->value;
  if (feat.kind == SP_FEAT_RANKING && feat.ranking == SP_RANKING_TIME && !feat.flagless &&
      !feat.tournament_only)
    standing->is_best = TRUE;
  else
    standing->feats[standing->n_feats++] = feat;
}

SpStanding
sp_standing_find (SpDb *db, gint64 game)
{
  g_autoptr (SpHistoryRow) row = sp_statistics_read_row_of_game (db, game);
  g_autoptr (SpDigest) all = NULL;
  g_autoptr (SpDigest) tournament = NULL;
  SpStanding standing = { .previous_best_ms = -1 };
  const SpBest *time;

  /* An older game that is yet to be measured may hold a flagless record. */
  gboolean knows_flagless = sp_measuring_get_progress (db) == 1;

  if (row == NULL)
    return standing;

  all = sp_digests_read (db, row->category, (SpScope){ 0 });
  if (row->tournament)
    tournament = sp_digests_read (db, row->category, (SpScope){ .tournament_only = TRUE });

  time = &all->figures.bests[SP_RANKING_TIME][FALSE];
  if (time->row != 0)
    standing.previous_best_ms = time->row == row->id ? time->beaten : time->value;
  standing.bbbv = row->bbbv;

  for (int flagless = FALSE; flagless <= knows_flagless; flagless++)
    for (SpRanking ranking = 0; ranking < SP_N_RANKINGS; ranking++)
      consider (&standing, (SpFeat){ SP_FEAT_RANKING, ranking, flagless }, row, all, tournament);
  for (SpFeatKind kind = SP_FEAT_3BV_TIME; kind <= SP_FEAT_STREAK; kind++)
    consider (&standing, (SpFeat){ kind }, row, all, tournament);

  return standing;
}
