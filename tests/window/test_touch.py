"""Real touches on the real board."""

import time

import tap
from player import FIELD
from weston import WestonTest

SMALL = "*..*./...../*.*.*"
NO_MOVE = 0, 0


class TouchTest(WestonTest):
    def play(self, picture, **preferences):
        return super().play(picture, relayed=True, **preferences)

    def touch(self, x, y, seconds=0, finger=0):
        self.relay.down(finger, x, y)
        time.sleep(seconds)
        self.relay.up(finger)

    def slide(self, finger, start, end, steps=5):
        for step in range(1, steps + 1):
            self.relay.move(finger, *(a + (b - a) * step / steps for a, b in zip(start, end)))

    def corner(self):
        """The box of the top left cell, as long as no move has taken the cursor from it."""
        return tuple(self.player.grid[0].queryComponent().getExtents(1))

    def test_tap_opens_and_chords_and_long_press_flags(self):
        self.play(SMALL)
        self.touch(*self.at(1, 0))
        self.assertEqual(self.count_moves(), (1, 0))
        self.touch(*self.at(0, 0), 0.4)
        self.assertEqual(self.count_moves(), (1, 1))
        self.touch(*self.at(1, 0))
        self.assertEqual(self.count_moves(), (5, 1))

    def test_fast_taps_all_count(self):
        self.play(FIELD)
        for x in range(20):
            self.touch(*self.at(x, 1))
        self.assertEqual(self.count_moves(), (20, 0))

    def test_pan_moves_the_board_and_no_other_finger_plays_meanwhile(self):
        player = self.play(FIELD)
        left, top, *size = self.corner()
        self.relay.down(0, 500, 300)
        self.slide(0, (500, 300), (400, 250))
        player.until(lambda: self.corner() == (left - 100, top - 50, *size), "the board to follow")
        self.touch(200, 200, finger=1)
        self.touch(200, 200, 0.4, finger=1)
        self.relay.up(0)
        self.assertEqual(self.count_moves(), NO_MOVE)

    def test_long_press_that_goes_on_to_pan_is_no_move(self):
        self.play(FIELD)
        for seconds in 0.35, 0.7:
            self.relay.down(0, 500, 300)
            time.sleep(seconds)
            self.slide(0, (500, 300), (400, 300))
            self.slide(0, (400, 300), (500, 300))
            self.relay.up(0)
        self.assertEqual(self.count_moves(), NO_MOVE)

    def test_touch_that_stops_a_glide_is_no_move(self):
        player = self.play(FIELD)
        for seconds in 0, 0.4:
            left = self.corner()[0]
            self.relay.down(0, 700, 300)
            self.slide(0, (700, 300), (400, 300))
            self.relay.up(0)
            player.until(lambda: self.corner()[0] < left - 350, "a glide")
            self.touch(500, 300, seconds)
            self.assertEqual(self.count_moves(), NO_MOVE)

        time.sleep(0.3)
        self.touch(500, 300, 0.4)
        self.assertEqual(self.count_moves(), (0, 1))

    def test_pinch_with_a_still_finger_zooms_and_is_no_move(self):
        player = self.play(FIELD)
        for still, first_up in (0, 0), (0, 1), (1, 0), (1, 1):
            tile = self.corner()[2]
            for finger in 0, 1:
                self.relay.down(finger, 300 if finger == still else 330, 300)
            self.slide(1 - still, (330, 300), (345, 300))
            self.relay.move(still, 299, 301)
            self.relay.up(first_up)
            self.relay.move(1 - first_up, 301 if first_up != still else 346, 300)
            self.relay.up(1 - first_up)
            player.until(lambda: self.corner()[2] > tile, "larger tiles")
            self.assertEqual(self.count_moves(), NO_MOVE)

        self.touch(500, 300, 0.4)
        self.assertEqual(self.count_moves(), (0, 1))

    def test_several_fingers_are_no_move(self):
        self.play(SMALL)
        for order in (0, 1), (1, 0), (1, 2, 0):
            for finger in sorted(order):
                self.relay.down(finger, *self.at(finger, 1))
            for finger in order:
                self.relay.up(finger)
        self.assertEqual(self.count_moves(), NO_MOVE)
        self.touch(*self.at(1, 1))
        self.assertEqual(self.count_moves(), (1, 0))

    def test_finger_that_is_taken_away_or_outlasts_its_game_is_no_move(self):
        self.play(SMALL)
        self.relay.down(0, *self.at(1, 1))
        self.relay.cancel()
        self.assertEqual(self.count_moves(), NO_MOVE)

        self.touch(*self.at(1, 0))
        self.relay.down(0, *self.at(1, 1))
        self.desk.key("ctrl+r")
        self.assertEqual(self.count_moves(), NO_MOVE)
        self.relay.up(0)
        self.assertEqual(self.count_moves(), NO_MOVE)

    def test_double_tap_on_a_menu_item_is_no_move(self):
        """The menu's shadow may shift the tap to the item above, which is as good."""
        player = self.play(FIELD, panel_folded="true")
        x, y = player.point_in_menu("^Show Mines$")
        self.relay.down(0, 100, y - player.box(player.grid)[1], surface=1)
        self.relay.up(0)
        time.sleep(0.1)
        self.touch(x - self.screen[0], y - self.screen[1])
        self.assertEqual(self.count_moves(), NO_MOVE)


if __name__ == "__main__":
    tap.main()
