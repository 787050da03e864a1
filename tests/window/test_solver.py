"""The solver in the window: no-guess boards, hints, verdicts and the coach."""

import tap
from desktop import RIGHT
from player import WindowTest

# Opening the start shows 1 1 2 1 1 over the last row.
PATTERN = "o..../...../.*.*."


class SolverTest(WindowTest):
    def test_hint_shows_where_then_why_then_moves(self):
        player = self.play(PATTERN)
        self.desk.key("space")
        opened = player.position()
        self.desk.key("ctrl+h")
        player.hear(r"Look near row \d, column \d")
        self.desk.key("ctrl+h")
        player.find("ringed", "label")
        player.hear(r"at row \d column \d")
        self.assertPosition(opened)
        self.desk.key("ctrl+h")
        self.assertNotEqual(player.position(), opened)

    def test_a_guess_takes_three_steps_too(self):
        player = self.play("o./*.")
        self.desk.key("space", "ctrl+h")
        player.hear("You will have to guess")
        self.desk.key("ctrl+h")
        player.find("^Guess$", "button")
        self.assertPosition("1H/HH")

    def test_solver_clears_a_no_guess_board_which_is_no_win(self):
        player = self.player.start("--size", "7x7x6", "--no-guess")
        player.cheat("w")
        player.hear("^Board cleared. The solver made moves")
        [game] = player.until(player.history, "a row")
        self.assertEqual((game["assisted"], game["counts_as_win"]), (True, False))

    def test_retry_marks_the_start_twice_running(self):
        player = self.player.start("--size", "expert", "--no-guess")
        player.click(20, 5)
        player.hear("Row 6, column 21, blank")
        opened = player.position()
        for _ in range(2):
            self.desk.key("ctrl+r")
            player.hear("Row 6, column 21, covered, start here")
            self.desk.key("space")
            self.assertPosition(opened)

    def test_slow_search_shows_progress_and_can_be_cancelled(self):
        player = self.player.start("--size", "1000x1000x450000", "--no-guess")
        self.desk.key("ctrl+shift+c")
        player.find("^No board to share yet$")
        player.click(5, 5)
        player.find("^Making a board that needs no guess$", "progress bar")
        player.push("^Cancel$")
        player.find("^Open any cell$")

    def test_probabilities_are_drawn_and_spoken(self):
        player = self.play(PATTERN)
        self.desk.key("space", "ctrl+b")
        player.find("^The chance of a mine")

        def is_green():
            blue, green, red = player.look(2, 2)[:3]
            return green > 1.3 * max(red, blue)

        player.until(is_green, "a green tint")
        self.desk.key("Down", "Down", "Right")
        player.hear("covered, risk 100%")

    def test_loss_has_a_verdict_and_a_finding(self):
        player = self.play("o..../...../.*.*./...../*....")
        player.click(0, 0)
        player.click(4, 4, RIGHT)
        player.click(0, 4)
        player.hear("You hit a mine. A needless guess")

        self.desk.key("ctrl+e")
        player.find("^1 wrong flag$")
        player.push("^1 needless guess$", "list item")
        player.find("green ring", "label")
        self.desk.key("Escape")
        player.find("^Show Why$")

    def test_new_game_is_not_assisted_by_the_last(self):
        player = self.play(PATTERN)
        self.desk.key("space", "ctrl+b", "ctrl+h")
        player.hear("Look near")
        self.desk.key("F2")
        player.find("^Beginner$")
        self.assertFalse(player.find_all("^Assisted"))

    def test_daily_try_starts_on_its_cell_and_outlasts_other_games(self):
        player = self.player.start("--daily")
        player.find("^Daily Board$")
        player.hear("Row 9, column 9, covered, start here")
        player.click(0, 0)
        player.hear("^The marked cell comes first")
        self.assertEqual(set(player.position()), set("H/"))
        self.desk.key("space")
        opened = player.position()
        self.desk.key("F2", "space", "F2", "space")
        player.stop()

        player.start("--daily")
        self.assertPosition(opened)
        self.assertFalse(player.find_all("^Assisted"))
        self.desk.key("ctrl+r", "space", "F2")
        player.push("^Game Menu$", None)
        player.find("^Back to the Board of ", "menu item")
        self.desk.key("Up", "Return")
        player.find("^Assisted: ")
        self.assertPosition(opened)

    def test_board_with_no_start_warns_beside_the_way_back(self):
        player = self.play(PATTERN)
        self.desk.key("space")
        player.hear("opened")
        player.launch_again(player.write_board("*..*."))
        player.find("the first cell may hold one")
        player.find("^Go Back$")
        player.position()
        player.find("gives no mine away", "label")
        player.find("the first cell may hold one", "label")


if __name__ == "__main__":
    tap.main()
