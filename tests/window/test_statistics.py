"""The statistics: what it counts, lists, deletes and imports."""

import tap
from statistics_test import BOARD, StatisticsTest, replay


class Statistics(StatisticsTest):
    def test_from_nothing_to_a_loss_that_is_played_again(self):
        player = self.play(BOARD)
        player.open_dialog("ctrl+i")
        player.find("No Games Yet")
        player.close_dialog()

        self.desk.key("space", "Right", "Right", "space")
        player.open_dialog("ctrl+i")
        player.find("^Games, 1, 1 assisted")
        player.find("^Win Rate, 0%")
        player.find("^Best Time, –")
        player.find("provable mine.*1 game")

        self.desk.key("alt+g")
        player.find("^Lost after .*Assisted", "list item")
        self.tab_to("^Game Menu")
        self.choose("p")
        player.await_dialogs(0)
        self.assertPosition("HHHH")

    def test_summary_by_keyboard(self):
        self.open_on([replay(1000 * seconds, day=day)
                      for seconds, day in ((4, 28), (9, 1), (8, 2), (7, 3), (6, 10), (2, 20))]
                     + [replay(500, last_cell=2), replay(600, player="Bob")])
        self.player.find("^Best Time, 2.000 s")
        self.player.find("^Average Time, 6.000 s, Over 6 wins")
        self.player.find("Over 6 wins, the trend goes from 8.0 to 4.0 s")

        self.tab_to("^Plot of the time")
        self.desk.key("End", "Left")
        self.player.until(lambda: "2.000 s" in self.focus().description, "the point in words")
        self.tab_to("^Histogram")
        self.desk.key("Home")
        self.player.until(lambda: "1 win from 2 to 4 s" in self.focus().description, "the bar")

    def test_list_is_sorted_and_a_game_deleted(self):
        self.open_on([replay(1000 * seconds) for seconds in (2, 1, 3)])
        self.desk.key("alt+g")
        self.player.find("^Won in", "list item")
        self.tab_to("^All Games")
        self.choose("s")
        self.await_focus("^All Games")
        self.player.until(lambda: self.player.find_all("^Won in", "list item")[0].name[7] == "1",
                          "the shortest game first")

        self.tab_to("^Game Menu")
        self.choose("d")
        self.player.push("Delete")
        self.player.until(lambda: len(self.player.history()) == 2, "one game less")
        self.assertEqual([game["time_ms"] for game in self.player.history()], [2000, 3000])

    def test_they_open_on_the_board_in_play_and_reach_the_others(self):
        self.open_on([replay(1000)])
        self.player.close_dialog()
        self.player.launch_again("--size", "expert")
        self.player.find("Minefield, 30 wide")
        self.player.open_dialog("ctrl+i")
        self.player.find("^Finish a game on this board")
        self.tab_to("^(Board|Expert)$")
        self.desk.key("Return")
        self.player.find("^4 × 1, 1 mine$")
        self.desk.key("Down", "Return")
        self.player.find("^Games, 1, 1 imported")

    def test_a_replay_leads_back_to_its_row(self):
        self.open_on([replay(1000 + number) for number in range(30)] + [replay(9, last_cell=2)])
        self.desk.key("alt+g")
        self.player.find("^Lost after", "list item")
        self.tab_to("^All Games")
        self.choose("w")
        self.player.until(lambda: not self.player.find_all("^Lost after"), "the wins alone")
        self.tab_to("^Won in")
        self.desk.key("End")
        self.await_focus("^Won in 1.000")
        self.player.until(lambda: self.player.box(self.focus())[3], "the end of the list in view")
        self.desk.key("Up", "Up")
        self.await_focus("^Won in 1.002")

        def place():
            row = self.player.find("^Won in 1.002", "list item")
            return (row.getState().contains(self.desk.spi.STATE_FOCUSED),
                    self.player.box(row)[1] - self.player.box(self.player.find("^Wins$"))[1])

        before = place()
        for presses in 1, 2:
            self.desk.key(*["Return"] * presses)
            self.player.await_dialogs(0)
            self.player.open_dialog("Escape")
            self.player.until(lambda: place() == before, "the same place")

        self.player.close_dialog()
        self.desk.key("f")
        self.assertPosition("FHHH")
        self.player.open_dialog("ctrl+i")
        self.player.find("^Games, 31")

    def test_later_pages_of_a_long_list_arrive(self):
        self.open_on([replay(1000 + number) for number in range(150)])
        self.desk.key("alt+g")

        # Walking the inside of every row would take too long.
        [games] = self.player.until(lambda: [next(
            node for node in self.player.walk()
            if (node.name, node.getRoleName()) == ("Games", "list"))], "the list")
        newest_first = [f"Won in 1.{number:03} s" for number in reversed(range(150))]

        def read_rows():
            names = [row.name[:14] for row in games]
            loaded = all(name.startswith("Won in") for name in names)
            return loaded and self.focus().name[:14] in names and names

        # Newer GTK shows a screen reader only the rows in view.
        self.tab_to("^Won in")
        seen = self.player.until(read_rows, "the first rows")
        at = newest_first.index(self.focus().name[:14])
        while newest_first[-1] not in seen:
            steps = min(4, len(newest_first) - 1 - at)
            self.desk.key(*["Down"] * steps)
            at += steps
            self.player.until(lambda: self.focus().name.startswith(newest_first[at]), "the focus")
            seen += [name for name in self.player.until(read_rows, "more rows") if name not in seen]
        self.assertEqual(seen, newest_first)

    def test_import_lists_bad_files_and_a_name_is_claimed(self):
        self.player.write("data/gnome-mines/scores/8-8-10", "7 1700000000 <b>Bob & Co\n")
        self.player.write("data/gnome-mines/scores/9-9-10", "\1\2 junk")
        self.player.start().open_dialog("ctrl+i")
        self.player.find("No Games Yet")
        self.tab_to("^Import Games")
        self.choose("m")
        self.player.find(r"^1 game was added\.")
        self.player.find("^1 file was skipped")
        self.assertIn("9-9-10", self.player.find("Skipped Files").queryText().getText(0, -1))
        self.player.push("Close")

        self.player.find("^Best Time, –")
        self.player.await_dialogs(1)
        self.desk.key("alt+g")
        self.player.find("^Won in 7 s.*<b>Bob & Co", "list item")
        self.tab_to("^Game Menu")
        self.choose("m")
        self.player.until(lambda: self.player.history()[0]["own"], "the name to be claimed")
        self.player.until(lambda: self.desk.key("alt+s") or self.player.find_all("^Best Time, 7 s"),
                          "the summary")

    def test_long_list_of_skipped_files_is_cut_to_what_can_be_copied(self):
        for number in range(3000):
            name = f"{100 + number // 100}-{100 + number % 100}-9"
            self.player.write(f"data/gnome-mines/scores/{name}", "\1\2 junk")
        self.player.start().open_dialog("ctrl+i")
        self.player.find("No Games Yet")
        self.tab_to("^Import Games")
        self.choose("m")
        self.player.find("3,?000 files were skipped")
        self.tab_to("^Skipped Files")
        self.desk.clear_clipboard()
        self.desk.key("ctrl+a", "ctrl+c")
        lines = self.player.until(self.desk.get_clipboard, "the list").splitlines()
        self.assertEqual(lines[-1], f"…and {3001 - len(lines)} more files")


tap.main()
