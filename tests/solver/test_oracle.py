"""Has the reference data's independent solver judge no-guess boards and their levels."""

import random
import subprocess
import sys
import unittest

import grids
import tap

# Sizes, and how many batches of each to make at each of the four levels.
SIZES = {
    "9x9x10": 12, "9x18x58": 8, "16x16x40": 8, "30x16x99": 8, "30x16x130": 3,
    "30x16x172": 5, "5x5x5": 3, "100x4x80": 2, "40x40x320": 1,
}
OTHER_GRID_SIZES = {"9x10x18": 3, "16x16x50": 2, "30x16x110": 1}
BATCH = 5
LEVELS = [None, "easy", "medium", "hard"]


def generate(size, grid, level, first, safe, seed):
    """The mines of each board of a batch, after a check of its start cell."""
    command = [tap.SAPPER_CLI, "generate", "--no-guess", "--size", size, "--safe", safe,
               "--first", "%d,%d" % first, "--seed", str(seed), "--count", str(BATCH)]
    command += ["--grid", grid] + (["--level", level] if level else [])
    for board in subprocess.check_output(command, text=True).split(size)[1:]:
        rows = board.removeprefix(f" {grid}").split()
        assert rows[first[1]][first[0]] == "o", command
        yield {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"}


def play_without_counting(oracle, width, height, mines, first, grid, with_pairs):
    """Whether that clears the board, and how many mines it leaves to find."""
    mind = oracle.Knowledge(width, height, len(mines), grid)
    mind.settle([first], 0)
    while mind.safe or mind.singles or (with_pairs and mind.pairs):
        if mind.safe:
            cell = mind.safe.pop()
            mind.reveal(cell, len(mines.intersection(mind.around[cell])))
        elif mind.singles:
            mind.single_rule()
        else:
            mind.pair_rule()
    return len(mind.known) + mind.mines == mind.cells, mind.mines


def grade(oracle, *board):
    if play_without_counting(oracle, *board, with_pairs=False)[0]:
        return "easy"
    is_cleared, mines_left = play_without_counting(oracle, *board, with_pairs=True)
    if is_cleared:
        return "medium"
    if mines_left == 0:
        return None  # of no level, but good for any
    return "hard" if oracle.solvable(*board) else "needs a guess"


@tap.needs_shared
class Oracle(unittest.TestCase):
    def test_squares(self):
        self.assertEqual(self.confirm("square", SIZES), 1000)

    def test_other_grids(self):
        for grid in grids.IDS[1:]:
            self.assertEqual(self.confirm(grid, OTHER_GRID_SIZES), 120)

    def confirm(self, grid, sizes):
        sys.path.append(str(tap.SHARED_DIR / "tools"))
        import oracle

        chance = random.Random(1)
        batches = [(size, level) for size, n in sizes.items() for level in LEVELS * n]
        n_confirmed = 0
        for seed, (size, level) in enumerate(batches):
            width, height, n_mines = map(int, size.split("x"))
            first = (0, 0) if seed % 5 == 0 else (chance.randrange(width), chance.randrange(height))
            safe = chance.choice(["area", "cell"])
            for mines in generate(size, grid, level, first, safe, seed):
                self.assertEqual(len(mines), n_mines)
                self.assertIn(grade(oracle, width, height, mines, first, grid),
                              [level] if level else LEVELS, (size, level, first, seed))
                n_confirmed += 1
        return n_confirmed


if __name__ == "__main__":
    tap.main()
