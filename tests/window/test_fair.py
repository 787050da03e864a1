"""Fair and Strict in the window."""

import contextlib
import json
import signal
import sqlite3

import tap
from player import WindowTest

GAME = "--size", "5x5x6", "--seed", "3"
LIFEBUOY_BGR = bytes((25, 107, 255))


class FairTest(WindowTest):
    def begin(self, mode):
        """Opens a corner that shows a number, and returns the board as it is then."""
        self.player.prefer(first_click="'cell'")
        self.player.start(*GAME, "--mode", mode).click(0, 0)
        self.assertRegex(self.player.position(), "^[12]HHHH/")
        return self.player.cli("generate", *GAME, "--safe", "cell", "--first", "0,0").split()[1:]

    def list_risks(self):
        """The chance of a mine in each covered cell of the position on show, with the cell."""
        rows = self.player.position().replace("/", "\n")
        path = self.player.write("now.mine", f"30x16x99\n{rows}\n")
        cells = json.loads(self.player.cli("solve", "--json", path))["cells"]
        return [(risk, x, y) for x, y, risk in cells]

    def play_to_a_guess(self):
        """Opens all that is safe. Returns the worst guess that is left, or None after a win."""
        while len(risks := self.list_risks()) > 99:
            if min(risks)[0] > 0:
                return max(each for each in risks if each[0] < 1)[1:]
            for risk, x, y in risks:
                if risk == 0:
                    self.player.click(x, y)
        return None

    def kill_after_a_rescue(self, cell):
        player = self.player
        with contextlib.closing(sqlite3.connect(player.home / "data/sapper/sapper.db")) as db:
            def list_layouts():
                return db.execute("SELECT mines FROM layouts").fetchall()

            before = player.until(list_layouts, "the mines on disk")
            player.click(*cell)
            player.hear("Rescued")
            player.until(lambda: list_layouts() != before, "the redraw on disk")
        position = player.position()
        player.stop(signal.SIGKILL)
        player.start()
        self.assertPosition(position)

    def win_expert(self, mode):
        player = self.player.start("--size", "expert", "--seed", "3", "--mode", mode)
        player.click(3, 3)
        self.kill_after_a_rescue(self.play_to_a_guess())
        n_guesses = 1
        while cell := self.play_to_a_guess():
            player.click(*cell)
            n_guesses += 1

        player.find(f"^{n_guesses} forced guess")
        [game] = player.until(player.history, "a row")
        self.assertEqual((game["result"], game["mode"]), ("won", mode))

    def test_expert_is_won_in_fair_by_the_worst_guesses(self):
        self.win_expert("fair")

    def test_expert_is_won_in_strict_by_the_worst_guesses(self):
        self.win_expert("strict")

    def test_a_forced_guess_is_rescued(self):
        def has_lifebuoy(x, y):
            left, top = player.origin[0] + x * player.tile, player.origin[1] + y * player.tile
            return LIFEBUOY_BGR in self.desk.pixels(left, top, player.tile, player.tile)

        player = self.player
        rows = self.begin("fair")
        self.desk.key("ctrl+h")
        player.hear("^A guess is free now")
        self.desk.key("Escape")

        player.click(x := rows[4].index("*"), 4)
        player.until(lambda: has_lifebuoy(x, 4), "a lifebuoy")
        player.until(lambda: not has_lifebuoy(x, 4), "the lifebuoy to go")
        player.hear("^Row 5.*Rescued")

    def test_showing_the_mines_takes_back_the_promise_of_a_hint(self):
        player = self.player
        self.begin("fair")
        self.desk.key("ctrl+h")
        player.find("^A guess is free now$", "label")
        player.cheat("m")
        player.find("^This game goes on as Classic$")
        player.until(lambda: not player.find_all("^A guess is free now$", "label"), "no hint")

    def test_a_loss_in_strict_shows_the_safe_move(self):
        player = self.player.start("--size", "beginner", "--seed", "1", "--mode", "strict")
        player.find("^Beginner · Strict$")
        player.find("A needless guess loses")
        player.click(0, 0)
        rows = player.cli("generate", "--size", "beginner", "--seed", "1", "--first", "0,0").split()
        player.click(rows[9].rindex("."), 8)
        player.hear("in Strict a needless guess always loses")
        player.activate("^Show the Safe Move$")
        player.find("ringed", "label")
        [game] = player.until(player.history, "a row")
        self.assertEqual((game["mode"], game["verdict"]), ("strict", "safe-move"))

    def test_bad_luck_offers_fair(self):
        player = self.play("o./../*.")
        player.click(0, 0)
        player.click(0, 2)
        player.hear("In Fair mode")
        player.activate("^Play Fair$")
        player.find("^Beginner · Fair$")


tap.main()
