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

  /* Version 2. A game that can be gone on with has a turn, which takes the place of the slots. A
   * set-aside game's is one below the current game's only if no game has ended since. */
  "ALTER TABLE games ADD was_paused INT DEFAULT 0;"
  "ALTER TABLE games ADD n_replayed INT DEFAULT 0;"
  "ALTER TABLE games ADD turn INT;"
  "ALTER TABLE games ADD switches INT DEFAULT 0;"
  "ALTER TABLE games ADD dropped_before INT DEFAULT 0;"
  "ALTER TABLE games ADD to_beat_ms INT DEFAULT 0;"
  "ALTER TABLE games ADD challenger TEXT DEFAULT '';"
  "ALTER TABLE layouts ADD setup BLOB;"
  "ALTER TABLE daily ADD late INT DEFAULT 0;"
  "CREATE INDEX games_kept ON games (turn) WHERE turn IS NOT NULL;"
  "UPDATE games SET turn = 0 WHERE id IN (SELECT game FROM daily) AND NOT over;"
  "UPDATE games SET turn = 2 - EXISTS"
  "    (SELECT 1 FROM history WHERE game > games.id AND NOT imported)"
  "  WHERE id IN (SELECT game FROM slots WHERE slot = 1);"
  "UPDATE games SET turn = 3 WHERE id IN (SELECT game FROM slots WHERE slot = 0);"
  "DROP TABLE slots;"

  /* Version 1 never deleted a game that had passed out of reach. Foreign keys are off here. */
  "CREATE TABLE known_boards (hash INTEGER PRIMARY KEY);"
  "CREATE TEMP TABLE lost AS SELECT id, width, height, mines FROM games"
  "  WHERE turn IS NULL AND NOT awaits_row"
  "  AND NOT EXISTS (SELECT 1 FROM history WHERE game = games.id);"
  "INSERT OR IGNORE INTO known_boards SELECT hash FROM lost JOIN layouts ON game = id"
  "  WHERE (width, height, lost.mines) = (16, 16, 40);"
  "UPDATE daily SET game = NULL WHERE game IN (SELECT id FROM lost);"
  "DELETE FROM chunks WHERE game IN (SELECT id FROM lost);"
  "DELETE FROM layouts WHERE game IN (SELECT id FROM lost);"
  "DELETE FROM games WHERE id IN (SELECT id FROM lost);"
  "DROP TABLE lost;"

  /* Only the first try at a day's board is a daily game. */
  "WITH tries AS (SELECT id, daily AS day FROM games WHERE daily"
  "    AND NOT EXISTS (SELECT 1 FROM history WHERE game = games.id AND imported))"
  "  UPDATE games SET daily = 0 WHERE id IN (SELECT id FROM tries EXCEPT"
  "    SELECT coalesce(game, min(id)) FROM tries LEFT JOIN daily USING (day) GROUP BY day);"

  /* What a game counts for is stored, and no longer worked out by SQL. The rows that the new rules
   * may move are listed, to be judged from their records in the background. */
  "ALTER TABLE categories RENAME no_guess TO mode;"
  "ALTER TABLE categories ADD n_dropped INT DEFAULT 0;"
  "ALTER TABLE categories ADD n_newly_dropped INT DEFAULT 0;"
  "DROP INDEX ranked_by_date;"
  "DROP INDEX ranked_by_time;"
  "ALTER TABLE history DROP ranked;"
  "ALTER TABLE history ADD can_rank INT;"
  "ALTER TABLE history ADD counts_as_win INT;"
  "ALTER TABLE history ADD tournament INT;"
  "ALTER TABLE history ADD dropped_before INT DEFAULT 0;"
  "ALTER TABLE history ADD ranked INT AS (can_rank AND own);"
  "UPDATE history SET can_rank = won AND NOT assisted, counts_as_win = won AND NOT imported,"
  "  tournament = EXISTS (SELECT 1 FROM games WHERE games.id = game AND safety AND controls"
  "    AND NOT (no_guess OR daily OR chord OR auto_flag));"
  "CREATE INDEX ranked_by_date ON history (category, date_us, id, time_ms, rate) WHERE ranked;"
  "CREATE INDEX ranked_by_time ON history (category, time_ms) WHERE ranked;"
  "CREATE TABLE rows_to_judge (id INTEGER PRIMARY KEY);"
  "INSERT INTO rows_to_judge SELECT history.id FROM history JOIN games ON games.id = game"
  "  WHERE daily OR (won AND (bbbv < 2 OR (assisted AND NOT imported)));",

  /* Version 3. A game's mistakes and a drill's pattern are null until they are looked at. */
  "CREATE TABLE skills ("
  "  pattern TEXT PRIMARY KEY, lesson INT, n_met INT, strength INT, due INT, interval_days INT);"
  "CREATE TABLE ratings (id INTEGER PRIMARY KEY, day INT, rating INT, n_rated INT);"
  "ALTER TABLE history ADD mistakes INT;"
  "CREATE INDEX own_games ON history (date_us, id) WHERE own AND game NOT NULL;"
  "ALTER TABLE drills ADD pattern TEXT;",

  /* Version 4. Fair and Strict, whose categories an earlier release would not know. */
  "ALTER TABLE games ADD mode INT DEFAULT 0;",

  /* Version 5. The launch waits for this, so it reads no row: the new figures stay null until they
   * are measured in the background. */
  "ALTER TABLE history ADD flagless INT;"
  "ALTER TABLE history ADD zini INT;"
  "CREATE TABLE measuring (next_row INT, last_row INT);"
  "INSERT INTO measuring SELECT id, id FROM history ORDER BY id DESC LIMIT 1;"
  "CREATE TABLE digests ("
  "  category INT, tournament INT, last_row INT, n_bytes INT, digest BLOB,"
  "  PRIMARY KEY (category, tournament));"
  "CREATE TRIGGER row_deleted AFTER DELETE ON history"
  "  BEGIN DELETE FROM digests WHERE category = old.category; END;"
  "CREATE TRIGGER row_changed"
  "  AFTER UPDATE OF category, own, can_rank, counts_as_win, tournament, dropped_before, flagless"
  "  ON history BEGIN DELETE FROM digests WHERE category IN (old.category, new.category); END;",

  /* Version 6. Grids. A table's constraints cannot be altered, so the categories get a new one. */
  "ALTER TABLE games ADD grid INT DEFAULT 0;"
  "CREATE TABLE new_categories ("
  "  id INTEGER PRIMARY KEY, width INT, height INT, mines INT, mode INT,"
  "  n_games INT, n_played INT, n_won INT, n_assisted INT, streak INT, best_streak INT,"
  "  n_ranked INT, sum_time_ms INT, n_rated INT, sum_rate INT,"
  "  n_known_mine INT, n_safe_move INT, n_safer_guess INT, n_bad_luck INT,"
  "  n_dropped INT DEFAULT 0, n_newly_dropped INT DEFAULT 0, grid INT DEFAULT 0,"
  "  UNIQUE (width, height, mines, grid, mode));"
  "INSERT INTO new_categories SELECT *, 0 FROM categories;"
  "DROP TABLE categories;"
  "ALTER TABLE new_categories RENAME TO categories;",
};
