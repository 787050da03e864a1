"""Hexagons and boards that wrap, in the window."""

import math

import grids
import tap
from desktop import RIGHT, WHEEL_DOWN
from player import WindowTest

BOARD = "*..../..*../...../.*..*"
SAFE = [(x, y) for y, row in enumerate(BOARD.split("/")) for x in range(5) if row[x] == "."]


class GridsTest(WindowTest):
    def start(self, grid, picture=BOARD, **preferences):
        self.player.prefer(**preferences)
        return self.player.start(self.player.write_board(picture, grid))

    def assert_won_on(self, grid):
        self.player.find("^You won$")
        around = grids.list_neighbours(grid, 5, 4)
        shown = self.player.position().split("/")
        self.assertEqual([int(shown[y][x]) for x, y in SAFE],
                         [len(around[cell].difference(SAFE)) for cell in SAFE])
        self.player.until(lambda: [game["grid"] for game in self.player.history()][-1:] == [grid],
                          "a row")
        self.player.stop()

    def test_win_by_mouse(self):
        for grid in grids.IDS:
            player = self.start(grid, left_click_chords="false")
            for cell in SAFE:
                player.click(*cell)
            self.assert_won_on(grid)

    def test_win_by_keyboard(self):
        for grid in grids.IDS:
            self.start(grid)
            for x, y in SAFE:
                self.desk.key("Prior", "Home", *["Down"] * y, *["Right"] * x, "space")
            self.assert_won_on(grid)

    def test_each_edge_and_corner_of_a_hexagon(self):
        player = self.start("hex")
        centres = {cell: player.get_middle(*cell) for cell in grids.list_neighbours("hex", 5, 4)}
        middle_x, middle_y = centres[2, 2]
        corners = [(math.sin(i * math.pi / 3), math.cos(i * math.pi / 3)) for i in range(7)]
        hit = set()
        for (x1, y1), (x2, y2) in zip(corners, corners[1:]):
            for along in 0.06, 0.5, 0.94:
                for beyond in -3, 3:
                    radius = player.tile / math.sqrt(3) + beyond
                    point = (int(middle_x + radius * (x1 + along * (x2 - x1))),
                             int(middle_y + radius * (y1 + along * (y2 - y1))))
                    nearest = min(centres, key=lambda cell: math.dist(centres[cell], point))
                    self.assertEqual(nearest == (2, 2), beyond < 0)
                    self.desk.move(*point)
                    self.desk.click(RIGHT)
                    self.assertEqual(divmod(player.position().index("F"), 6)[::-1], nearest)
                    self.desk.click(RIGHT)
                    hit.add(nearest)
        self.assertEqual(len(hit), 7)

    def test_copies_can_be_clicked_and_the_cursor_and_the_wheel_go_round(self):
        player = self.start("square-wrap")
        player.click(-1, -1, RIGHT)
        player.click(5, 1, RIGHT)
        self.assertPosition("HHHHH/FHHHH/HHHHH/HHHHF")

        self.desk.key("Prior", "Home", "Up", "Left")
        player.hear("Row 4, column 5, flag")
        before = player.look(0, 1)
        player.point(2, 2)
        self.desk.click(WHEEL_DOWN)
        player.until(lambda: player.look(0, 1) != before, "the board to roll")

    def test_menu_starts_a_grid_that_outlasts_a_relaunch(self):
        player = self.player.start("--size", "9x9x20", "--mode", "fair")
        player.push("^Game Menu$", None)
        player.find("^Grid$")
        self.desk.key("g")
        player.find("^Wrapping Hexagons")
        self.desk.key("Up", "Return")
        player.find("^9 × 10, 20 mines · Wrapping Hexagons · Fair$")
        self.desk.key("space")
        played = player.position()
        player.stop()

        player.start()
        self.assertPosition(played)
        self.assertNotEqual(set(played), set("H/"))
        self.assertTrue(self.desk.get_clipboard().startswith("9x10x20 hex-wrap\n"))


if __name__ == "__main__":
    tap.main()
