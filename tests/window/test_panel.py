"""The still board and the panel beside it."""

import tap
from desktop import LEFT, RIGHT
from player import FIELD, WindowTest

# The start opens the top, under which 1 1 2 1 1 proves every cell.
PATTERN = "o..../...../.*.*./...../*...."
WHAT_IF = """12x9x26
HHHF33F3F2F1 HH3FF3F42222 H223332F101F HH12F2111122
HH33F20002F2 HFF3221002F2 HFF33F201221 HH4F3F311F10 HH2122F11110"""
SIZES = [(360, 600), (1024, 600), (1270, 880)]


class PanelTest(WindowTest):
    def cell_box(self):
        """Where the top left cell is, to which the cursor goes for this."""
        self.desk.key("Prior", "Prior", "Home")
        self.player.hear("^Row 1, column 1")
        self.player.position()
        return self.player.box(self.player.grid[0])

    def frame(self):
        """Which pixels are the window's own colour, along a row and a column through the board."""
        player = self.player
        left, top, width, height = player.box(player.grid)
        x, y = (each + player.tile * 5 // 2 for each in player.origin)
        lines = self.desk.pixels(left, y, width, 1), self.desk.pixels(x, top, 1, height)
        edges = []
        for line in lines:
            painted = [i for i in range(0, len(line), 4) if line[i:i + 3] != line[:3]]
            edges += painted[0] // 4, painted[-1] // 4
        return edges

    def assertStill(self, sign):
        """The view is where it was, and the board is painted in it to within a tile's gap."""
        player = self.player
        player.find(sign)
        self.assertEqual((player.box(player.grid), player.box(player.grid[0])[2:]),
                         (self.view, (player.tile, player.tile)), sign)
        for edge, first in zip(self.frame(), self.edges):
            self.assertAlmostEqual(edge, first, delta=player.tile // 16, msg=sign)

    def test_no_cell_moves_from_one_game_to_the_next(self):
        for size in SIZES:
            with self.subTest(size=size):
                player = self.play(PATTERN, window_size=size, board_size=(5, 5, 3))
                self.view, self.edges = player.box(player.grid), self.frame()
                first = self.cell_box()
                self.assertStill("^Start on the marked cell$")
                self.desk.key("space")
                self.assertStill("^Open every safe cell$")
                self.desk.key("ctrl+h")
                self.assertStill("^Show Why$")
                self.desk.key("ctrl+h")
                self.assertStill("^Close$|ringed")
                self.desk.key("ctrl+p")
                self.assertStill("^The clock is waiting$")
                self.desk.key("ctrl+p")
                player.click(1, 2)
                self.assertStill("^Replay$")
                self.desk.key("ctrl+y")
                self.assertStill("^Undo and Continue$")
                self.desk.key("ctrl+z")
                for cell in (0, 2), (2, 2), (4, 2), (0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (3, 4):
                    player.click(*cell)
                self.assertStill("^Board cleared$")
                self.assertEqual(self.cell_box(), first)
                player.push("^New Game$")
                self.assertStill("^Open any cell$")
                self.assertEqual(self.cell_box(), first)
                player.stop()

    def test_expert_fits_the_default_window_and_a_small_screen(self):
        for preferences, least_tile in ({}, 27), ({"window_size": (1024, 600)}, 23):
            self.player.prefer(**preferences)
            player = self.player.start("--size", "expert")
            left, top, width, height = player.box(player.grid)
            self.assertGreaterEqual(player.tile, least_tile)
            self.assertTrue(left <= player.origin[0] <= left + width - 30 * player.tile)
            self.assertTrue(top <= player.origin[1] <= top + height - 16 * player.tile)
            face = player.box(player.find("^New Game$"))
            self.assertAlmostEqual(face[0] + face[2] / 2, left + width / 2, delta=face[2] / 4)
            player.stop()

    def test_show_why_turns_the_board_back_by_keyboard(self):
        player = self.play(PATTERN)
        player.click(0, 0)
        player.click(4, 2, RIGHT)
        before = player.position()
        player.click(1, 2)
        player.hear("^You hit a mine. A provable mine. The cell you opened could be proven")
        lost = player.position()
        self.assertFalse(player.find_all("ringed"))

        player.find("^Show Why$")
        self.desk.key("F6")
        player.until(lambda: player.focused()[0].name == "Show Why", "the focus in the panel")
        self.desk.key("Return")
        player.hear(r"before your last move.* at row \d column \d")
        player.find("ringed", "label")
        self.assertPosition(before)
        self.desk.key("Escape")
        self.assertPosition(lost)

    def test_tab_goes_round_and_escape_closes_a_hint(self):
        def step(key):
            before = player.focused()
            self.desk.key(key)
            node = player.until(lambda: (now := player.focused()) != before and now, "a move")[0]
            return "board" if node.getRoleName() == "table cell" else node.name

        for size in SIZES[:2]:
            player = self.play(PATTERN, window_size=size)
            self.desk.key("space", "ctrl+h")
            player.find("^Show Why$")
            ring = list(iter(lambda: step("Tab"), "board"))
            self.assertLessEqual({"Show Why", "Game Menu", "Hint", "Main Menu"}, set(ring))
            self.assertEqual(list(iter(lambda: step("shift+Tab"), "board")), ring[::-1])
            self.assertEqual(step("F6"), "Show Why")
            self.desk.key("Escape")
            player.hear("^Hint closed")
            player.stop()

    def test_a_long_proof_is_walked_in_steps(self):
        self.player.prefer(window_size=(360, 600))
        player = self.player.start(self.player.write("what-if.mine", "\n".join(WHAT_IF.split())))
        self.desk.key("ctrl+h")
        player.hear("Look near")
        self.desk.key("ctrl+h")
        n_steps = int(player.hear(r"Step 1 of (\d)\. Suppose the cell at row")[1])
        player.push("^Next$")
        player.hear("^Step 2 of")
        self.desk.key("ctrl+Prior")
        player.hear("Step 1 of")
        self.desk.key(*["ctrl+h"] * (n_steps - 1))
        player.hear(f"^Step {n_steps} of {n_steps}\\. But ")

        def last_step_is_in_view():
            top, height = player.box(player.find("ringed in red", "label"))[1::2]
            return top + height <= player.box(player.find("^Done$"))[1]

        player.until(last_step_is_in_view, "the last step above the buttons")
        self.desk.key("ctrl+h")
        player.hear("^Hint closed")
        player.until(lambda: not player.find_all("^Step ", "label"), "the steps to go")

    def test_folding_is_remembered_and_the_header_tells_the_result(self):
        player = self.play("o./*.")
        narrower = player.box(player.grid)[2]
        self.desk.key("F9")
        player.until(lambda: player.box(player.grid)[2] > narrower, "a wider view")
        player.stop()
        player.start()
        self.assertGreater(player.box(player.grid)[2], narrower)
        for cell in (0, 0), (1, 0), (1, 1):
            player.click(*cell)
        player.find(r"^You won · \d+\.\d{3} s$")
        player.launch_again(player.write("bad.board", "2x2x9\n..\n.."))
        player.find("^That could not be opened\n", "label")
        self.desk.key("ctrl+c")
        player.find("^Position copied$", "label")

    def test_sheet_is_pulled_up_and_large_text_leaves_a_board(self):
        settings = "config/gtk-4.0/settings.ini"
        self.player.write(settings, self.player.read(settings).replace(" 11", " 22"))
        player = self.play(FIELD, window_size=(360, 600))
        self.assertEqual(self.desk.rect(player.window)[2], 360)
        self.assertGreaterEqual(at_rest := player.box(player.grid)[3], 200)

        x, y, width, height = player.box(player.find("^Pull the Panel"))
        self.desk.move(x + width // 2, y + height // 2)
        self.desk.press(LEFT)
        self.desk.move(x + width // 2, y + height // 2 - 30)
        player.until(lambda: player.box(player.grid)[3] == at_rest - 30, "the sheet to follow")
        self.desk.release(LEFT)
        player.push("^Pull the Panel")
        player.until(lambda: player.box(player.grid)[3] == at_rest, "the sheet to return")

    def test_a_far_proof_and_a_far_move_of_a_replay_come_into_view(self):
        def cursor_is_in_view(said):
            left, top, width, height = player.box(player.grid)
            x, y = player.box(player.grid[0])[:2]
            return left <= x < left + width and top <= y < top + height and said in player.speech()

        player = self.play(FIELD)
        player.click(1, 1)
        self.desk.key("End", "Next", "Next", "Next", "Next", "Up", "Left", "space")
        player.hear("^You hit a mine")
        self.desk.key("Home", "ctrl+y")
        player.until(lambda: player.find_all("^Undo and Continue$"), "the proof")
        player.until(lambda: cursor_is_in_view("before your last move"), "the proof in view")

        self.desk.key("ctrl+e")
        player.find("^Position in the Replay$")
        player.grid = player.board()
        player.until(lambda: cursor_is_in_view("Row 99, column 199"), "the last move in view")

    def test_mode_is_one_choice_that_starts_a_game(self):
        player = self.play(PATTERN)
        player.click(0, 0)
        player.push("^Game Menu$", None)
        player.find("^No Guessing +easy")
        self.desk.key(*["Down"] * 9, "Return")
        player.find("^Beginner · No Guessing$")
        player.find("^Go Back$")
        player.stop()
        saved = player.read("config/glib-2.0/settings/keyfile")
        self.assertIn("no-guess=true", saved)
        self.assertIn("no-guess-level='easy'", saved)

    def test_a_win_leads_to_the_coach_and_to_a_friend(self):
        player = self.play(PATTERN)
        for cell in (0, 0), (3, 4), (0, 2), (2, 2), (4, 2), (0, 3), (1, 3):
            player.click(*cell)
        player.find("^You won$")
        player.find("^1 needless guess$")
        player.activate("^Show$")
        player.find("^A needless guess, but lucky$", "label")
        self.desk.key("Escape")
        self.desk.clear_clipboard()
        player.push("^Share$")
        self.assertRegex(player.until(self.desk.get_clipboard, "the lines"), r"(?s)Sapper.*SAP1")


if __name__ == "__main__":
    tap.main()
