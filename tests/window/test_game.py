"""The clock, the cheats, the preferences and the game's life across launches."""

import signal
import time

import tap
from desktop import LEFT, RIGHT, wait_for
from player import WindowTest

BOARD = "*..*./...../*.*.*"


class GameTest(WindowTest):
    def test_first_launch_is_beginner_and_the_first_click_opens_an_area(self):
        player = self.player.start()
        player.click(4, 4)
        rows = player.position().split("/")
        self.assertEqual((len(rows), len(rows[0]), rows[4][4]), (9, 9, "0"))

    def test_seed_gives_the_board_of_the_command_line_tool(self):
        player = self.player.start("--size", "intermediate", "--seed", "7")
        player.click(8, 8)
        text = player.cli("generate", "--size", "16x16x40", "--seed", "7")
        board = player.write("seed.board", text)
        shown = self.desk.run(tap.SAPPER_CLI, "play", board, input="open 8 8\nshow\n").stdout
        self.assertPosition("/".join(shown.splitlines()[2:]))

    def test_show_mines(self):
        player = self.play(BOARD)
        self.assertEqual(player.look(3, 0), player.look(2, 0))
        player.cheat("m")
        player.find("^Mines shown$")
        player.until(lambda: player.look(3, 0) == player.look(2, 2) != player.look(2, 0), "mines")
        self.desk.key("ctrl+n")
        player.until(lambda: "Mines shown" not in player.texts(), "the cheat to be off")

    def test_stop_the_clock_leaves_the_board_playable(self):
        player = self.play(BOARD)
        player.cheat("c")
        player.find("^Clock stopped$")
        player.click(1, 0)
        time.sleep(1.1)
        player.click(0, 0)
        self.assertEqual([game["time_ms"] for game in player.until(player.history, "a row")], [0])

    def test_pause_hides_the_board_and_the_click_that_resumes_makes_no_move(self):
        player = self.play(BOARD)
        player.click(1, 0)
        self.desk.clear_clipboard()
        self.desk.key("ctrl+p", "ctrl+c")
        player.until(lambda: player.look(1, 0) == player.look(3, 0), "a blank board")
        self.assertEqual(self.desk.get_clipboard(), "")
        player.click(0, 0, LEFT)
        self.assertPosition("H1HHH/HHHHH/HHHHH")

    def test_minimising_pauses(self):
        player = self.play(BOARD)
        player.click(1, 0)
        player.hear("column 2, 1")
        self.desk.run("xdotool", "windowminimize", "--sync", str(player.window))
        player.find("^The clock is waiting$")

    def test_clock_waits_behind_a_dialog_and_a_pause_survives_a_restart(self):
        player = self.play(BOARD)
        player.click(1, 0)
        player.open_dialog("ctrl+i")
        player.find("^The clock is waiting$")
        player.close_dialog()
        self.assertPosition("H1HHH/HHHHH/HHHHH")

        self.desk.key("ctrl+p")
        player.hear("^Paused")
        player.stop()
        player.launch()
        player.find("^The clock is waiting$")
        player.until(player.focused, "a focus")
        player.grid = player.board()
        self.desk.key("F2")
        player.hear("covered. Minefield, 9 wide")

    def test_size_from_the_dialog_spares_the_game_and_survives_a_restart(self):
        player = self.play(BOARD)
        player.click(1, 0)
        player.open_dialog("ctrl+comma")
        for field, keys in ("Width", "1 2"), ("Height", "x"), ("Mines", "9 9 9"):
            player.push(f"^{field}$", "spin button", at=0.2)
            self.desk.key("ctrl+a", *keys.split(), "Tab")
        player.find(r"^1 to 39, now 81\.2% of the cells$")
        player.close_dialog()
        self.assertPosition("H1HHH/HHHHH/HHHHH")

        player.click(0, 0)
        player.find("^Show Why$")
        self.desk.resize(player.window, 700, 520)
        player.until(lambda: player.box(player.grid)[2] < 700, "the new size")
        player.stop()
        player.start()
        player.find("^12 × 4, 39 mines$")
        self.assertEqual(self.desk.rect(player.window)[2:], (700, 520))

    def test_size_stops_changing_when_its_dialog_closes_under_a_held_arrow(self):
        player = self.player.start("--size", "30x30x500")
        player.open_dialog("ctrl+comma")
        x, y, width, height = player.box(player.find("^Mines$", "spin button"))
        self.desk.move(x + width - height / 2, y + height / 2)
        self.desk.press(LEFT)
        player.find("^30 × 30, (?!500)")
        player.close_dialog()
        self.desk.release(LEFT)

        player.position()
        size = player.find("^30 × 30").name
        self.assertFalse(wait_for(lambda: player.find("^30 × 30").name != size, 1.5))

    def test_killed_game_resumes_is_won_and_has_one_row(self):
        player = self.play("*.../..../...*")
        player.click(1, 0)
        player.click(0, 0, RIGHT)
        player.find("^0:02$")
        player.stop(signal.SIGKILL)

        player.start()
        self.assertPosition("F1HH/HHHH/HHHH")
        self.desk.key("ctrl+z")
        self.assertPosition("H1HH/HHHH/HHHH")
        player.click(3, 0)
        player.click(0, 2)
        player.find("^You won$")
        [game] = player.until(player.history, "a row")
        self.assertEqual((game["result"], game["assisted"]), ("won", True))
        self.assertGreaterEqual(game["time_ms"], 1000)

    def test_every_way_to_quit_saves(self):
        player = self.play(BOARD)
        ways = [lambda: self.desk.key("ctrl+q"), lambda: player.push("^Close$"),
                lambda: player.process.terminate(),
                lambda: (player.open_dialog("F1"), self.desk.key("ctrl+q"))]
        for column, leave in enumerate(ways):
            player.click(column, 1, RIGHT)
            player.hear("flag")
            leave()
            player.process.wait(30)
            player.stop()
            player.start()
        self.assertPosition("HHHHH/FFFFH/HHHHH")

    def test_new_game_never_asks_and_offers_to_go_back(self):
        player = self.play(BOARD)
        player.click(1, 0)
        self.desk.key("F2")
        player.activate("^Go Back$")
        player.find("^5 × 3, 5 mines$")
        self.assertPosition("H1HHH/HHHHH/HHHHH")
        self.assertEqual(player.history(), [])

    def test_undo_out_of_a_loss_keeps_the_one_row(self):
        player = self.play("*.../..../...*")
        player.click(1, 0)
        player.click(0, 0)
        player.find("^Show Why$")
        player.push("^Undo$")
        player.until(player.speech, "the focus on the board")
        self.desk.key("End", "space", "Home", "Down", "Down", "space")
        player.find("^Board cleared$")
        player.stop()
        self.assertEqual([game["result"] for game in player.history()], ["lost"])

    def test_damaged_database_is_told_and_play_goes_on(self):
        self.player.write("data/sapper/sapper.db", "This is no database. " * 100)
        player = self.play(BOARD)
        player.find("problem with your saved games")
        player.click(1, 0)
        self.assertPosition("H1HHH/HHHHH/HHHHH")

    def test_closing_with_a_game_unsaved_warns_once(self):
        self.player.write("data/sapper", "A file is in the way of the folder.")
        player = self.play(BOARD)
        player.click(1, 0)
        self.desk.close(player.window)
        player.find("^Your games could not be saved$")
        self.assertPosition("H1HHH/HHHHH/HHHHH")
        self.desk.close(player.window)
        self.assertEqual(player.process.wait(30), 0)

    def test_broken_tiles_fall_back_with_a_message(self):
        self.player.write("tiles/covered.svg", '<svg xmlns="http://www.w3.org/2000/svg" '
                          'viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#123456"/></svg>')
        self.player.write("tiles/flag.svg", "<svg")
        self.player.prefer(tile_set="'custom'", tile_folder=f"b'{self.player.home}/tiles'")
        player = self.player.start(self.player.write_board(BOARD))
        player.find(r"Missing or broken in “tiles”: .*flag\.svg", "label")
        player.click(1, 1, RIGHT)
        player.until(lambda: player.shows(1, 1, "flag"), "the built-in flag")
        self.assertTrue(player.has_colour(1, 1, "123456"))


if __name__ == "__main__":
    tap.main()
