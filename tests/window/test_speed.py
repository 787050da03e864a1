"""Tournament Setup, fixed tiles, the restart keys and the counters, in the real window."""

import time

import tap
from desktop import MIDDLE
from player import WindowTest

GUARD_S = 0.35


class Speed(WindowTest):
    def window_size(self):
        return self.desk.rect(self.player.window)[2:]

    def await_board(self, width, height, tile):
        """Waits until the window has made room for all of such a board."""
        player = self.player
        player.find(f"^Minefield, {width} wide and {height} high$")

        def fits():
            _, _, view_width, view_height = player.box(player.board())
            return (player.box(player.board()[0])[2] == tile
                    and view_width >= width * tile and view_height >= height * tile)

        player.until(fits, f"a whole board with tiles of {tile}")

    def lose(self):
        """Beginner may be won instead, which serves as well."""
        for cell in range(64):
            self.player.click(cell % 8, cell // 8)
        self.player.find("^Replay$")

    def test_the_switch_and_the_way_back(self):
        player = self.player
        player.prefer(window_size="(900, 500)")
        player.start()
        self.assertEqual(player.find_all("^3BV/s$"), [])
        for is_on in True, False:
            player.open_dialog("ctrl+comma")
            self.desk.key("alt+s")
            player.push("^Tournament Setup$", "list item")
            player.find("^Fixed Tile Size$")
            player.until(lambda: bool(player.find_all("^Pixels$")) == is_on, "the tile size")
            player.close_dialog()
            if is_on:
                self.await_board(8, 8, 32)
                _, top, _, line = player.box(player.find("^Time$"))
                self.assertLess(player.box(player.find("^3BV/s$"))[1] - top, 4 * line)
                player.find("^Beginner 8×8$")
        player.find("^Minefield, 9 wide")
        player.until(lambda: self.window_size() == (900, 500), "the earlier size")
        self.assertEqual(player.find_all("^3BV/s$"), [])

    def test_counters_give_way_to_a_hint_in_a_sheet(self):
        player = self.play("o..../...../.*.*./...../*....", show_counters="true",
                           window_size="(360, 600)")
        self.desk.key("space", "ctrl+h")
        player.until(lambda: 0 < player.box(player.find("^Look at the marked area"))[1]
                     < player.box(player.find("^3BV/s$"))[1], "the hint above the counters")

    def test_the_tile_size_outlasts_levels_and_launches(self):
        player = self.player
        player.prefer(tile_size="28")
        player.start()
        small = self.window_size()
        self.desk.key("3")
        self.await_board(30, 16, 28)
        self.desk.key("ctrl+minus")
        self.await_board(30, 16, 24)
        player.stop()
        player.start()
        self.await_board(30, 16, 24)
        self.desk.key("1")
        self.await_board(9, 9, 24)
        player.until(lambda: self.window_size() == small, "a small window again")

    def test_restarts_from_the_board(self):
        player = self.player
        player.prefer(tournament_setup="true", key_new_game="['q']")
        player.start()
        covered = "/".join(["H" * 8] * 8)
        for restart in (lambda: self.desk.click(MIDDLE), lambda: self.desk.key("space"),
                        lambda: self.desk.key("q")):
            self.lose()
            self.desk.key("F2")
            self.assertNotEqual(player.position(), covered)
            time.sleep(GUARD_S)
            restart()
            self.assertPosition(covered)

        games = player.until(lambda: len(games := player.history()) == 3 and games, "three rows")
        self.assertEqual([(game["width"], game["tournament"]) for game in games], [(8, True)] * 3)

    def test_a_range_is_checked_before_the_window_takes_it(self):
        player = self.player.start("--size", "beginner", "--3bv", "20-25")
        player.find("^3BV 20 to 25$")
        refusal = player.launch_again("--3bv", "70-")
        self.assertEqual(refusal.returncode, 1)
        self.assertIn("usually have", refusal.stderr)
        player.activate("^Stop")
        player.until(lambda: not player.find_all("^3BV 20 to 25$"), "the card to go")


if __name__ == "__main__":
    tap.main()
