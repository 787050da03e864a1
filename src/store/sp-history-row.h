/* One finished game, as the history lists it. */

#pragma once

#include "core/sp-credit.h"
#include "solver/reviewing/sp-verdict.h"
#include "store/sp-db.h"

#define SP_RATE_SCALE 1000.0 /* a rate is 3BV/s in thousandths */

/* What wins are ranked by. */
typedef enum
{
  SP_RANKING_TIME,
  SP_RANKING_RATE,
  SP_RANKING_IOE,
  SP_RANKING_STNB,
  SP_N_RANKINGS,
} SpRanking;

typedef struct
{
  gint64 id;
  gint64 game; /* its stored record; 0 for a score, of which only the time is known */
  SpCategory category;
  gint64 fingerprint; /* the same for one game in any file format */
  gint64 date_us;     /* 0 if unknown */
  char *player;       /* NULL if not named */
  gboolean won;
  gboolean assisted;
  gboolean imported;
  gboolean own; /* played here, or under one of the player's names */
  SpVerdictKind verdict;
  guint32 time_ms;
  int bbbv;
  int solved_bbbv;
  gint64 rate; /* 0 if undefined */
  SpClicks clicks;
  gboolean can_rank;      /* it would compete for the best times if it were the player's own */
  gboolean counts_as_win; /* in the win rate and the streak; never for an import */
  gboolean tournament;
  int dropped_before; /* the games of its category dropped since the last that was played here */

  /* A score lacks these two, and so does an older row until sp-measuring.h has reached it. */
  gboolean is_measured;
  gboolean flagless;
  int zini;
} SpHistoryRow;

/* Selects what sp_history_row_read() reads. A WHERE clause may follow. */
#define SP_HISTORY_SELECT                                                                          \
  "SELECT history.id, game, width, height, mines, mode, fingerprint, date_us, player, won,"        \
  "  assisted, imported, own, verdict, time_ms, bbbv, solved_bbbv, rate, left_clicks,"             \
  "  right_clicks, chords, can_rank, counts_as_win, tournament, dropped_before, flagless, zini,"   \
  "  grid FROM history CROSS JOIN categories ON categories.id = category "

/* The row for @record, which ends as @metrics say. It is neither judged nor stored. */
SpHistoryRow *sp_history_row_new (const SpRecord *record, const SpMetrics *metrics);

/* The part of that which sets @is_measured. */
void sp_history_row_measure (SpHistoryRow *row, const SpRecord *record, const SpMetrics *metrics);

/* The row for a win that took @time_ms. */
SpHistoryRow *sp_history_row_new_score (SpSize size, gint64 date_us, guint32 time_ms,
                                        const char *player);

/* Finds the verdict if the game was lost, which can take long. Returns FALSE if cancelled. */
gboolean sp_history_row_judge (SpHistoryRow *row, const SpRecord *record, const SpMetrics *metrics,
                               GCancellable *cancellable, GError **error);

/* The category in four columns from @column on, and in that of its grid. Returns FALSE if it is
 * none. */
gboolean sp_category_read (sqlite3_stmt *query, int column, int grid_column, SpCategory *category);

SpHistoryRow *sp_history_row_read (sqlite3_stmt *query);

/* The rows of @sql, which begins with SP_HISTORY_SELECT. The array owns them. */
GPtrArray *sp_history_row_list (SpDb *db, const char *sql, SpArgs args);

/* In thousandths, which for a time are milliseconds; -1 if it is undefined. */
gint64 sp_history_row_get_figure (const SpHistoryRow *row, SpRanking ranking);

/* A row that is no longer changed may be shared. */
SpHistoryRow *sp_history_row_ref (SpHistoryRow *row);
void sp_history_row_unref (SpHistoryRow *row);

/* Whether it competes for the best times. The `ranked` column says the same. */
static inline gboolean
sp_history_row_is_ranked (const SpHistoryRow *row)
{
  return row->can_rank && row->own;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpHistoryRow, sp_history_row_unref)
