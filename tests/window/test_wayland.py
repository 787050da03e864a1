"""The game under Wayland: keys, the mouse and a pen."""

import functools
import time

import tap
from desktop import LEFT, MIDDLE, RIGHT
from player import FIELD
from touch_relay import BTN_STYLUS, BTN_STYLUS2
from weston import WestonTest

BOARD = ".../.../.*."


class WaylandTest(WestonTest):
    def assert_won(self):
        games = self.player.until(self.player.history, "a finished game")
        self.assertEqual([game["result"] for game in games], ["won"])
        self.player.find("^You won$")

    def test_headless_game_is_won_by_hints(self):
        """This Weston has no input device, so the button is pushed as a screen reader would."""
        player = self.play(BOARD, "headless")
        hint = player.find("^Hint$").queryAction()
        player.until(lambda: player.find_all("^You won$") or not hint.doAction(0), "a win")
        self.assert_won()

    def test_nested_game_is_won_by_keys(self):
        self.play(BOARD)
        self.desk.key("space", "Next", "space", "End", "space")
        self.assert_won()

    def test_nested_game_is_won_by_two_button_chords(self):
        self.win_by_chords()

    def test_nested_game_is_won_by_the_middle_button(self):
        player = self.play(BOARD)
        player.click(1, 2, RIGHT)
        player.hear("Row 3, column 2, flag")
        player.click(1, 1)
        self.desk.click(MIDDLE)
        self.assert_won()

    def test_minimising_pauses(self):
        """No state of the window tells of it: Weston only stops asking for frames."""
        player = self.play(".../.*./...", shell="desktop")
        self.desk.key("space")
        player.find("^0:01$")
        player.find("^Minimize$").queryAction().doAction(0)
        player.find("^The clock is waiting$")

    def test_double_click_on_a_menu_item_is_no_move(self):
        player = self.play(FIELD, panel_folded="true")
        player.point_in_menu("^Stop the Clock$")
        self.desk.click(LEFT)
        time.sleep(0.12)
        self.desk.click(LEFT)
        self.assertEqual(self.count_moves(), (0, 0))

        player.point_in_menu("^Stop the Clock$")
        self.desk.click(LEFT)
        player.until(player.speech, "the menu to close")
        time.sleep(0.2)
        player.click(1, 1)
        self.assertEqual(self.count_moves(), (1, 0))

    def test_pen_flags_and_chords_by_its_side_buttons(self):
        """Which button does which depends on the version of GTK. A pen is never still."""
        def click(press, x, y):
            across, down = self.at(x, y)
            self.relay.move_pen(across, down)
            press(True)
            self.relay.move_pen(across + 1, down)
            press(False)

        def click_both_sides(x, y):
            for button in BTN_STYLUS, BTN_STYLUS2:
                click(functools.partial(self.relay.press_side, button), x, y)

        self.play(BOARD, relayed=True)
        self.relay.bring_pen()
        click(self.relay.press_tip, 1, 1)
        click_both_sides(1, 2)
        self.assertEqual(self.count_moves(), (1, 1))
        self.relay.move_pen(*self.at(0, 0))
        for flags in 2, 1:
            self.relay.press_tip(True)
            time.sleep(0.4)
            self.relay.press_tip(False)
            self.assertEqual(self.count_moves(), (1, flags))
        click_both_sides(1, 1)
        self.assert_won()


if __name__ == "__main__":
    tap.main()
