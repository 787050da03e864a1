"""sapper-cli inspect, convert, import and history."""

import csv
import io
import resource
import sqlite3
import subprocess
from contextlib import closing

import tap
from cli import BOARD, POSITION, Case, replay

WON = {"width": 4, "height": 1, "mines": 1, "result": "won", "time_ms": 250, "3bv": 2}


def pick(figures, keys):
    return {key: figures[key] for key in keys}


class Inspect(Case):
    def test_game(self):
        expected = dict(WON, file="-", openings=1, islands=1, solved_3bv=2, zini=2, hzini=2, left=2,
                        right=0, double=0, player="Ann", stnb=None, **{"3bv_per_s": 8})
        [figures] = self.json("inspect", "-", stdin=replay([0, 3]))
        self.assertEqual(pick(figures, expected), expected)
        self.assertRegex(self.out("inspect", "-", stdin=replay([0])), r"\nresult +unfinished\n")

    def test_numbers_are_short_and_names_are_left_alone(self):
        name = self.write("a.rawvf", replay([0, 3], player='a\\" 0.10000000000000001', step_ms=750))
        line = self.out("inspect", "--json", name)
        self.assertIn('"3bv_per_s":2.667,', line)
        self.assertIn(r'"a\\\" 0.10000000000000001"', line)

    def test_board_position_and_scores(self):
        board, position, scores = self.json(
            "inspect", self.write("a", BOARD), self.write("b", POSITION),
            self.write("8-8-10", "7 1700000000\n"))
        self.assertEqual((board["3bv"], board["openings"], board["islands"]), (6, 1, 1))
        self.assertNotIn("result", board)
        self.assertEqual(position["mines"], 2)
        self.assertNotIn("3bv", position)
        self.assertEqual(scores["scores"], 1)

    def test_a_folder_as_csv(self):
        self.write("in/a", BOARD)
        self.write("in/.hidden", BOARD)
        self.write("in/deep/b", replay([0, 3], "=1+1"))
        self.write("in/deep/c", "Dear diary")
        self.write("in/z/8-8-10", "7 1700000000\n")
        rows = list(csv.DictReader(io.StringIO(self.refused(1, "in/deep/c", "inspect", "--csv",
                                                            "in"))))
        self.assertEqual([(row["file"], row["3bv"], row["player"]) for row in rows],
                         [("in/a", "6", ""), ("in/deep/b", "2", "'=1+1"), ("in/z/8-8-10", "", "")])
        keys = set().union(*self.json("inspect", "in/deep/b", "in/z"))
        self.assertEqual([set(row) for row in rows], [keys] * 3)


class Notes(Case):
    def test_assumed_mine_count(self):
        rows = "1########\n" + "#########\n" * 8
        for command in ("solve", "hint"):
            self.assertEqual(self.refused(0, "standard input: .*standard 10 mines", command, "-",
                                          stdin=rows),
                             self.out(command, "-", stdin="9x9x10\n" + rows.replace("#", "H")))
        self.refused(1, "mine count is needed", "solve", "-", stdin=rows[:-10])

    def test_moves_of_a_saved_game(self):
        saved = self.write("a.sav", "PARAMS  :3:4x1\nDESC    :2:u2\nMOVE    :4:O0,0\n")
        for args in (["inspect", saved], ["play", saved], ["convert", saved, "a.board"]):
            self.refused(0, "a.sav: .*1 move .* left out", *args)

    def test_lines_of_scores(self):
        scores = self.write("8-8-10", "7 1700000000\nseven\n")
        self.assertEqual(self.refused(0, "8-8-10: 1 line .* left out", "import", scores),
                         "1 added, 0 already there, 0 unfinished, 0 skipped\n")


class Metasweeper(Case):
    def test_board_text(self):
        text = "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 3\nmines: 1\n[real]\n1*1\n"
        self.assertEqual(self.out("solve", "-", stdin=text + "[view]\n1UU\n"), "1 0 1\n2 0 0\n")
        self.refused(1, "holds a board", "solve", "-", stdin=text)
        self.out("convert", "-", "a.pttacg", stdin=text)
        self.assertEqual((self.home / "a.pttacg").read_text(), "b=31&m=8\n")

    def test_set(self):
        games = b"\0\0\0"
        for cells in ([0, 3], [0, 2]):
            self.call("convert", "-", "a.evf", stdin=replay(cells))
            game = (self.home / "a.evf").read_bytes()
            games += b"name\0" + len(game).to_bytes(4, "big") + game
        (self.home / "set").write_bytes(games)
        self.assertEqual([(game["format"], game["result"]) for game in self.json("inspect", "set")],
                         [("evfs", "won"), ("evfs", "lost")])
        self.assertIn("2 added", self.out("import", "set"))
        self.refused(0, "first of the 2", "convert", "set", "a.sapper")


class Convert(Case):
    def test_game_keeps_its_figures(self):
        self.write("game", replay([0, 3]))
        for name in ("a.sapper", "a.evf", "a.rawvf"):
            self.call("convert", "game", name)
            self.assertEqual(pick(self.json("inspect", name)[0], WON), WON)

    def test_says_what_is_lost(self):
        self.refused(0, "a.mbf: .*start", "convert", "-", "a.mbf", stdin=BOARD)
        self.refused(0, "first of the 2", "convert", "-", "a.txt", stdin=BOARD * 2)
        self.assertEqual((self.home / "a.txt").read_text(), BOARD)

    def test_picture(self):
        self.call("convert", "-", "a.png", stdin=POSITION)
        self.assertEqual((self.home / "a.png").read_bytes()[:4], b"\x89PNG")

    def test_picture_on_a_full_disk_leaves_the_old_file(self):
        child = self.start("convert", self.write("a.board", BOARD), self.write("a.png", "old"),
                           stderr=subprocess.DEVNULL,
                           preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)))
        self.assertEqual((child.wait(), (self.home / "a.png").read_bytes()), (1, b"old"))

    def test_refusal_leaves_the_old_file(self):
        self.refused(1, "old.evf", "convert", "-", self.write("old.evf", "old"), stdin=POSITION)
        self.assertEqual([file.read_text() for file in self.home.iterdir()], ["old"])


