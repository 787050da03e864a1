"""A game of one's own, reviewed for speed and then raced."""

import tap
from desktop import RIGHT
from player import WindowTest


class RaceTest(WindowTest):
    def test_game_is_reviewed_and_raced(self):
        player = self.play("o....../......./...*.../*.....*/*.*.*.*", speed_coach_open="true")
        player.click(0, 0)
        player.click(3, 2, RIGHT)
        for x, y in (1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (1, 4), (3, 4), (5, 4):
            player.click(x, y)
        player.find("^You won$")

        self.desk.key("ctrl+e")
        for line in "1 flag that never paid", "2 missed chords", r"In all: 10, against ZiNi’s \d":
            player.find(f"^{line}$")
        self.desk.key("F6")
        player.until(lambda: player.focused()[0].getRoleName() != "table cell", "the panel")
        for _ in range(10):
            if (focus := player.until(player.focused, "a focus")[0]).name == "Openings":
                break
            self.desk.key("Tab")
            player.until(lambda: player.focused() != [focus], "the focus to move")
        self.desk.key("space", "F6")
        player.grid = player.board()
        player.until(lambda: self.desk.key("Up") or player.speech().endswith(". In an opening"),
                     "the openings")

        player.race()
        self.desk.move(0, 0)
        self.assertPosition("/".join(["H" * 7] * 5))
        mine = player.look(2, 4)
        self.desk.key("space")
        player.until(lambda: player.look(3, 4) != mine, "a tint on what the ghost has opened")
        self.assertEqual(player.look(2, 4), mine)
        self.desk.key("Down", "Down", "Down", "Right")
        player.hear(r"^Row 4, column 2, covered\. The ghost has opened it$")
        player.find(r"^[\d.]+ s behind$")
        self.desk.key("i")
        player.hear(r"^Playing\. .* [\d.]+ s behind$")
        player.click(3, 2)
        player.find(r"^You were [\d.]+ s behind the ghost when you hit the mine\.$")

        player.activate("^Race Again$")
        player.find("^Starts with your first cell$")
        player.activate("^Stop$")
        player.until(lambda: not player.find_all("^The ghost won in "), "the race to stop")


if __name__ == "__main__":
    tap.main()
