"""sapper-cli solve, hint, puzzle, coach and autoplay."""

import os
import pty
import subprocess

import tap
from cli import BOARD, POSITION, Case, replay

GUESS = "3x2x1\n1HH\nHHH\n"
TOSS = "2x2x1\n1H\n1H\n"


class Puzzle(Case):
    def test_hint_names_the_pattern_of_a_puzzle(self):
        text = self.out("puzzle", "--pattern", "1-2-1", "--count", "3", "--seed", "7")
        self.assertEqual([hint["pattern"] for hint in self.json("hint", "-", stdin=text)],
                         ["1-2-1"] * 3)
        again = self.json("puzzle", "--pattern", "1-2-1", "--count", "3", "--seed", "7")
        self.assertEqual("".join(puzzle["position"] for puzzle in again), text)

    def test_rating(self):
        for rating in 550, 1200:
            for puzzle in self.json("puzzle", "--rating", str(rating), "--count=5", "--seed=1"):
                self.assertAlmostEqual(puzzle["rating"], rating, delta=75)

    def test_refusals_say_what_there_is(self):
        self.refused(2, r"full-number\|.*\|fifty-fifty, not “1-9”", "puzzle", "--pattern", "1-9")
        self.refused(1, "from 400 to 2050", "puzzle", "--rating", "3000")
        self.refused(1, "from 700 to 1000", "puzzle", "--pattern", "1-1", "--rating", "1500")


class Solve(Case):
    def test_text(self):
        third = "0.333333333333"
        self.assertEqual(self.out("solve", "-", stdin=GUESS + TOSS),
                         f"1 0 {third}\n2 0 0\n0 1 {third}\n1 1 {third}\n2 1 0\n"
                         "\n1 0 0.5\n1 1 0.5\n")

    def test_json(self):
        [answer] = self.json("solve", self.write("a.mine", "4x1x1\n1HFH\n"))
        self.assertGreaterEqual(answer.pop("ms"), 0)
        self.assertEqual(answer, {"file": "a.mine", "exact": True,
                                  "cells": [[1, 0, 1], [2, 0, 0], [3, 0, 0]]})
        self.assertEqual(self.json("solve", "-", stdin="1x1x0\n0\n")[0]["cells"], [])

    def test_impossible_position_is_placed(self):
        for command in ("solve", "hint"):
            output = self.refused(1, "standard input, from line 4: ", command, "--json", "-",
                                  stdin=TOSS + "2x2x1\n2H\nHH\n" + TOSS)
            self.assertEqual(len(output.splitlines()), 2)

    def test_impossible_far_corner_of_a_large_board(self):
        rows = ["H" * 100] * 100
        rows[50] = "H" * 50 + "0" + "H" * 49
        rows[0] = "04" + "H" * 98
        for command in ("solve", "hint"):
            self.refused(1, "", command, "-", stdin="\n".join(["100x100x900"] + rows))


class Hint(Case):
    def test_safe_cell(self):
        [hint] = self.json("hint", "-", stdin=POSITION)
        [odds] = self.json("solve", "-", stdin=POSITION)
        self.assertTrue(hint["safe"] and hint["because"])
        self.assertEqual((hint["guess"], hint["win"]), (None, None))
        for key, certainty in (("safe", 0), ("mines", 1)):
            for cell in hint[key]:
                self.assertIn(cell + [certainty], odds["cells"])
        self.assertIn(hint["text"] + "\nSafe: {},{}".format(*hint["safe"][0]),
                      self.out("hint", "-", stdin=POSITION))

    def test_guess(self):
        [hint] = self.json("hint", self.write("toss", TOSS))
        self.assertEqual((hint["safe"], hint["risk"], hint["win"]), ([], 0.5, 0.5))
        self.assertIn(hint["guess"], ([1, 0], [1, 1]))
        self.assertRegex(self.out("hint", "toss", "toss"),
                         r"\Atoss:\n.*50%.*\nGuess: 1,\d\n\ntoss:\n")


class Coach(Case):
    def test_findings(self):
        self.write("lost", replay([0, 0, 2]))
        self.write("won", replay([0, 3]))
        wasted, fatal = self.json("coach", "won", "lost")
        self.assertEqual((wasted["kind"], wasted["time_ms"]), ("wasted-click", 250))
        self.assertRegex(fatal.pop("text"), "proven to be a mine. The 1 at 1,0 touches only")
        self.assertEqual(fatal, {"file": "lost", "time_ms": 500, "kind": "needless-guess",
                                 "cell": [2, 0], "pattern": "full-number",
                                 "title": "A provable mine"})
        self.assertRegex(self.out("coach", "lost"),
                         r"\A0.250 0,0 A wasted click \(numbers\)\. .*\n0.500 2,0 A prov.*\n\Z")

    def test_speed_is_apart(self):
        flagging = "0.100 rc (40 8)\n0.100 rr (40 8)\n"
        self.write("game", replay([0, 3]).replace("0.250 lc", flagging + "0.250 lc"))
        self.assertEqual(self.json("coach", "game"), [])
        [flag] = self.json("coach", "--speed", "game")
        self.assertEqual((flag["kind"], flag["time_ms"], flag["cell"]),
                         ("unpaid-flag", 100, [2, 0]))

    def test_needs_a_game(self):
        self.refused(1, "no game", "coach", "-", stdin=BOARD)


class Autoplay(Case):
    def test_seed_repeats_on_any_threads(self):
        options = ["--size", "beginner", "--games", "200", "--seed", "3", "--first", "0,0"]
        runs = [self.json("autoplay", *options, "--threads", n)[0] for n in ("1", "3")]
        self.assertEqual(runs[0]["wins"], runs[1]["wins"])
        self.assertEqual(runs[0]["games"], 200)
        self.assertTrue(160 < runs[0]["wins"] < 200 and runs[0]["seconds"] > 0)
        self.assertIn(f"Won {runs[0]['wins']} of 200", self.out("autoplay", *options))

    def test_progress_bar_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.start("autoplay", "--games", "1000000", "--threads", "1", stderr=terminal,
                   stdout=subprocess.DEVNULL)
        os.close(terminal)
        self.assertRegex(os.read(screen, 100), rb"^\r\[[# ]+\] +\d+%")


tap.main()
