"""Confirms each step of seeded hints by brute force on the step's own numbers.

It shares no code with the prover. SAPPER_HINTS sets how many hints it checks.
"""

import itertools
import json
import os
import random
import subprocess
import unittest

import grids
import tap

N_HINTS = int(os.environ.get("SAPPER_HINTS", "600"))
NESTING_SEED = 24575  # what-ifs inside what-ifs are rare
SIZES = [(9, 9, 20), (8, 6, 14), (12, 9, 28), (16, 16, 60), (30, 16, 110)]


class Position:
    """A random layout as a player might see it. `shown` has the open numbers."""

    def __init__(self, seed, grid="square"):
        chance = random.Random(seed)
        self.width, self.height, self.n_mines = SIZES[seed % len(SIZES)]
        self.grid = grid
        self.height += self.height % 2 * (grid == "hex-wrap")
        self.around = grids.list_neighbours(grid, self.width, self.height)
        self.cells = list(self.around)
        self.mines = set(chance.sample(self.cells, self.n_mines))
        self.shown, self.flags = {}, set()

        safe = [cell for cell in self.cells if cell not in self.mines]
        for cell in chance.sample(safe, len(safe) * chance.choice([5, 15, 30, 50]) // 100):
            self.show(cell)
        for _ in range(chance.choice([0, 1, 9, 99, 99, 99, 99, 99])):
            if not self.play_easy_moves(with_pairs=seed % 3 > 0):
                break

        kept = chance.choice([0, 0.5, 1, 1])
        self.flags = {cell for cell in sorted(self.flags) if chance.random() < kept}
        if chance.random() < 0.2:
            self.flags |= set(chance.sample(self.cells, 4)) - set(self.shown)

    def show(self, cell):
        self.shown[cell] = len(self.around[cell] & self.mines)

    def play_easy_moves(self, with_pairs):
        """Make one round of the moves that would hide the harder ones; say if there were any."""
        clues = {cell: (unknown, len(unknown & self.mines)) for cell in self.shown
                 if (unknown := self.around[cell] - self.shown.keys() - self.flags)}
        decided = set()
        for cells, need in clues.values():
            near = {number for cell in cells for number in self.around[cell] if with_pairs}
            for others, limit in [(set(), 0)] + [clues[cell] for cell in near if cell in clues]:
                if need - limit == len(cells - others):
                    decided |= cells ^ others
            if need == 0:
                decided |= cells

        self.flags |= decided & self.mines
        for cell in decided - self.mines:
            self.show(cell)
        return bool(decided)

    def __str__(self):
        text = "".join(str(self.shown.get(cell, "HF"[cell in self.flags])) for cell in self.cells)
        rows = [text[i:i + self.width] for i in range(0, len(text), self.width)]
        return "\n".join([f"{self.width}x{self.height}x{self.n_mines} {self.grid}", *rows, ""])

    def can_fit(self, numbers, uses_count, known):
        """Whether some layout agrees with `known` and meets `numbers`, and the count if asked."""
        totals, seen = {sum(known.values())}, set()
        for number in numbers:
            cells = self.around[number] - self.shown.keys()
            need = self.shown[number] - sum(known.get(cell, 0) for cell in cells)
            seen.add((frozenset(cells - known.keys()), need, number))

        # After each cell: what every number still needs, with the mines laid so far.
        clues = sorted(seen, key=lambda clue: clue[2])
        order = list(dict.fromkeys(cell for cells, _, _ in clues for cell in sorted(cells)))
        rooms = [len(cells) for cells, _, _ in clues]
        if any(not 0 <= need <= len(cells) for cells, need, _ in clues):
            return False
        states = {tuple(need for _, need, _ in clues): totals}
        for cell in order:
            touched = [cell in cells for cells, _, _ in clues]
            rooms = [room - touch for room, touch in zip(rooms, touched, strict=True)]
            before, states = states, {}
            for needs, totals in before.items():
                for mine in 0, 1:
                    after = tuple(n - mine * t for n, t in zip(needs, touched, strict=True))
                    if all(0 <= n <= room for n, room in zip(after, rooms, strict=True)):
                        states.setdefault(after, set()).update(total + mine for total in totals)

        n_free = len(self.cells) - len(self.shown) - len(known) - len(order)
        return any(not uses_count or 0 <= self.n_mines - total <= n_free
                   for totals in states.values() for total in totals)


def ask(command, positions):
    output = subprocess.check_output([tap.SAPPER_CLI, command, "--json", "-"], text=True,
                                     input="".join(map(str, positions)))
    return map(json.loads, output.splitlines())


def get_claims(proof):
    return {tuple(cell): mine for mine, key in enumerate(["safe", "mines"]) for cell in proof[key]}


class Steps(unittest.TestCase):
    def check_step(self, position, step, worlds):
        """`worlds` has what is known under each open supposition, after what it supposes."""
        numbers, claims = [tuple(cell) for cell in step["numbers"]], get_claims(step)
        supposed, known = worlds[-1]
        self.assertTrue(claims)
        self.assertRegex(step["text"], r"\A[^.{}]+\.\Z")
        self.assertNotIn("too long to show", step["text"])
        self.assertTrue(len(numbers) <= 3 or step["uses_count"] or "1-2-2-1" in step["text"])

        if step["kind"] == "suppose":
            self.assertEqual((len(claims), numbers), (1, []))
            worlds.append((claims, dict(known)))
        elif step["kind"] == "conflict":
            self.assertFalse(position.can_fit(numbers, step["uses_count"], known))
            self.assertEqual(claims, {cell: 1 - mine for cell, mine in supposed.items()})
            worlds.pop()
        else:
            self.assertEqual(step["kind"], "deduce")
            # Cells that touch the same numbers fare alike.
            alike = {(mine, frozenset(position.around[cell].intersection(numbers))): cell
                     for cell, mine in claims.items()}
            for (mine, _), cell in alike.items():
                self.assertFalse(
                    position.can_fit(numbers, step["uses_count"], known | {cell: 1 - mine}))

        self.assertFalse(claims.keys() & (worlds[-1][1].keys() | position.shown.keys()))
        worlds[-1][1].update(claims)

    def check_hint(self, position, hint, odds):
        given = {tuple(cell): 1 for cell in hint["given"]}
        self.assertLessEqual(given.keys(), position.flags & position.mines)
        self.assertLessEqual(given.keys(), {(x, y) for x, y, risk in odds["cells"] if risk == 1})
        self.assertEqual(bool(hint["steps"]), any(risk == 0 for _, _, risk in odds["cells"]))

        worlds = [({}, given)]
        for step in hint["steps"]:
            self.check_step(position, step, worlds)
        [(_, known)] = worlds
        self.assertLessEqual(get_claims(hint).items(), known.items())

    def confirm(self, positions):
        """Return the patterns that came up, and whether a what-if did inside another."""
        patterns, nests = set(), False
        for position, hint, odds in zip(positions, ask("hint", positions), ask("solve", positions),
                                        strict=True):
            try:
                self.check_hint(position, hint, odds)
            except AssertionError as error:
                raise AssertionError(f"{position}{hint}") from error
            patterns.add(hint["pattern"])
            kinds = [step["kind"] for step in hint["steps"] if step["kind"] != "deduce"]
            nests |= ("suppose", "suppose") in itertools.pairwise(kinds)
        return patterns, nests

    def test_other_grids(self):
        for grid in grids.IDS[1:]:
            patterns, _ = self.confirm([Position(seed, grid) for seed in range(N_HINTS // 4)])
            self.assertLessEqual({"finished-number", "what-if"}, patterns)

    def test_squares(self):
        patterns, nests = self.confirm([Position(seed) for seed in [NESTING_SEED, *range(N_HINTS)]])
        self.assertTrue(nests)
        self.assertLessEqual({"finished-number", "hidden-1-1", "2-between-1s", "chain", "what-if",
                              "groups"}, patterns)


if __name__ == "__main__":
    tap.main()
