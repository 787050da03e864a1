/* What some games of one category add up to. */

#include "store/sp-digest.h"

#include <string.h>

SpDigest *
sp_digest_new (SpCategory category)
{
  SpDigest *digest = g_new0 (SpDigest, 1);

  digest->figures.totals.category = category;
  digest->by_date = sp_win_groups_init ();
  digest->by_time = sp_win_groups_init ();
  digest->by_3bv = sp_win_groups_init ();
  return digest;
}

void
sp_digest_free (SpDigest *digest)
{
  g_array_unref (digest->by_date.list);
  g_array_unref (digest->by_time.list);
  g_array_unref (digest->by_3bv.list);
  g_free (digest);
}

static void
offer (SpBest *best, const SpHistoryRow *row, gint64 value, gboolean less_is_better)
{
  if (best->row == 0 || (less_is_better ? value < best->value : value > best->value))
    *best = (SpBest){ row->id, row->date_us, value, best->row != 0 ? best->value : -1 };
}

/* @number counts the games played here, dropped ones too, from zero. */
static void
note_result (SpDigestFigures *figures, gint64 number, gboolean won)
{
  guint8 *oldest = &figures->running[(guint64) number % SP_MASTERY_GAMES];

  figures->n_running += won - *oldest;
  *oldest = won;
}

/* The totals have counted @row already. */
static void
add_played (SpDigestFigures *figures, const SpHistoryRow *row)
{
  gint64 number = figures->totals.n_played + figures->totals.n_dropped - 1;

  for (int back = MIN (row->dropped_before, SP_MASTERY_GAMES); back > 0; back--)
    note_result (figures, number - back, FALSE);
  note_result (figures, number, row->counts_as_win);

  offer (&figures->mastery, row, figures->n_running, FALSE);
  offer (&figures->streak, row, figures->totals.streak, FALSE);
}

static void
add_to_fastest (SpBest fastest[SP_N_FASTEST], const SpHistoryRow *win)
{
  for (int i = 0; i < SP_N_FASTEST; i++)
    if (fastest[i].row == 0 || win->time_ms < fastest[i].value)
      {
        memmove (fastest + i + 1, fastest + i, (SP_N_FASTEST - 1 - i) * sizeof *fastest);
        fastest[i] = (SpBest){ win->id, win->date_us, win->time_ms, -1 };
        return;
      }
}

static void
add_to_3bv (SpDigest *digest, const SpHistoryRow *win)
{
  SpWinGroup before = sp_win_groups_add (&digest->by_3bv, win->bbbv, win);

  if (before.n_wins == 0 || win->time_ms < before.best_time_ms)
    digest->figures.latest_3bv_time =
      (SpBest){ win->id, win->date_us, win->time_ms, before.n_wins > 0 ? before.best_time_ms : -1 };
}

static void
add_win (SpDigest *digest, const SpHistoryRow *win)
{
  for (SpRanking ranking = 0; ranking < SP_N_RANKINGS; ranking++)
    {
      gint64 value = sp_history_row_get_figure (win, ranking);

      for (int flagless = FALSE; value >= 0 && flagless <= win->flagless; flagless++)
        offer (&digest->figures.bests[ranking][flagless], win, value, ranking == SP_RANKING_TIME);
    }

  add_to_fastest (digest->figures.fastest, win);
  if (win->bbbv > 0)
    add_to_3bv (digest, win);
  if (win->date_us != 0)
    sp_win_groups_add (&digest->by_date, win->date_us, win);
  sp_win_groups_add (&digest->by_time, win->time_ms, win);

  sp_win_groups_limit (&digest->by_date, 2);
  sp_win_groups_limit (&digest->by_time, 10);
}

void
sp_digest_add (SpDigest *digest, const SpHistoryRow *row)
{
  sp_totals_count_row (&digest->figures.totals, row);
  if (!row->imported)
    add_played (&digest->figures, row);
  if (sp_history_row_is_ranked (row))
    add_win (digest, row);
}
