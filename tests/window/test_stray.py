"""Clicks that were meant for something else make no move, and no other click is dropped."""

import time

import tap
from desktop import LEFT, MIDDLE, RIGHT
from player import FIELD, WindowTest
from portal import Portal


class FieldTest(WindowTest):
    def setUp(self):
        """A long double-click time keeps a busy machine from making two clicks of one."""
        super().setUp()
        settings = "config/gtk-4.0/settings.ini"
        self.player.write(settings, self.player.read(settings) + "gtk-double-click-time=3000\n")

    def assertOpen(self, count):
        """Also fails if a mine was hit or a flag set."""
        self.assertRegex(self.player.position().replace("H", "").replace("/", ""),
                         rf"^\d{{{count}}}$")
        self.assertFalse(self.player.find_all("^Replay$"))

    def click_again(self, times=1):
        for _ in range(times):
            time.sleep(0.12)
            self.desk.click(LEFT)


class StrayTest(FieldTest):
    def test_double_click_on_a_menu(self):
        player = self.play(FIELD, panel_folded="true")
        for more in 1, 2:
            player.point_in_menu("^Stop the Clock$")
            self.desk.click(LEFT)
            self.click_again(more)
            self.assertOpen(0)

        player.menu()
        player.click(1, 1)
        self.click_again()
        self.assertOpen(0)

    def test_double_click_on_a_dialog(self):
        player = self.play(FIELD)
        player.open_dialog("ctrl+comma")
        player.move_dialog(200, player.origin[1] + 50)
        player.push("^Close$")
        player.await_dialogs(0)
        self.desk.click(LEFT)
        self.assertOpen(0)

    def test_double_click_that_ends_a_pause(self):
        player = self.play(FIELD)
        player.click(1, 1)
        self.desk.key("ctrl+p")
        player.hear("Paused")
        player.click(3, 3)
        self.click_again()
        self.assertOpen(1)

    def test_clicks_that_are_meant_all_count(self):
        player = self.play(FIELD, panel_folded="true")
        player.point_in_menu("^Stop the Clock$")
        self.desk.click(LEFT)
        player.until(player.speech, "the menu to close")
        player.click(1, 1)
        self.assertOpen(1)

        player.point(3, 1)
        player.menu()
        self.desk.key("Escape")
        player.until(player.speech, "the menu to close")
        self.desk.click(LEFT)
        self.assertOpen(2)

        player.push("^Flag Mode$", None)
        self.desk.click(LEFT)
        player.click(5, 1)
        self.assertOpen(3)

        for _ in range(3):
            self.desk.key("ctrl+r")
            self.desk.click(LEFT)
            self.assertOpen(1)

    def test_a_pan_is_no_move_whatever_happens_in_it(self):
        player = self.play(FIELD, controls="'classic'")
        player.point(9, 9)
        self.desk.hold_key("ctrl", True)
        self.desk.press(LEFT)
        self.desk.hold_key("ctrl", False)
        self.desk.click(RIGHT)
        self.desk.move(0, 0)
        player.point(5, 5)
        self.desk.press(RIGHT)
        self.desk.release(LEFT)
        self.desk.release(RIGHT)
        self.assertOpen(0)
        self.desk.click(LEFT)
        player.hear("Row 10, column 10")
        self.assertOpen(1)


class OtherProgramTest(FieldTest):
    looks_for_leaks = False

    def test_the_portal_shields_the_board(self):
        portal = Portal(self.desk)
        self.addCleanup(portal.close)
        self.player.env["GDK_DEBUG"] = "portals"
        player = self.play(FIELD)
        player.point(1, 1)
        self.desk.press(LEFT)
        self.desk.key("ctrl+o")
        player.until(lambda: portal.request, "a call to the portal")
        self.desk.release(LEFT)
        player.click(3, 1, RIGHT)
        player.click(5, 1)
        time.sleep(0.5)
        portal.cancel()
        self.click_again()
        self.assertOpen(0)
        player.click(7, 1)
        self.assertOpen(1)

    def test_a_button_held_into_another_game_or_page(self):
        player = self.play(FIELD, controls="'classic'")
        for button in LEFT, MIDDLE:
            player.click(1, 1)
            self.desk.press(button)
            self.desk.key("ctrl+r")
            self.desk.release(button)
            self.assertOpen(0)

        self.desk.press(LEFT)
        player.launch_again(player.write("other.mine", "2x2x1\n1H\nHH\n"))
        player.find("^Analysis$")
        self.desk.key("Escape")
        player.find("^Game Menu$")
        self.desk.release(LEFT)
        self.assertOpen(0)
        player.click(1, 1)
        self.assertOpen(1)


if __name__ == "__main__":
    tap.main()
