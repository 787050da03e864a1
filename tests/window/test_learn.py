"""Lessons, puzzles and the pencil in the window."""

import tap
from desktop import RIGHT
from player import WindowTest
from pupil import Pupil

# Opening the start shows 1 1 2 1 1, and a click in the corner under it is a needless guess.
BOARD = "o..../...../.*.*./...../*...."
OPENED = "00000/11211/HHHHH/HHHHH/HHHHH"


class LearnTest(WindowTest):
    def hear_on_new_page(self, pattern):
        def heard():
            self.player.grid = self.player.board()
            return self.player.speech()

        self.player.until(lambda: pattern in heard(), pattern)
        return self.player.speech()

    def answer(self, cue):
        Pupil(self.player).answer(self.hear_on_new_page(cue))
        self.player.hear("^That’s right")

    def test_first_chapter_by_ear_and_its_progress_lasts(self):
        player = self.player.start()
        player.find("^New to this")
        player.open_dialog("F1")
        player.activate("^All Lessons$")
        player.until(lambda: not player.find_all("^How to Play$"), "the help to close")
        player.await_dialogs(1)
        self.desk.key("Return")
        for title in ("What the numbers mean", "No room to spare", "Placing flags",
                      "A finished number", "Opening around a number"):
            for cue in title + ". ", "Exercise 1 of 3", "Exercise 2 of 3", "Exercise 3 of 3":
                self.answer(cue)
                self.desk.key("ctrl+Return")
            player.hear("You solved 3 of 3")
            self.desk.key("ctrl+Return")

        self.hear_on_new_page("Minefield, 9 wide")
        player.stop()
        player.start()
        player.find("^The 1-1 pattern$")
        self.assertEqual(player.history(), [])

    def test_hint_leads_to_its_lesson_and_back(self):
        player = self.play(BOARD)
        self.desk.key("space", "ctrl+h")
        player.hear("Look near")
        self.desk.key("ctrl+h")
        player.activate("^Lesson: The 1-2-1 pattern$")
        self.answer("A 1-2-1 along a wall")
        self.desk.key("ctrl+z", "Escape")
        player.until(lambda: player.position() == OPENED, "the game as it was")
        player.find("^Lesson: The 1-2-1 pattern$")

    def test_a_loss_leads_to_puzzles_that_are_rated(self):
        player = self.play(BOARD)
        player.click(0, 0)
        player.click(0, 4)
        player.find("^What you missed$")
        player.activate("^Practise$")
        self.answer("Puzzle 1 of 10")
        player.hear(r"Your rating is now 7\d\d \(\+\d+\)")
        self.desk.key("ctrl+Return")

        # A wrong answer is told why, and a lesson in between leaves the set as it was.
        self.hear_on_new_page("Puzzle 2 of 10")
        pupil = Pupil(player)
        pupil.look()
        pupil.press(pupil.mines()[0])
        self.desk.key("ctrl+Return")
        player.hear("^Not quite. The cell at .* is a mine")
        player.activate("^Lesson: ")
        self.hear_on_new_page("A 1-2-1 along a wall")
        self.desk.key("Escape")
        player.find("^Puzzles$", "label")
        self.desk.key("Escape")
        self.hear_on_new_page("Puzzle 2 of 10")

        player.open_dialog("ctrl+i")
        self.desk.key("alt+l")
        player.find("^The 1-2-1 pattern, Strength ", "list item")
        player.find("^The trend goes from 7")

    def test_pencil_in_analysis(self):
        player = self.player.start(self.player.write("a.txt", "5x3x2\nHHHHH\n11211\n00000\n"))
        player.find("^Analysis$")
        player.grid = player.board()
        player.locate_again()
        player.click(2, 0, RIGHT)
        player.hear("^Row 1, column 3, covered, what if it were a mine$")
        player.click(1, 0, RIGHT)
        player.hear("Row 2, column 2, 1, could not be met")
        self.assertPosition("HHHHH/11211/00000")
        self.desk.key("Escape", "Prior", "Home", "Right")
        player.hear("^Row 1, column 2, covered(?!, what if)")
        player.find("^Analysis$")


if __name__ == "__main__":
    tap.main()
