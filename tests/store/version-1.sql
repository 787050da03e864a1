-- A database as schema version 1 left it: a daily win, a loss, a game in progress and a drill.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE categories (id INTEGER PRIMARY KEY, width INT, height INT, mines INT, no_guess INT,
  n_games INT, n_played INT, n_won INT, n_assisted INT, streak INT, best_streak INT, n_ranked INT,
  sum_time_ms INT, n_rated INT, sum_rate INT, n_known_mine INT, n_safe_move INT, n_safer_guess INT,
  n_bad_luck INT, UNIQUE (width, height, mines, no_guess));
INSERT INTO "categories" VALUES(1,5,4,3,0,2,2,1,0,0,1,1,300,1,13333,1,0,0,0);
CREATE TABLE chunks (game INT REFERENCES games ON DELETE CASCADE, number INT, events BLOB, PRIMARY
  KEY (game, number));
INSERT INTO "chunks" VALUES(1,0,X'789C6360606038C108810C4C4C4C6CAC0C0C00292F0336');
INSERT INTO "chunks" VALUES(2,0,X'789C636038C178829181858D19000B2101A0');
INSERT INTO "chunks" VALUES(3,0,X'789CE3606064E63AC10882375818181898D95819002815035C');
CREATE TABLE daily (day INTEGER PRIMARY KEY, game INT, state INT, time_ms INT DEFAULT 0, assisted
  INT DEFAULT 0);
INSERT INTO "daily" VALUES(20261225,NULL,2,300,0);
CREATE TABLE drills (id INTEGER PRIMARY KEY, hash INT UNIQUE, width INT, height INT, mines INT,
  cells BLOB, solved INT DEFAULT 0);
INSERT INTO "drills" VALUES(1,-7630272497378019360,3,1,1,X'789C63E4E2040000230015',0);
CREATE TABLE games (id INTEGER PRIMARY KEY, width INT, height INT, mines INT, safety INT, no_guess
  INT, chord INT, auto_flag INT, question_marks INT, controls INT, left_chords INT, date_us INT,
  daily INT, cell_px INT, player TEXT, program TEXT, clock_ms INT, started INT, over INT, awaits_row
  INT DEFAULT 0, stamp INT);
INSERT INTO "games" VALUES(1,5,4,3,0,0,0,0,0,0,0,1798185600000000,20261225,16,'','',400,1,1,0,-2503399135043256767);
INSERT INTO "games" VALUES(2,5,4,3,0,0,0,0,0,0,0,1798185660000000,0,16,'','',200,1,1,0,-5271991580843730269);
INSERT INTO "games" VALUES(3,5,4,3,0,0,1,0,0,0,0,0,0,16,'','',305,1,0,0,-3614512691530665745);
CREATE TABLE history (id INTEGER PRIMARY KEY AUTOINCREMENT, game INT UNIQUE REFERENCES games,
  category INT REFERENCES categories, fingerprint INT, date_us INT, player TEXT, won INT, assisted
  INT, imported INT, own INT, verdict INT, time_ms INT, bbbv INT, solved_bbbv INT, rate INT,
  left_clicks INT, right_clicks INT, chords INT, ranked INT AS (won AND own AND NOT assisted));
INSERT INTO "history" VALUES(1,1,1,1671149861857674801,1798185600000000,'',1,0,0,1,0,300,4,4,13333,4,0,0);
INSERT INTO "history" VALUES(2,2,1,518675458608253372,1798185660000000,'',0,0,0,1,1,100,4,1,10000,2,0,0);
CREATE TABLE layouts (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, hash INT, start
  INT, mines BLOB);
INSERT INTO "layouts" VALUES(1,-2116118326804042156,-1,X'789C9BC8C0000001B60092');
INSERT INTO "layouts" VALUES(2,-2116118326804042156,-1,X'789C9BC8C0000001B60092');
INSERT INTO "layouts" VALUES(3,-2116118326804042156,-1,X'789C9BC8C0000001B60092');
CREATE TABLE names (name TEXT PRIMARY KEY, own INT);
CREATE TABLE slots (slot INTEGER PRIMARY KEY, game INT REFERENCES games ON DELETE CASCADE);
INSERT INTO "slots" VALUES(0,3);
CREATE INDEX games_awaiting ON games (id) WHERE awaits_row;
CREATE INDEX layouts_by_hash ON layouts (hash);
CREATE INDEX history_by_fingerprint ON history (fingerprint, player);
CREATE INDEX history_by_date ON history (category, date_us, id, won, assisted, imported);
CREATE INDEX history_by_time ON history (category, time_ms, id, won, assisted, imported);
CREATE INDEX history_by_rate ON history (category, rate, id, won, assisted, imported);
CREATE INDEX ranked_by_date ON history (category, date_us, id, time_ms, rate) WHERE ranked;
CREATE INDEX ranked_by_time ON history (category, time_ms) WHERE ranked;
CREATE INDEX drills_unsolved ON drills (id) WHERE NOT solved;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('history',2);
COMMIT;
