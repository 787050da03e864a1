"""The game as a screen reader meets it."""

import json
import re

import tap
from player import UNNAMED, WindowTest, get_role

CONTROLS = {"button", "toggle button", "check box", "radio button", "combo box", "slider",
            "spin button", "text", "switch", "menu item", "check menu item", "radio menu item",
            "page tab", "list item", "table", "progress bar"}
SPOKEN = {"covered": "H", "flag": "F", "blank": "0"}


class AccessTest(WindowTest):
    def read_board(self, side):
        """Walks the cursor over every cell, and leaves it at the end of the last row."""
        self.desk.key("Prior", "Prior")
        rows = []
        for row in range(1, side + 1):
            rows.append("")
            for column in range(1, side + 1):
                self.desk.key(*["Right"] if column > 1 else ["Down"] * (row > 1) + ["Home"])
                said = self.player.hear(rf"^Row {row}, column {column}, (\w+)")[1]
                rows[-1] += SPOKEN.get(said, said)
        return rows

    def read_state(self):
        """Asks again if the result's own announcement came in between."""
        return self.player.until(
            lambda: self.desk.key("i") or re.match(r"(\w+)\. Mines left", self.player.speech()),
            "the status")[1]

    def test_game_is_won_by_keys_and_speech_alone(self):
        player = self.player.start("--size", "6x6x5", "--no-guess", "--seed", "2")
        self.desk.key("space")
        player.hear(r"^\d+ cells opened$")
        self.desk.key("i")
        player.hear(r"^Playing\. Mines left: 5\. Covered cells: \d+\. Time: \d+:\d\d\.$")
        self.desk.key("n")
        player.hear(r"^Row \d, column \d, [1-8]$")
        self.desk.key("r")
        player.hear(r"Below: \w+\.")

        while self.read_state() == "Playing":
            heard = player.write("heard.mine", "\n".join(["6x6x5", *self.read_board(6)]))
            cells = json.loads(player.cli("solve", "--json", heard))["cells"]
            safe = [(x, y) for x, y, chance in cells if chance == 0]
            self.assertNotEqual(safe, [])
            for x, y in safe:
                self.desk.key("Prior", "Prior", "Home", *["Right"] * x, *["Down"] * y, "space")
        self.assertEqual(self.read_state(), "Won")

    def assert_controls_are_named(self, place):
        # libadwaita shows a combo row's choice in a list of its own, which is no control.
        nodes = [node for node in self.player.walk() if get_role(node) in CONTROLS
                 and "combo box" not in (each.getRoleName() for each in self.player.parents(node))]
        self.assertGreater(len(nodes), 3)
        nameless = [f"{node.getRoleName()} in {node.parent.getRoleName()} {node.parent.name!r}"
                    for node in nodes if UNNAMED.fullmatch(node.name)]
        self.assertEqual(nameless, [], place)

    def test_every_control_has_a_name(self):
        self.player.env["ASAN_OPTIONS"] = "detect_leaks=0"  # GLib leaks once there are many types
        player = self.play("o..../...../.*.*./...../*....")
        self.desk.key("space", "Next", "space")
        player.hear("You hit a mine")
        player.menu()
        self.assert_controls_are_named("the game and its menu")
        self.desk.key("Escape")
        player.until(player.speech, "the focus on the board")

        for keys in "ctrl+comma", "ctrl+i", "ctrl+l", "F1", "ctrl+shift+slash":
            player.open_dialog(keys)
            self.assert_controls_are_named(keys)
            player.close_dialog()

        self.desk.key("ctrl+e")
        player.find("needless guess", "list item")
        self.assert_controls_are_named("the replay")

        self.desk.key("ctrl+shift+l")
        player.find("^Puzzle 1 of 10")
        self.assert_controls_are_named("a puzzle")


if __name__ == "__main__":
    tap.main()
