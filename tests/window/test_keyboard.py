"""The keyboard, with no click at all."""

import tap
from player import WindowTest

BOARD = "*..*./...../*.*.*"


class KeyboardTest(WindowTest):
    def test_win_from_launch(self):
        player = self.play("*.../..../...*")
        self.desk.key("f", "Right", "space", "Return", "Down", "space")
        player.hear("You won")
        self.desk.key("space", "Escape", "Return")
        self.assertPosition("F100/1111/001H")
        player.find("^You won$")

    def test_cursor_moves_and_stops_at_the_edges(self):
        player = self.play(BOARD)
        for keys, row, column in [
            ("Up Left Right", 1, 2), ("End Right", 1, 5), ("Next Down", 3, 5), ("Home", 3, 1),
            ("Prior", 1, 1), ("d d s", 2, 3), ("a w", 1, 2), ("l l j", 2, 4), ("h k", 1, 3),
        ]:
            self.desk.key(*keys.split())
            player.hear(f"Row {row}, column {column},")

    def test_cursor_stays_in_view(self):
        player = self.play("/".join(["*" + "." * 99] * 100))
        self.desk.key("End", *["Next"] * 6, "f")
        player.hear("Row 100, column 100, flag")
        player.locate_again()
        player.until(lambda: player.shows(99, 99, "flag"), "the flag in view")

    def test_arrows_go_through_the_main_menu(self):
        player = self.player.start()
        player.menu()
        self.desk.key("Down")
        player.until(lambda: player.focused()[0].name == "Statistics", "the row under the buttons")

    def test_keys_work_after_a_dialog_a_menu_a_pause_and_a_new_game(self):
        player = self.play(BOARD)
        player.open_dialog("F1")
        self.desk.key("ctrl+n", "f", "F10")  # none of which reaches the game
        player.close_dialog()
        self.desk.key("Right", "space")
        player.menu("Escape")
        player.until(player.speech, "the focus on the board")
        self.desk.key("Left", "f", "ctrl+p", "space", "End", "f")
        self.assertPosition("F1HHF/HHHHH/HHHHH")
        self.desk.key("Tab", "ctrl+n", "f")
        self.assertTrue(player.position().startswith("FHHHHHHHH/"))

    def test_keys_follow_the_pointer(self):
        player = self.play(BOARD, keys_follow_pointer="true")
        player.point(3, 0)
        self.desk.key("f")
        player.point(1, 0)
        self.desk.key("space")
        self.assertPosition("H1HFH/HHHHH/HHHHH")

    def test_non_latin_layout_alone(self):
        self.desk.run("setxkbmap", "ru")
        self.addCleanup(self.desk.run, "setxkbmap", "us")
        self.play(BOARD)
        self.desk.key("d", "f", "s", "f", "ctrl+z")
        self.assertPosition("HFHHH/HHHHH/HHHHH")

    def test_changing_a_key_catches_a_conflict_and_can_be_reset(self):
        player = self.play(BOARD)

        def edit_flag_keys(key):
            player.open_dialog("ctrl+comma")
            self.desk.key("alt+c")
            player.push("^Flag: F$", "list item")
            player.await_dialogs(2)
            self.desk.key(key)

        edit_flag_keys("d")
        player.find("D is already the key for “Right”")
        player.push("Use It Here")
        player.await_dialogs(1)
        player.close_dialog()
        self.desk.key("d")
        self.assertPosition("FHHHH/HHHHH/HHHHH")

        player.open_dialog("ctrl+comma")
        self.desk.key("alt+c")
        player.push("Reset$")
        player.find("^Right: Right, D, L$")
        player.close_dialog()
        self.desk.key("d", "f")
        self.assertPosition("FFHHH/HHHHH/HHHHH")


if __name__ == "__main__":
    tap.main()
