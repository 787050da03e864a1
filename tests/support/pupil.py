"""Answers lessons and puzzles by keyboard, from the copied position and `sapper-cli solve`."""

import json
import re

from tap import SAPPER_CLI


class Pupil:
    def __init__(self, player):
        self.player, self.desk = player, player.desk

    def look(self):
        """Reads the board on show. Flags are left out of the risks, since one may be wrong."""
        self.player.grid = self.player.board()
        rows = self.player.position().split("/")
        self.cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        path = self.player.write("puzzle.txt", self.desk.get_clipboard().replace("F", "H"))
        solved = json.loads(self.desk.run(SAPPER_CLI, "solve", "--json", path).stdout)
        self.risks = {(x, y): risk for x, y, risk in solved["cells"]}

    def around(self, cell, kind):
        x, y = cell
        return [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)
                if self.cells.get((x + dx, y + dy)) == kind]

    def covered(self, fits):
        return [cell for cell, kind in self.cells.items() if kind == "H" and fits(cell)]

    def safe(self):
        return self.covered(lambda cell: self.risks[cell] == 0)

    def mines(self):
        return self.covered(lambda cell: self.risks[cell] == 1)

    def undecided(self):
        return self.covered(lambda cell: 0 < self.risks[cell] < 1)

    def press(self, cell, key="space"):
        self.desk.key("Prior", "Prior", "Home", *["Right"] * cell[0], *["Down"] * cell[1], key)

    def mark_all(self):
        for cell in self.safe():
            self.press(cell)
        for cell in self.mines():
            self.press(cell, "f")

    def is_finished(self, cell):
        return self.cells[cell] == str(len(self.around(cell, "F"))) and self.around(cell, "H")

    def answer(self, task):
        """Does what the words in `task` ask for. A 50/50 is not among them."""
        self.look()
        if number := re.search(r"will show a (\d)", task):
            self.press(self.covered(lambda cell: len(self.around(cell, "F")) == int(number[1]))[0])
        elif "wrong flag" in task:
            self.press(next(cell for cell, kind in self.cells.items()
                            if kind == "F" and self.risks[cell] == 0), "f")
        elif "Chord a" in task:
            self.press(next(filter(self.is_finished, self.cells)))
        elif "Choose the safest" in task:
            self.press(min(self.undecided(), key=self.risks.get))
        else:
            self.mark_all()
            self.desk.key("ctrl+Return")
