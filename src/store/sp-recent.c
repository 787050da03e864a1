/* How the player has been doing on one kind of board. */

#include "store/sp-recent.h"

#include <string.h>

#include "store/sp-median.h"
#include "store/sp-totals.h"

#define MIN_TIMES_FOR_USUAL 3

typedef struct
{
  SpCategory category;
  gint64 except_us;
} Question;

static void
count_games (SpDb *db, SpCategory category, SpRecent *recent)
{
  gint64 id = sp_totals_find_category (db, category);
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db,
                 "SELECT counts_as_win, dropped_before FROM history WHERE category = ? "
                 "AND NOT imported ORDER BY date_us DESC, id DESC LIMIT ?",
                 SP_ARGS ({ id }, { SP_RECENT_N_GAMES }));
  gint64 n_games = sp_totals_get_drops (db, category);

  while (n_games < SP_RECENT_N_GAMES && sp_db_step (db, query))
    {
      recent->n_won += sqlite3_column_int (query, 0) != 0;
      n_games += 1 + sqlite3_column_int (query, 1);
    }

  recent->n_games = CLAMP (n_games, 0, SP_RECENT_N_GAMES);
}

static void
read_times (SpDb *db, Question question, SpRecent *recent)
{
  gint64 id = sp_totals_find_category (db, question.category);
  g_autoptr (sqlite3_stmt) best =
    sp_db_query (db, "SELECT time_ms FROM history WHERE category = ? AND ranked ORDER BY time_ms",
                 SP_ARGS ({ id }));
  g_autoptr (sqlite3_stmt) last =
    sp_db_query (db,
                 "SELECT time_ms FROM (SELECT time_ms, date_us, id FROM history"
                 "  WHERE category = ? AND ranked AND date_us != ?"
                 "  ORDER BY date_us DESC, id DESC LIMIT ?) ORDER BY date_us, id",
                 SP_ARGS ({ id }, { question.except_us }, { SP_RECENT_N_TIMES }));

  recent->best_ms = sp_db_step (db, best) ? sqlite3_column_int64 (best, 0) : -1;
  while (sp_db_step (db, last))
    recent->times_ms[recent->n_times++] = sqlite3_column_int64 (last, 0);
}

static gpointer
read_recent (SpDb *db, gpointer data)
{
  const Question *question = data;
  SpRecent *recent = g_new0 (SpRecent, 1);
  g_autoptr (GArray) all = sp_totals_list (db);

  count_games (db, question->category, recent);
  read_times (db, *question, recent);
  for (guint i = 0; i < all->len; i++)
    recent->n_won_anywhere += g_array_index (all, SpTotals, i).n_won;

  return recent;
}

void
sp_recent_read_async (SpStore *store, SpCategory category, gint64 except_us,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, read_recent, g_free, g_free };
  Question question = { category, except_us };

  sp_store_run_async (store, &type, g_memdup2 (&question, sizeof question), cancellable, callback,
                      user_data);
}

gboolean
sp_recent_read_finish (SpStore *store, GAsyncResult *result, SpRecent *recent)
{
  g_autoptr (GError) error = NULL;
  g_autofree SpRecent *found = sp_store_run_finish (store, result, &error);

  *recent = found != NULL ? *found : (SpRecent){ .best_ms = -1 };
  return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

gint64
sp_recent_get_usual_ms (const SpRecent *recent)
{
  SpRecent sorted = *recent;

  return recent->n_times >= MIN_TIMES_FOR_USUAL
           ? (gint64) sp_median_take (sorted.times_ms, recent->n_times)
           : -1;
}
