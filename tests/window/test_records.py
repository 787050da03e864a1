"""Records and their dates, saving and exporting, and claiming an archive."""

import re

import tap
from desktop import wait_for
from statistics_test import StatisticsTest, replay


class Records(StatisticsTest):
    def test_records_unfold_and_follow_the_dates(self):
        self.open_on([replay(1000 * day, day=day) for day in (1, 10, 20)])
        self.assertFalse(self.player.find_all("^IOE"))
        self.tab_to("^All Time")
        self.choose("c")
        self.player.await_dialogs(2)
        self.desk.key(*"2026", "minus", "3", "minus", "5", "Return")
        self.player.await_dialogs(1)
        self.tab_to("^Records")
        self.desk.key("space")
        self.player.find("^3BV/s, 0.200")
        self.tab_to("^Plot of the best time")
        self.desk.key("Home")
        self.player.until(lambda: "3BV 2: 10.000 s, the best of 2" in self.focus().description,
                          "the point in words")

        self.player.push("^Since 5 Mar 2026")
        self.player.until(lambda: "menu item" in self.focus().getRoleName(), "a menu")
        self.desk.key("t")
        self.player.find("^Games, 0")

    def test_games_are_saved_and_exported(self):
        def save_to(path):
            self.player.await_dialogs(2)
            chooser = self.desk.focused_window()
            self.player.type_path(path, lambda: wait_for(lambda: chooser not in self.desk.windows(),
                                                         2))

        def describe(path):
            return re.findall(r"^(?:format|result) +(.*)", self.player.cli("inspect", path), re.M)

        self.player.env["ASAN_OPTIONS"] = "detect_leaks=0"  # GTK's file chooser leaks
        self.addCleanup(self.desk.clear_clipboard)  # and so does each launch that finds it full
        self.open_on([replay(1000), replay(2000, last_cell=2)])
        self.desk.key("alt+g")
        self.player.find("^Won in.*Flagless · 3BV 2 · IOE 1.00", "list item")
        self.tab_to("^All Games")
        self.choose("w")
        self.player.until(lambda: not self.player.find_all("^Lost after"), "the wins alone")
        self.choose("e")
        self.await_focus("Export These Games")
        self.desk.key("v")
        (folder := self.player.home / "out").mkdir()
        save_to(folder)
        self.player.find("^1 game was saved")
        self.assertEqual(describe(folder), ["evf", "won"])

        self.desk.key("Escape")
        self.player.await_dialogs(1)
        self.tab_to("^Game Menu")
        self.choose("s")
        save_to(file := self.player.home / "one.rawvf")
        self.player.until(lambda: describe(file) == ["rawvf", "won"], "the file")

    def test_several_names_are_claimed_at_once(self):
        self.player.write("data/gnome-mines/scores/8-8-10",
                          "".join(f"{9 - n} {1700000000 + n} {name}\n"
                                  for n, name in enumerate(["Bob", "Ann", "Ann", "Cy"])))
        self.player.start().open_dialog("ctrl+i")
        self.player.find("No Games Yet")
        self.tab_to("^Import Games")
        self.choose("m")
        self.player.find("^Cy, 1 game")
        for name, n_ticks in ("^Ann, 2 games", 1), ("^Bob, 1 game", 1), ("^Cy, 1 game", 2):
            self.tab_to(name)
            self.desk.key(*["space"] * n_ticks)
        self.desk.key("Escape")
        self.player.find("^Best Time, 7 s")
        self.player.find("^Beginner 8×8")
        self.player.stop()
        self.assertEqual([game["own"] for game in self.player.history()], [True] * 3 + [False])


tap.main()
