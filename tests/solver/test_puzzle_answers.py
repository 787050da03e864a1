"""Has the reference data's independent solver judge puzzles of each pattern."""

import json
import os
import subprocess
import sys
import unittest

import tap

COUNT = os.environ.get("SAPPER_PUZZLES", "12")


def run(*args):
    output = subprocess.check_output([tap.SAPPER_CLI, "puzzle", "--json", *args], text=True)
    return [json.loads(line) for line in output.splitlines()]


def as_set(cells):
    return set(map(tuple, cells))


def find_class(oracle, rows, mines, certain):
    """The lowest that decides a cell with no flag."""
    width, height = len(rows[0]), len(rows)
    cells = {(x, y): rows[y][x] for y in range(height) for x in range(width)}
    numbers = {cell: int(shown) for cell, shown in cells.items() if shown.isdigit()}
    mind = oracle.Knowledge(width, height, mines)
    mind.settle(numbers, 0)
    for cell, number in numbers.items():
        mind.reveal(cell, number)

    def has_moved():
        return any(cells[cell] == "H" for cell in mind.known)

    mind.single_rule()
    if has_moved():
        return "one"
    while mind.singles or mind.pairs:
        mind.pair_rule()
        mind.single_rule()
    if has_moved():
        return "two"

    # Far from all numbers, this much room and half as many mines leave the count nothing to say.
    room = sum(shown in "HF" for shown in cells.values())
    spare = 2 * room // width + 3
    roomy = oracle.Knowledge(width, height + 1 + spare, mines + room)
    roomy.settle(numbers, 0)
    roomy.settle([(x, height) for x in range(width)], 0)
    for cell, number in numbers.items():
        roomy.reveal(cell, number)
    groups, total = roomy.count()
    if any(cells.get(cell) == "H" for group, n in groups if n in (0, total) for cell in group):
        return "more"
    return "count" if certain else "guess"


@tap.needs_shared
class Puzzles(unittest.TestCase):
    def test_answers_and_classes(self):
        sys.path.append(str(tap.SHARED_DIR / "tools"))
        import oracle

        patterns = run("--list")
        self.assertGreaterEqual(len(patterns), 20)
        for pattern in patterns:
            puzzles = run("--pattern", pattern["pattern"], "--count", COUNT, "--seed", "1")
            self.assertEqual(len(puzzles), int(COUNT))
            for puzzle in puzzles:
                with self.subTest(puzzle=puzzle):
                    self.check(oracle, pattern, puzzle)

    def check(self, oracle, pattern, puzzle):
        rows, mines, _ = oracle.parse(puzzle["position"])
        every = oracle.probabilities(rows, mines)
        risks = {(x, y): risk for (x, y), risk in every.items() if rows[y][x] == "H"}
        safe, found = ({cell for cell in risks if risks[cell] == risk} for risk in (0, 1))

        self.assertTrue(all(every[cell] == 1 for cell in every.keys() - risks.keys()))
        self.assertEqual((as_set(puzzle["safe"]), as_set(puzzle["mines"])), (safe, found))
        self.assertEqual(find_class(oracle, rows, mines, safe | found), pattern["needs"])
        self.assertTrue(pattern["min_rating"] <= puzzle["rating"] <= pattern["max_rating"])
        if pattern["needs"] == "guess":
            lowest = min(risks.values())
            self.assertEqual(as_set(puzzle["best"]), {c for c in risks if risks[c] == lowest})


if __name__ == "__main__":
    tap.main()
