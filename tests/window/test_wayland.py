"""The game as a Wayland client of Weston, with no X11 display to fall back on."""

import shutil
import signal
import unittest

import tap
from desktop import LEFT, MIDDLE, RIGHT, wait_for
from player import WindowTest

BOARD = ".../.../.*."


@unittest.skipUnless(shutil.which("weston"), "weston is not installed")
class WaylandTest(WindowTest):
    def play_under(self, backend):
        player = self.player
        socket = player.home / "wayland"
        weston = self.desk.start(
            ["weston", "--no-config", "--use-pixman", "--shell=kiosk-shell.so", "--socket=wayland",
             f"--backend={backend}-backend.so"], {"XDG_RUNTIME_DIR": str(player.home)})
        self.addCleanup(self.desk.stop, weston, signal.SIGTERM)
        self.assertTrue(wait_for(socket.exists), "Weston did not start")
        self.assertTrue(backend == "headless" or wait_for(self.desk.windows), "no Weston window")
        player.env.update(WAYLAND_DISPLAY=str(socket), DISPLAY="")
        player.launch(player.write_board(BOARD))
        player.grid = player.board()
        player.until(lambda: player.grid.queryComponent().getExtents(1).width > 0, "a layout")
        return player

    def assert_won(self):
        games = self.player.until(self.player.history, "a finished game")
        self.assertEqual([game["result"] for game in games], ["won"])
        self.player.find("^You won$")

    def test_headless_game_is_won_by_hints(self):
        """This Weston has no input device, so the button is pushed as a screen reader would."""
        player = self.play_under("headless")
        hint = player.find("^Hint$").queryAction()
        player.until(lambda: player.find_all("^You won$") or not hint.doAction(0), "a win")
        self.assert_won()

    def test_nested_game_is_won_by_keys(self):
        player = self.play_under("x11")
        player.until(lambda: self.desk.key("i") or "Mines left" in player.speech(), "the keyboard")
        self.desk.key("space", "Next", "space", "End", "space")
        self.assert_won()

    def win_by_chord(self, *buttons):
        player = self.play_under("x11")
        player.until(lambda: self.desk.key("i") or "Mines left" in player.speech(), "the keyboard")
        left, top, _, _ = self.desk.rect(self.desk.windows()[-1])
        board, cursor = (node.queryComponent().getExtents(1)
                         for node in (player.grid, player.grid[0]))
        x, y = left + board.x + board.width // 2, top + board.y + board.height // 2

        self.desk.move(x, y + cursor.height)
        self.desk.click(RIGHT)
        player.hear("Row 3, column 2, flag")
        self.desk.move(x, y)
        self.desk.click(LEFT)
        for step in self.desk.press, self.desk.release:
            for button in buttons:
                step(button)
        self.assert_won()

    def test_nested_game_is_won_by_two_buttons(self):
        self.win_by_chord(RIGHT, LEFT)

    def test_nested_game_is_won_by_the_middle_button(self):
        self.win_by_chord(MIDDLE)


if __name__ == "__main__":
    tap.main()
