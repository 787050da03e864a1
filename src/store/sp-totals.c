/* Running totals for each category. */

#include "store/sp-totals.h"

#define COUNTS                                                                                     \
  "n_games, n_played, n_won, n_assisted, streak, best_streak, n_known_mine, n_safe_move,"          \
  "n_safer_guess, n_bad_luck, n_ranked, sum_time_ms, n_rated, sum_rate"
#define SELECT_TOTALS "SELECT width, height, mines, no_guess, " COUNTS " FROM categories "

static gboolean
read_totals (sqlite3_stmt *query, SpTotals *totals)
{
  *totals = (SpTotals){
    .category.no_guess = sqlite3_column_int (query, 3) != 0,
    .n_games = sqlite3_column_int64 (query, 4),
    .n_played = sqlite3_column_int64 (query, 5),
    .n_won = sqlite3_column_int64 (query, 6),
    .n_assisted = sqlite3_column_int64 (query, 7),
    .streak = sqlite3_column_int64 (query, 8),
    .best_streak = sqlite3_column_int64 (query, 9),
    .n_lost[SP_VERDICT_KNOWN_MINE] = sqlite3_column_int64 (query, 10),
    .n_lost[SP_VERDICT_SAFE_MOVE] = sqlite3_column_int64 (query, 11),
    .n_lost[SP_VERDICT_SAFER_GUESS] = sqlite3_column_int64 (query, 12),
    .n_lost[SP_VERDICT_BAD_LUCK] = sqlite3_column_int64 (query, 13),
    .n_ranked = sqlite3_column_int64 (query, 14),
    .sum_time_ms = sqlite3_column_int64 (query, 15),
    .n_rated = sqlite3_column_int64 (query, 16),
    .sum_rate = sqlite3_column_int64 (query, 17),
  };
  return sp_db_read_size (query, 0, &totals->category.size);
}

/* Returns the number of the category. */
static gint64
write_totals (SpDb *db, const SpTotals *totals)
{
  SpSize size = totals->category.size;

  return sp_db_get (
    db,
    "INSERT INTO categories (width, height, mines, no_guess, " COUNTS ") "
    "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18) "
    "ON CONFLICT DO UPDATE SET (" COUNTS ") = "
    "  (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18) RETURNING id",
    SP_ARGS ({ size.width }, { size.height }, { size.mines }, { totals->category.no_guess },
             { totals->n_games }, { totals->n_played }, { totals->n_won }, { totals->n_assisted },
             { totals->streak }, { totals->best_streak }, { totals->n_lost[SP_VERDICT_KNOWN_MINE] },
             { totals->n_lost[SP_VERDICT_SAFE_MOVE] }, { totals->n_lost[SP_VERDICT_SAFER_GUESS] },
             { totals->n_lost[SP_VERDICT_BAD_LUCK] }, { totals->n_ranked }, { totals->sum_time_ms },
             { totals->n_rated }, { totals->sum_rate }));
}

static void
count_row (SpTotals *totals, const SpHistoryRow *row)
{
  totals->n_games++;

  if (!row->imported)
    {
      totals->n_played++;
      totals->n_won += row->won;
      totals->n_assisted += row->assisted;
      totals->n_lost[row->verdict] += !row->won;
      totals->streak = row->won ? totals->streak + 1 : 0;
      totals->best_streak = MAX (totals->best_streak, totals->streak);
    }

  if (sp_history_row_is_ranked (row))
    {
      totals->n_ranked++;
      totals->sum_time_ms += row->time_ms;
      totals->n_rated += row->rate > 0;
      totals->sum_rate += row->rate;
    }
}

gint64
sp_totals_find_category (SpDb *db, SpCategory category)
{
  SpSize size = category.size;

  return sp_db_get (
    db, "SELECT id FROM categories WHERE (width, height, mines, no_guess) = (?, ?, ?, ?)",
    SP_ARGS ({ size.width }, { size.height }, { size.mines }, { category.no_guess }));
}

SpTotals
sp_totals_get (SpDb *db, SpCategory category)
{
  gint64 id = sp_totals_find_category (db, category);
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, SELECT_TOTALS "WHERE id = ?", SP_ARGS ({ id }));
  SpTotals totals = { category };

  if (sp_db_step (db, query))
    read_totals (query, &totals);

  return totals;
}

gint64
sp_totals_add (SpDb *db, const SpHistoryRow *row)
{
  SpTotals totals = sp_totals_get (db, row->category);

  count_row (&totals, row);
  return write_totals (db, &totals);
}

void
sp_totals_recount (SpDb *db, SpCategory category)
{
  gint64 id = sp_totals_find_category (db, category);

  /* The plus sign keeps SQLite off the indexes, which it would follow with a sort. */
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db, SP_HISTORY_SELECT "WHERE +category = ? ORDER BY history.id", SP_ARGS ({ id }));
  SpTotals totals = { category };

  while (sp_db_step (db, query))
    {
      g_autoptr (SpHistoryRow) row = sp_history_row_read (query);

      count_row (&totals, row);
    }

  write_totals (db, &totals);
}

GArray *
sp_totals_list (SpDb *db)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, SELECT_TOTALS "WHERE n_games > 0 ORDER BY width * height, mines, width, no_guess",
    SP_NO_ARGS);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SpTotals));
  SpTotals totals;

  while (sp_db_step (db, query))
    if (read_totals (query, &totals))
      g_array_append_val (list, totals);

  return list;
}