class History(Case):
    def test_empty(self):
        self.assertEqual(self.json("history"), [])
        self.assertRegex(self.out("history", "--csv"),
                         r"\Aid,date,width,height,mines,result,time_ms,3bv,assisted,.*\n\Z")
        self.assertFalse(self.database.parent.exists())

    def test_import_each_once(self):
        self.write("in/won", replay([0, 3]))
        self.write("in/sub/lost", replay([0, 2]))
        self.write("in/sub/unfinished", replay([0]))
        self.write("in/notes.txt", "Dear diary")
        self.assertIn("2 added, 0 already there, 1 unfinished, 1 skipped\n",
                      self.refused(1, "in/notes.txt", "import", "in"))
        self.assertIn("0 added, 2 already there", self.out("import", "in/won", "in/sub"))

        lost, won = self.json("history")
        self.assertEqual(pick(won, WON), WON)
        self.assertEqual(pick(lost, ["id", "result", "verdict", "assisted", "imported", "own"]),
                         {"id": 1, "result": "lost", "verdict": "known-mine", "assisted": False,
                          "imported": True, "own": False})
        self.assertRegex(self.out("history"), r"4x1x1 +won +0\.250 +2 +8\.00  imported, Ann\n")

        self.out("import", "--player", "Ann")
        self.assertEqual([row["own"] for row in self.json("history")], [True, True])

    def test_import_lists_names_until_all_are_claimed(self):
        for number, name in enumerate(["Bob", "Ann", "", "Ann", "Ann", "Bob"]):
            self.write(f"in/{number}", replay([0, 3], name, 100 + number))
        self.assertRegex(self.out("import", "in"), r"\n +3  Ann\n +2  Bob\n +1  \(no name.*\n\Z")
        self.assertRegex(self.out("import", "--player", "Ann", "--player", "", "in"),
                         r"\n +3  Ann \(yours\)\n +2  Bob\n +1  .*\(yours\)\n\Z")
        self.assertEqual(sum(row["own"] for row in self.json("history")), 4)
        self.assertNotIn("Ann", self.out("import", "--player", "Bob", "in"))

    def test_gnome_mines_scores_oldest_first(self):
        self.write("data/gnome-mines/scores/8-8-10", "9 1700000100\n7 1700000000\n")
        self.assertEqual(self.out("import", "--gnome-mines"),
                         "2 added, 0 already there, 0 unfinished, 0 skipped\n")
        self.assertEqual(
            [(row["date"], row["time_ms"], row["3bv"]) for row in self.json("history")],
            [("2023-11-14T22:13:20Z", 7000, None), ("2023-11-14T22:15:00Z", 9000, None)])

    def test_csv_cells_stay_text(self):
        names = ["=1+1", "+x", "-x", "@SUM(A1)", 'a,"b"', "a;=b", "扫雷"]
        for number, name in enumerate(names):
            self.write(f"in/{number}", replay([0, 3], name, 100 + number))
        self.out("import", "in")
        rows = list(csv.DictReader(io.StringIO(self.out("history", "--csv"))))
        self.assertEqual([row["player"] for row in rows],
                         ["'" + name for name in names[:4]] + names[4:])
        self.assertEqual([row["player"] for row in self.json("history")], names)

    def test_many_at_once(self):
        for number in range(60):
            self.write(f"in/{number}", replay([0, 3], step_ms=1 + number))
        children = [self.start(*args, stdout=subprocess.DEVNULL)
                    for args in [["import", "in"], ["history"]] * 3]
        self.assertEqual([child.wait() for child in children], [0] * 6)
        self.assertEqual(len(self.json("history")), 60)

    def test_full_disk(self):
        self.out("import", self.write("won", replay([0, 3])))
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            connection.execute("UPDATE games SET awaits_row = 1")
        for args, n_lines in ((["history", "--json"], 1), (["import", "won"], 0)):
            child = self.start(*args, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
            output, message = child.communicate()
            self.assertEqual((child.returncode, len(output.splitlines())), (1, n_lines))
            self.assertRegex(message, r"\Asapper-cli: Games cannot be saved .*\n\Z")

    def test_damaged_database_is_moved_aside(self):
        self.write(self.database, "junk")
        self.assertEqual(self.refused(1, "moved to .*sapper.db.damaged", "history", "--json"), "")
        self.assertEqual([file.read_text() for file in self.database.parent.iterdir()], ["junk"])
        self.out("import", self.write("won", replay([0, 3])))

    def test_newer_database_is_untouched(self):
        self.out("import", self.write("won", replay([0, 3])))
        with closing(sqlite3.connect(self.database)) as connection:
            connection.execute("PRAGMA user_version = 99")
        before = self.database.read_bytes()
        self.refused(1, "newer release", "history")
        self.refused(1, "newer release", "import", "won")
        self.assertEqual([file.read_bytes() for file in self.database.parent.iterdir()], [before])


tap.main()
