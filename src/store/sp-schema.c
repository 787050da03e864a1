/* The tables of the database. */

#include "store/sp-schema.h"

const char *const sp_schema_steps[SP_SCHEMA_VERSION] = {
  /* Records. The layout is apart, so that saving a move never rewrites it. */
  "CREATE TABLE games ("
  "  id INTEGER PRIMARY KEY, width INT, height INT, mines INT,"
  "  safety INT, no_guess INT, chord INT, auto_flag INT, question_marks INT, controls INT,"
  "  left_chords INT, date_us INT, daily INT, cell_px INT, player TEXT, program TEXT,"
  "  clock_ms INT, started INT, over INT, awaits_row INT DEFAULT 0, stamp INT);"
  "CREATE INDEX games_awaiting ON games (id) WHERE awaits_row;"
  "CREATE TABLE layouts ("
  "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
  "  hash INT, start INT, mines BLOB);"
  "CREATE INDEX layouts_by_hash ON layouts (hash);"
  "CREATE TABLE chunks ("
  "  game INT REFERENCES games ON DELETE CASCADE, number INT, events BLOB,"
  "  PRIMARY KEY (game, number));"
  "CREATE TABLE slots (slot INTEGER PRIMARY KEY, game INT REFERENCES games ON DELETE CASCADE);"

  /* Finished games. The indexes for sorting hold the columns that filters test. */
  "CREATE TABLE categories ("
  "  id INTEGER PRIMARY KEY, width INT, height INT, mines INT, no_guess INT,"
  "  n_games INT, n_played INT, n_won INT, n_assisted INT, streak INT, best_streak INT,"
  "  n_ranked INT, sum_time_ms INT, n_rated INT, sum_rate INT,"
  "  n_known_mine INT, n_safe_move INT, n_safer_guess INT, n_bad_luck INT,"
  "  UNIQUE (width, height, mines, no_guess));"
  "CREATE TABLE history ("
  "  id INTEGER PRIMARY KEY AUTOINCREMENT, game INT UNIQUE REFERENCES games,"
  "  category INT REFERENCES categories, fingerprint INT, date_us INT, player TEXT,"
  "  won INT, assisted INT, imported INT, own INT, verdict INT, time_ms INT,"
  "  bbbv INT, solved_bbbv INT, rate INT, left_clicks INT, right_clicks INT, chords INT,"
  "  ranked INT AS (won AND own AND NOT assisted));"
  "CREATE INDEX history_by_fingerprint ON history (fingerprint, player);"
  "CREATE INDEX history_by_date ON history (category, date_us, id, won, assisted, imported);"
  "CREATE INDEX history_by_time ON history (category, time_ms, id, won, assisted, imported);"
  "CREATE INDEX history_by_rate ON history (category, rate, id, won, assisted, imported);"
  "CREATE INDEX ranked_by_date ON history (category, date_us, id, time_ms, rate) WHERE ranked;"
  "CREATE INDEX ranked_by_time ON history (category, time_ms) WHERE ranked;"
  "CREATE TABLE names (name TEXT PRIMARY KEY, own INT);"

  "CREATE TABLE daily ("
  "  day INTEGER PRIMARY KEY, game INT, state INT, time_ms INT DEFAULT 0, assisted INT DEFAULT 0);"
  "CREATE TABLE drills ("
  "  id INTEGER PRIMARY KEY, hash INT UNIQUE, width INT, height INT, mines INT, cells BLOB,"
  "  solved INT DEFAULT 0);"
  "CREATE INDEX drills_unsolved ON drills (id) WHERE NOT solved;",
};
