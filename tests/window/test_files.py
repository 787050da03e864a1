"""The command line, the clipboard, files and the replay viewer."""

import subprocess
import unittest

import tap
from desktop import RIGHT, wait_for
from player import Player, WindowTest

BOARD = "*..*./...../*.*.*"


class RefusalTest(unittest.TestCase):
    def test_one_line_names_the_cause_even_without_a_display(self):
        player = Player()
        short_row = player.write("short.board", "4x2x1\n*...\n..\n")
        for args, cause in [
            ([], "No display"),
            (["--size", "3x3x1"], "from 4 to 1000"),
            (["--size", "9x9x73"], "from 1 to 72"),
            (["--seed", "-1"], "not a seed"),
            ([short_row], r"short\.board.*line 3"),
            (["no such file"], "no such file"),
            (["--daily", "--size", "expert"], "cannot be given together"),
            ([short_row, short_row], "Only one file"),
        ]:
            with self.subTest(args):
                done = subprocess.run([tap.SAPPER, *args], env=player.env, capture_output=True,
                                      text=True, check=False)
                self.assertEqual((done.returncode, done.stderr.count("\n")), (1, 1), done.stderr)
                self.assertRegex(done.stderr, cause)


class FilesTest(WindowTest):
    looks_for_leaks = False

    def test_second_launch_goes_to_the_running_window(self):
        player = self.play(BOARD)
        player.click(1, 0)
        bad_file = player.write("bad <b>.board", "2x2x9\n..\n..\n")
        self.assertEqual(player.launch_again(bad_file).returncode, 1)
        player.find(r"bad <b>\.board", "label")
        self.assertPosition("H1HHH/HHHHH/HHHHH")

        self.assertEqual(player.launch_again("--size", "20x5x7").returncode, 0)
        player.find("^20 × 5, 7 mines$")
        player.launch_again("-", input="3x1x1\n*.o\n")
        player.find("^3 × 1, 1 mine$")
        player.launch_again("test.board", cwd=player.home)
        player.find("^5 × 3, 5 mines$")
        self.assertEqual(len(self.desk.windows()), 1)

    def test_page_that_goes_with_its_menu_open_leaves_the_window_alive(self):
        player = self.play(BOARD)
        player.launch_again("-", input="3x2x2\n121\nHHH\n")
        player.find("^Analysis$")
        player.menu()
        player.launch_again("--size", "4x4x1")
        player.find("^4 × 4, 1 mine$")
        self.desk.key("f")
        self.assertPosition("FHHH/HHHH/HHHH/HHHH")

    def test_share_code_survives_chat_and_bad_text_harms_nothing(self):
        player = self.play(BOARD)
        self.desk.clear_clipboard()
        self.desk.key("ctrl+shift+c")
        code = player.until(self.desk.get_clipboard, "a share code").strip()
        self.desk.key("ctrl+n")
        self.desk.set_clipboard(f"try this one:\n{code}\ngood luck!")
        self.desk.key("ctrl+v")
        player.find("^5 × 3, 5 mines$")
        self.desk.key("Right", "Down", "space")

        self.desk.set_clipboard("nothing of the kind")
        self.desk.key("ctrl+v")
        player.find("^That could not be opened$")
        self.assertPosition("HHHHH/H3HHH/HHHHH")

        self.desk.set_clipboard("nothing again")
        self.desk.key("ctrl+v")
        player.find("^That could not be opened$")
        self.desk.set_clipboard("3x1x1\n*.o\n")
        self.desk.key("ctrl+v")
        player.find("^Start on the marked cell$")

    def test_pasted_position_is_analysed_and_an_impossible_one_refused(self):
        player = self.play(BOARD)
        self.desk.set_clipboard("3x2x2\n121\nHHH\n")
        self.desk.key("ctrl+v")
        player.find("^Analysis$")
        player.grid = player.board()
        self.desk.key("ctrl+Return", "ctrl+h")  # with no layout there is nothing to play
        player.hear("Look near")
        self.desk.set_clipboard("3x2x1\n131\nHHH\n")
        self.desk.key("ctrl+v")
        player.find("^The position is impossible: ")

    def test_what_a_paste_assumes_or_leaves_out_is_told(self):
        player = self.play(BOARD)
        self.desk.set_clipboard("1️⃣" + "⬜" * 8 + ("\n" + "⬜" * 9) * 8)
        self.desk.key("ctrl+v")
        player.find("^Analysis$")
        player.find("standard 10 mines are assumed$")
        self.desk.set_clipboard("b=42&m=10\nb=42&m=20")
        self.desk.key("ctrl+v")
        player.find("^4 × 2, 1 mine$")
        player.find("first board or position of 2 is shown")
        player.find("the first cell may hold one")

    def test_saved_game_opens_in_the_viewer_and_can_be_played_on(self):
        player = self.play(BOARD)
        player.click(1, 0)
        player.click(0, 0, RIGHT)
        player.click(4, 0)
        player.choose_file("ctrl+s", path := player.home / "my game.sapper")
        player.find("^Saved “my game.sapper”$")
        player.click(4, 2, RIGHT)

        player.choose_file("ctrl+o", path)
        player.find("^Position in the Replay$")
        player.until(lambda: player.position() == "F1HH1/HHHHH/HHHHH", "the end of the replay")
        self.desk.key("ctrl+Left", "ctrl+Left", "ctrl+Right")
        self.assertPosition("F1HHH/HHHHH/HHHHH")
        self.desk.key("Escape")
        self.assertPosition("F1HH1/HHHHH/HHHHF")

        player.launch_again(str(path))
        player.find("^Position in the Replay$")
        player.until(lambda: player.position() == "F1HH1/HHHHH/HHHHH", "the end of the replay")
        self.desk.key("ctrl+Left", "ctrl+Return")
        player.find("^Assisted: ")
        self.assertPosition("F1HHH/HHHHH/HHHHH")

    def test_format_picked_in_the_dialog_is_written_but_replaces_nothing_unasked(self):
        def save_as_picture(name):
            player.open_dialog("ctrl+s")
            dialog = self.desk.focused_window()
            player.find(r"\(\.sapper\)$")
            self.desk.key("ctrl+a", *name, "period", *"sapper")
            player.push(r"\(\.sapper\)$", "label")
            player.find(r"^Picture \(\.png\)$", "label")
            self.desk.key("End", "Return")
            player.until(lambda: not player.find_all(r"\(\.sapper\)$", "label"), "the new format")
            player.until(lambda: player.push("Save$") or wait_for(
                lambda: dialog not in self.desk.windows(), 5), "the dialog to close")
            return dialog

        player = self.play(BOARD)
        player.click(1, 0)
        save_as_picture("new")
        player.find("^Saved “new.png”$")
        self.assertEqual((player.home / "new.png").read_bytes()[1:4], b"PNG")

        player.write("old.png", "precious")
        dialog = save_as_picture("old")
        player.until(lambda: self.desk.focused_window() not in (0, dialog, player.window)
                     and player.find_all(r"^Picture \(\.png\)$", "label"), "the dialog again")
        self.assertEqual((player.home / "old.png").read_text(), "precious")

    def test_a_board_without_mines_is_saved(self):
        player = self.player.start()
        player.choose_file("ctrl+s", player.home / "blank.sapper")
        player.until(lambda: "size: 9x9x10" in player.read("blank.sapper"), "the file")


if __name__ == "__main__":
    tap.main()
