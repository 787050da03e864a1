/* Running totals for each category. */

#include "store/sp-totals.h"

#define COUNTS                                                                                     \
  "n_games, n_played, n_won, n_assisted, streak, best_streak, n_known_mine, n_safe_move,"          \
  "n_safer_guess, n_bad_luck, n_ranked, sum_time_ms, n_rated, sum_rate, n_dropped"
#define SELECT_TOTALS                                                                              \
  "SELECT width, height, mines, mode, " COUNTS ", n_newly_dropped, grid FROM categories "

/* The totals of the rows alone. */
static gboolean
read_totals (sqlite3_stmt *query, SpTotals *totals)
{
  *totals = (SpTotals){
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
    .n_dropped = sqlite3_column_int64 (query, 18),
  };
  return sp_category_read (query, 0, 20, &totals->category);
}

void
sp_totals_count_drops (SpTotals *totals, gint64 n_drops)
{
  totals->n_dropped += n_drops;
  if (n_drops > 0)
    totals->streak = 0;
}

/* The same with the games dropped since the last row. */
static gboolean
read_all_totals (sqlite3_stmt *query, SpTotals *totals)
{
  gboolean is_sound = read_totals (query, totals);

  sp_totals_count_drops (totals, sqlite3_column_int64 (query, 19));
  return is_sound;
}

/* Returns the number of the category. */
static gint64
write_totals (SpDb *db, const SpTotals *totals)
{
  SpSize size = totals->category.size;

  return sp_db_get (
    db,
    "INSERT INTO categories (width, height, mines, mode, " COUNTS ", grid) "
    "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19,"
    "  ?20) ON CONFLICT DO UPDATE SET (" COUNTS ") = "
    "  (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19) RETURNING id",
    SP_ARGS ({ size.width }, { size.height }, { size.mines }, { totals->category.mode },
             { totals->n_games }, { totals->n_played }, { totals->n_won }, { totals->n_assisted },
             { totals->streak }, { totals->best_streak }, { totals->n_lost[SP_VERDICT_KNOWN_MINE] },
             { totals->n_lost[SP_VERDICT_SAFE_MOVE] }, { totals->n_lost[SP_VERDICT_SAFER_GUESS] },
             { totals->n_lost[SP_VERDICT_BAD_LUCK] }, { totals->n_ranked }, { totals->sum_time_ms },
             { totals->n_rated }, { totals->sum_rate }, { totals->n_dropped }, { size.grid }));
}

void
sp_totals_count_row (SpTotals *totals, const SpHistoryRow *row)
{
  totals->n_games++;

  if (!row->imported)
    {
      sp_totals_count_drops (totals, row->dropped_before);
      totals->n_played++;
      totals->n_won += row->counts_as_win;
      totals->n_assisted += row->assisted;
      totals->n_lost[row->verdict] += !row->won;
      totals->streak = row->counts_as_win ? totals->streak + 1 : 0;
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
    db, "SELECT id FROM categories WHERE (width, height, mines, grid, mode) = (?, ?, ?, ?, ?)",
    SP_ARGS ({ size.width }, { size.height }, { size.mines }, { size.grid }, { category.mode }));
}

static SpTotals
get_totals (SpDb *db, SpCategory category, gboolean (*read) (sqlite3_stmt *, SpTotals *))
{
  gint64 id = sp_totals_find_category (db, category);
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, SELECT_TOTALS "WHERE id = ?", SP_ARGS ({ id }));
  SpTotals totals = { category };

  if (sp_db_step (db, query))
    read (query, &totals);

  return totals;
}

SpTotals
sp_totals_get (SpDb *db, SpCategory category)
{
  return get_totals (db, category, read_all_totals);
}

gint64
sp_totals_make_category (SpDb *db, SpCategory category)
{
  gint64 id = sp_totals_find_category (db, category);

  return id != 0 ? id : write_totals (db, &(SpTotals){ category });
}

void
sp_totals_add_drops (SpDb *db, SpCategory category, int n_drops)
{
  sp_db_run (db, "UPDATE categories SET n_newly_dropped = n_newly_dropped + ? WHERE id = ?",
             SP_ARGS ({ n_drops }, { sp_totals_make_category (db, category) }));
}

int
sp_totals_get_drops (SpDb *db, SpCategory category)
{
  return sp_db_get (db, "SELECT n_newly_dropped FROM categories WHERE id = ?",
                    SP_ARGS ({ sp_totals_find_category (db, category) }));
}

int
sp_totals_take_drops (SpDb *db, SpCategory category)
{
  int n_drops = sp_totals_get_drops (db, category);

  sp_db_run (db, "UPDATE categories SET n_newly_dropped = 0 WHERE id = ?",
             SP_ARGS ({ sp_totals_find_category (db, category) }));
  return n_drops;
}

gint64
sp_totals_add (SpDb *db, const SpHistoryRow *row)
{
  SpTotals totals = get_totals (db, row->category, read_totals);

  sp_totals_count_row (&totals, row);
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

      sp_totals_count_row (&totals, row);
    }

  write_totals (db, &totals);
}

static GArray *
list_totals (SpDb *db, const char *sql)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, SP_NO_ARGS);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SpTotals));
  SpTotals totals;

  while (sp_db_step (db, query))
    if (read_all_totals (query, &totals))
      g_array_append_val (list, totals);

  return list;
}

void
sp_totals_recount_all (SpDb *db)
{
  g_autoptr (GArray) all = list_totals (db, SELECT_TOTALS);

  for (guint i = 0; i < all->len; i++)
    sp_totals_recount (db, g_array_index (all, SpTotals, i).category);
}

GArray *
sp_totals_list (SpDb *db)
{
  return list_totals (db, SELECT_TOTALS
                      "WHERE n_games > 0 ORDER BY grid, width * height, mines, width, mode");
}
