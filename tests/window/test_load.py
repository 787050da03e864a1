"""The window under a very fast hand."""

import itertools
import random

import tap
from desktop import LEFT, MIDDLE, RIGHT
from player import WindowTest

MOVES = {(LEFT,): "open", (RIGHT,): "flag", (MIDDLE,): "chord", (LEFT, RIGHT): "chord",
         (RIGHT, LEFT): "chord"}


class LoadTest(WindowTest):
    looks_for_leaks = False

    def play_fast(self, size):
        """Sends a thousand clicks with no pause, and compares the saved game click by click."""
        player, chance = self.player, random.Random(1)
        text = player.cli("generate", "--size", size, "--first", "0,0", "--seed", "1")
        rows = text.split()[1:]
        player.start(player.write("fast.board", text))

        # A wrong flag or an open mine would end the game early, and so would opening every cell.
        cells = list(itertools.product(range(29), range(15)))
        sent = []
        for _ in range(1000):
            x, y = chance.choice(cells)
            banned = (LEFT,) if rows[y][x] == "*" else (RIGHT,)
            buttons = chance.choice([each for each in MOVES if each != banned])
            player.point(x, y)
            for button in buttons:
                self.desk.press(button)
            for button in chance.sample(buttons, len(buttons)):
                self.desk.release(button)
            sent.append((MOVES[buttons], x, y))

        player.choose_file("ctrl+s", path := player.home / "fast.sapper")
        player.find("^Saved ")
        played = [(kind, int(x), int(y)) for _, kind, x, y in
                  (words for words in map(str.split, path.read_text().splitlines())
                   if len(words) == 4 and words[1] in MOVES.values())]

        # A left click on a number is a chord.
        self.assertEqual([move[1:] for move in played], [move[1:] for move in sent])
        for (kind, *_), (asked, *_) in zip(played, sent):
            self.assertIn(kind, {asked, "chord"} if asked == "open" else {asked})

    def test_no_click_is_lost_on_expert(self):
        self.play_fast("expert")

    def test_no_click_is_lost_on_a_million_cells(self):
        self.play_fast("1000x1000x200000")

    def test_one_click_floods_a_million_cells(self):
        player = self.player.start("--size", "1000x1000x1", "--seed", "1")
        player.click(3, 3)
        player.find("^You won$")


if __name__ == "__main__":
    tap.main()
