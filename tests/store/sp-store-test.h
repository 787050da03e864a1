/* What the tests of the store share. Each test has a folder and a database of its own. */

#pragma once

#include "sp-test-support.h"
#include "store/sp-statistics.h"
#include "store/sp-store-queries.h"

/* A board, and moves that win and lose it. The mine at 2,1 can be proven after the first. */
#define BOARD "*...*/..*../...../....."
#define WIN "o0,3 o1,0 o2,0 o3,0"
#define LOSS "o0,3 o0,0"
#define CATEGORY ((SpCategory){ { 5, 4, 3 } })

/* A store, and what its signals have said. */
typedef struct
{
  SpStore *store;
  GPtrArray *faults; /* of messages */
  guint n_recorded;
  SpRecord *recorded;
  SpStanding standing;
} Fixture;

/* Adds a test whose fixture is open when it begins. */
void add_test (const char *path, void (*test) (Fixture *f, gconstpointer data), gconstpointer data);

void fixture_open (Fixture *f);
void fixture_close (Fixture *f);
void fixture_reopen (Fixture *f);

/* Waits until the store has done and told all that follows from the calls so far. */
void fixture_settle (Fixture *f);

/* Saves @record as the game played last, and as a try if it is a daily one. */
void save (SpStore *store, SpRecord *record, guint32 clock_ms);

/* Plays @moves as sp_test_game_play() does, saving before and after. */
void fixture_play (Fixture *f, SpGame *game, const char *moves);

/* The same on a new game of BOARD, which it returns. */
SpGame *fixture_start (Fixture *f, const char *moves);

/* A callback that stores a reference to its result in the GAsyncResult * at @user_data, for
 * wait_for() to return and clear. */
void keep_result (GObject *source, GAsyncResult *result, gpointer user_data);
GAsyncResult *wait_for (GAsyncResult **result);

const char *get_test_folder (void);
const char *get_db_path (void);

/* Runs @sql on the database from outside, and returns the first column of the first row. */
gint64 run_sql (const char *sql);

/* Makes the database from the dump in this folder that has @name. */
void run_fixture (const char *name);

/* Every row of the history, oldest first. */
GPtrArray *list_history (void);
SpTotals get_totals (SpCategory category);

void assert_same_record (const SpRecord *actual, const SpRecord *expected);

/* The kept game that was played last, or NULL. @clock_ms may be NULL. */
SpRecord *load_last (SpStore *store, guint32 *clock_ms);

/* Asserts that a new store keeps @game, with @n_later games after it. */
void assert_saved (guint n_later, const SpGame *game);
