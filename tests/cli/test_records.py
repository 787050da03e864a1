"""sapper-cli records and export, and the filters that they share with history."""

import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime, timedelta

import tap
from cli import Case, replay

CATEGORY = ("width", "height", "mines", "mode", "grid", "no_guess", "daily")


def day_of(row):
    """In the tests' time zone."""
    return row["date"] and f"{datetime.fromisoformat(row['date'][:-1]) + timedelta(hours=9):%F}"


SCOPES = {
    "": lambda row: True,
    "--tournament": lambda row: row["tournament"],
    "--since 2026-03-04 --until 2026-03-06":
        lambda row: "2026-03-04" <= (day_of(row) or "") <= "2026-03-06",
}


def recount(rows):
    """The records of one category, straight from their definitions."""
    wins = [row for row in rows if row["result"] == "won" and row["own"] and not row["assisted"]
            and row["3bv"] != 1]
    results = "".join("l" * row["dropped_before"] + "lw"[row["counts_as_win"]]
                      for row in sorted(rows, key=lambda row: row["id"]) if not row["imported"])
    records = {
        "games": len(rows),
        "mastery": max((results[at:at + 100].count("w") for at in range(len(results))),
                       default=None),
        "best_streak": max(map(len, results.split("l"))) if results else None,
        "best_time_ms_by_3bv": {
            str(win["3bv"]): min(row["time_ms"] for row in wins if row["3bv"] == win["3bv"])
            for win in wins if win["3bv"]},
    }
    for prefix, some in ("best_", wins), ("best_flagless_", [w for w in wins if w["flagless"]]):
        for key, best in ("time_ms", min), ("3bv_per_s", max), ("ioe", max), ("stnb", max):
            records[prefix + key] = best((w[key] for w in some if w[key] is not None), default=None)
    return records


class Lived(Case):
    def setUp(self):
        super().setUp()
        self.env["TZ"] = "JST-9"

    def live(self, seed, n_games, n_deletions=0):
        subprocess.run([tap.BUILD_DIR / "tests" / "cli" / "live-history", str(seed), str(n_games),
                        str(n_deletions)], env=self.env, cwd=self.home, check=True)


class Records(Lived):
    def assert_recounted(self):
        history = self.json("history")
        for options, covers in SCOPES.items():
            categories = {}
            for row in filter(covers, history):
                categories.setdefault(tuple(row[key] for key in CATEGORY), []).append(row)
            self.assertEqual({tuple(line.pop(key) for key in CATEGORY): line
                              for line in self.json("records", *options.split())},
                             {key: recount(rows) for key, rows in categories.items()}, options)
        return history

    def test_they_agree_with_a_recount(self):
        scores = self.write("8-8-10", "3 1772600000\n9 1772700000\n")
        for seed in 100, 200:
            for step in (lambda: self.live(seed, 150),
                         lambda: self.out("import", "replays"),
                         lambda: self.out("import", "--player", "Ann", "--player", "Cy"),
                         lambda: self.live(seed + 1, 5, 10),
                         lambda: self.live(seed + 2, 80),
                         lambda: self.out("import", "replays", scores),
                         lambda: self.out("import", "--player", "Bob"),
                         lambda: self.live(seed + 3, 0, 1)):
                step()
                history = self.assert_recounted()

            # The history must have had every kind of game.
            for key in "dropped_before", "assisted", "imported", "tournament", "flagless":
                self.assertEqual({bool(row[key]) for row in history}, {False, True}, key)
            self.database.unlink()

    def test_table(self):
        self.assertEqual(self.json("records"), [])
        self.out("import", "--player", "Ann", self.write("won", replay([0, 0, 3])))
        self.assertRegex(self.out("records"),
                         r"\n4x1x1 +classic +0\.500 +4\.000 +0\.667 +- +0\.500 +- +-\n\Z")
        self.assertEqual(self.json("records", "--size", "expert"), [])


class History(Lived):
    def test_filters(self):
        self.live(1, 40)
        self.out("import", "replays", self.write("undated", replay([0, 3], "Bob")))
        history = self.json("history")
        for options, passes in {
            **SCOPES,
            "--won --size 5x4x2": lambda row: row["result"] == "won" and row["width"] == 5,
            "--size 4x1x1": lambda row: row["width"] == 4,
            "--player Bob": lambda row: row["player"] == "Bob",
            "--player=": lambda row: not row["imported"],
            "--until today": lambda row: row["date"],
        }.items():
            expected = list(filter(passes, history))
            self.assertTrue(expected, options)
            self.assertEqual(self.json("history", *options.split()), expected, options)

    def test_older_games_get_their_figures(self):
        self.database.parent.mkdir(parents=True)
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript((tap.SOURCE_DIR / "tests/store/version-4.sql").read_text())
        self.assertEqual({(type(row["flagless"]), type(row["zini"]))
                          for row in self.json("history")}, {(bool, int)})


class Export(Lived):
    def test_files_have_the_figures_of_their_rows(self):
        def figures(games):
            keys = "result", "time_ms", "3bv", "flagless", "ioe", "stnb", "zini"
            return sorted(str([game[key] for key in keys]) for game in games)

        self.live(2, 30)
        self.out("export", "all")
        self.assertEqual(figures(self.json("inspect", "all")), figures(self.json("history")))

        wins = self.json("history", "--won")
        self.out("export", "--won", "--format", "evf", "wins")
        files = self.json("inspect", "wins")
        self.assertEqual([(game["format"], game["result"]) for game in files],
                         [("evf", "won")] * len(wins))

    def test_nothing_is_overwritten_and_names_stay_text(self):
        self.out("import", "--player", "", self.write("a", replay([0, 3], "../../=x")),
                 self.write("b", replay([0, 3], "", 300)), self.write("8-8-10", "7 1700000000\n"))
        taken = self.write("out/4x1x1_0.300_3BV=2_Me.sapper", "precious")
        self.assertEqual(self.out("export", "--name", "Me", "out"),
                         "2 written, 1 with no replay, 0 skipped\n")
        self.assertEqual((self.home / taken).read_text(), "precious")
        (self.home / taken).unlink()
        self.assertEqual([(game["file"], game["player"]) for game in self.json("inspect", "out")],
                         [("out/4x1x1_0.250_3BV=2_..-..-=x.sapper", "../../=x"),
                          ("out/4x1x1_0.300_3BV=2_Me (2).sapper", "Me")])

    def test_faults(self):
        self.out("import", self.write("a", replay([0, 3])), self.write("b", replay([0, 2])))
        self.refused(1, "a/", "export", "a")
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute("UPDATE chunks SET events = zeroblob(9) WHERE game = 1")
        self.assertEqual(self.refused(1, "Game 1: ", "export", "out"),
                         "1 written, 0 with no replay, 1 skipped\n")


tap.main()
