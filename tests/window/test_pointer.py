"""The mouse on the real board."""

import itertools
import time

import tap
from desktop import LEFT, MIDDLE, RIGHT, WHEEL_UP
from player import WindowTest

# With 1,0 open and 0,0 flagged, a chord on 1,0 opens the rest of its block and nothing more.
BOARD = "*..*./...../*.*.*"
READY = "F1HHH/HHHHH/HHHHH"
CHORDED = "F11HH/232HH/HHHHH"


class PointerTest(WindowTest):
    def prepare_chord(self, **preferences):
        player = self.player if self.player.process else self.play(BOARD, **preferences)
        player.click(1, 0)
        player.click(0, 0, RIGHT)
        self.assertPosition(READY)
        player.point(1, 0)
        return player

    def test_win_turns_mines_into_smileys(self):
        player = self.play("*..../...../....*")
        player.click(0, 0, RIGHT)
        player.click(4, 0)
        player.find("^You won$")
        self.assertPosition("F1000/11011/0001H")
        player.locate_again()
        for mine in (0, 0), (4, 2):
            player.until(lambda: player.shows(*mine, "smiley"), "a smiley")

    def test_wrong_chord_loses_and_uncovers_everything(self):
        player = self.play(BOARD)
        player.click(1, 0)
        player.click(3, 0, RIGHT)
        player.click(0, 1, RIGHT)
        player.click(1, 0)
        player.find("^Show Why$")
        player.click(4, 0)
        [game] = player.until(player.history, "a row")
        self.assertEqual(game["result"], "lost")

        hit, mine, right_flag, wrong_flag, number = (0, 0), (4, 2), (3, 0), (0, 1), (4, 0)
        looks = [player.look(*cell) for cell in (hit, mine, right_flag, wrong_flag, number, (1, 0))]
        self.assertEqual(len(set(looks)), len(looks))

    def test_two_buttons_chord_once_in_every_order(self):
        orders = list(itertools.permutations((LEFT, RIGHT)))
        for presses, releases in itertools.product(orders, orders):
            with self.subTest(presses=presses, releases=releases):
                player = self.prepare_chord()
                for button in presses:
                    self.desk.press(button)
                for button in releases:
                    self.desk.release(button)
                player.click(4, 2, RIGHT)
                self.assertPosition(CHORDED[:-1] + "F")
                self.desk.key("ctrl+r")

    def test_game_is_won_by_two_button_chords(self):
        self.win_by_chords()

    def test_other_ways_to_chord(self):
        for button, shift in (MIDDLE, False), (LEFT, True), (LEFT, False):
            with self.subTest(button=button, shift=shift):
                self.prepare_chord()
                self.desk.hold_key("shift", shift)
                self.desk.click(button)
                self.desk.hold_key("shift", False)
                self.assertPosition(CHORDED)
                self.desk.key("ctrl+r")

    def test_ctrl_click_flags(self):
        player = self.play(BOARD)
        self.desk.hold_key("ctrl", True)
        for x in 0, 3, 4, 4:
            player.click(x, 0)
        self.desk.press(LEFT)
        player.point(4, 1)
        self.desk.release(LEFT)
        self.desk.hold_key("ctrl", False)
        self.assertPosition("FHHFH/HHHHH/HHHHH")

    def hold_until_it_shows(self, x, y):
        self.player.point(x, y)
        self.desk.press(LEFT)
        self.player.until(lambda: self.player.shows(x, y, "flag"), "the sign")

    def test_long_press_flags_and_is_recorded_so(self):
        player = self.play(BOARD, long_press_flags="true", controls="'classic'")
        self.desk.key("Right", "space")
        self.hold_until_it_shows(0, 0)
        self.assertPosition("H1HHH/HHHHH/HHHHH")
        self.desk.release(LEFT)
        self.hold_until_it_shows(2, 0)
        player.point(3, 0)
        self.desk.release(LEFT)
        self.assertPosition(READY)
        player.click(4, 0)
        self.assertPosition("F1HH1/HHHHH/HHHHH")

        player.stop()
        player.start()
        self.assertPosition("F1HH1/HHHHH/HHHHH")

    def test_long_press_opens_unless_the_player_has_chosen_otherwise(self):
        player = self.play(BOARD)
        player.point(1, 0)
        self.desk.press(LEFT)
        time.sleep(0.4)
        self.desk.release(LEFT)
        self.assertPosition("H1HHH/HHHHH/HHHHH")

    def test_pointer_and_keys_take_turns(self):
        def lit():
            tiles = [self.desk.pixels(player.origin[0] + x * player.tile + player.tile // 2,
                                      player.origin[1], 1, player.tile // 5) for x in range(5)]
            return [x for x in range(5) if tiles[x] != tiles[4]]

        player = self.play(BOARD)
        self.assertEqual(lit(), [])
        player.point(3, 0)
        player.until(lambda: lit() == [3], "a light under the pointer")
        self.desk.key("f", "Left")
        player.until(lambda: lit() == [2], "the cursor alone")
        self.desk.key("f")
        player.point(0, 0)
        player.until(lambda: lit() == [0], "the light alone")
        self.desk.key("f")
        self.assertPosition("FHFFH/HHHHH/HHHHH")

    def test_sliding_off_cancels(self):
        player = self.play(BOARD)
        for button, goal in itertools.product((LEFT, RIGHT), ((2, 0), (1, -1.5), (-9, 1))):
            player.point(1, 0)
            self.desk.press(button)
            player.point(*goal)
            self.desk.release(button)
        self.assertPosition("HHHHH/HHHHH/HHHHH")

    def test_sliding_back_from_outside_the_window_acts(self):
        player = self.play(BOARD)
        player.point(1, 0)
        self.desk.press(LEFT)
        self.desk.move(0, 0)
        player.point(1, 0)
        self.desk.release(LEFT)
        self.assertPosition("H1HHH/HHHHH/HHHHH")

    def test_second_button_released_elsewhere_does_not_stick(self):
        player = self.play(BOARD)
        player.point(1, 1)
        self.desk.press(LEFT)
        self.desk.press(RIGHT)
        self.desk.move(0, 0)
        self.desk.release(LEFT)
        self.desk.release(RIGHT)
        player.click(1, 0)
        self.assertPosition("H1HHH/HHHHH/HHHHH")

    def test_held_buttons_press_cells_in(self):
        player = self.play(BOARD)
        player.click(2, 0, RIGHT)
        self.assertPosition("HHFHH/HHHHH/HHHHH")
        cells = list(itertools.product(range(5), range(3)))
        resting = player.until(lambda: player.look(2, 0) != player.look(3, 0)
                               and {cell: player.look(*cell) for cell in cells}, "the flag")

        def expect(*pressed):
            player.until(lambda: {cell for cell in cells if player.look(*cell) != resting[cell]}
                         == set(pressed), f"{pressed} to look pressed")

        player.point(1, 0)
        self.desk.press(LEFT)
        expect((1, 0))
        self.desk.press(RIGHT)
        expect((0, 0), (1, 0), (0, 1), (1, 1), (2, 1))
        self.desk.release(LEFT)
        expect()
        self.desk.release(RIGHT)

    def test_a_dialog_lets_go_of_the_board_and_shields_it(self):
        player = self.play(BOARD)
        player.click(4, 0, RIGHT)
        self.assertPosition("HHHHF/HHHHH/HHHHH")
        resting = player.until(lambda: player.look(4, 0) != player.look(0, 1)
                               and player.look(0, 1), "the flag")
        player.point(0, 1)
        self.desk.press(LEFT)
        player.until(lambda: player.look(0, 1) != resting, "a pressed cell")
        player.open_dialog("ctrl+comma")
        player.move_dialog(player.origin[0] + 2 * player.tile, 0)
        if not player.dialogs_inside():  # which would dim the board
            player.until(lambda: player.look(0, 1) == resting, "the cell to come up")
        self.desk.release(LEFT)
        player.click(0, 1, RIGHT)
        player.close_dialog()
        self.desk.move(0, 0)
        player.until(lambda: player.look(0, 1) == resting, "the cell to stay up")
        self.assertPosition("HHHHF/HHHHH/HHHHH")

    def test_a_click_that_closes_the_menu_is_no_move(self):
        player = self.play(BOARD)
        player.menu()
        player.click(0, 1, RIGHT)
        player.until(player.speech, "the menu to close")
        player.click(1, 1, RIGHT)
        self.assertPosition("HHHHH/HFHHH/HHHHH")

    def test_a_drag_from_elsewhere_is_no_move(self):
        player = self.play(BOARD, controls="'classic'")
        left, top, width, height = player.box(player.grid)
        self.desk.move(left + width // 2, top + height + 20)
        self.desk.press(LEFT)
        player.click(1, 1, RIGHT)
        self.desk.release(LEFT)
        self.assertPosition("HHHHH/HHHHH/HHHHH")

    def test_corner_of_four_tiles_goes_to_one(self):
        player = self.play(BOARD)
        player.click(0.5, 0.5, RIGHT)
        player.click(3.5 - 0.5 / player.tile, 1.5 - 0.5 / player.tile, RIGHT)
        self.assertPosition("HHHHH/HFHFH/HHHHH")

    def test_classic_one_and_a_half_click(self):
        player = self.play(BOARD, controls="'classic'")
        player.click(1, 0)
        player.point(0, 0)
        self.desk.press(RIGHT)
        self.assertPosition(READY)
        player.point(1, 0)
        self.desk.click(LEFT)
        self.desk.release(RIGHT)
        self.assertPosition(CHORDED)

    def test_zoom_keeps_the_cell_under_the_pointer_and_a_pan_makes_no_move(self):
        player = self.play("/".join(["*" + "." * 99] * 100))
        player.point(20, 10)
        self.desk.hold_key("ctrl", True)
        for _ in range(3):
            self.desk.click(WHEEL_UP)
        self.desk.hold_key("ctrl", False)
        self.desk.click(RIGHT)
        player.hear("Row 11, column 21, flag")
        before = player.tile
        player.locate_again()
        self.assertGreater(player.tile, before)

        origin = player.origin
        player.point(20, 10)
        self.desk.hold_key("ctrl", True)
        self.desk.press(LEFT)
        player.point(17, 8)
        self.desk.release(LEFT)
        self.desk.hold_key("ctrl", False)
        self.assertEqual(player.position().replace("H", "").replace("/", ""), "F")
        player.locate_again()
        self.assertEqual(player.origin, (origin[0] - 3 * player.tile, origin[1] - 2 * player.tile))

    def test_cells_at_the_edge_of_a_scrolling_board_take_clicks(self):
        player = self.play("/".join(["*" + "." * 99] * 100))
        left, top, width, height = player.box(player.grid)
        for x, y in (width - 2, 50), (50, height - 2):
            self.desk.move(left + x, top + y)
            self.desk.click(RIGHT)
        self.assertEqual(player.position().count("F"), 2)

    def test_map_goes_where_it_is_clicked(self):
        player = self.play("/".join(["*" + "." * 199] * 200))
        player.push("^Map of the board$", "image")
        left, top, width, height = player.box(player.grid)
        self.desk.move(left + width // 2, top + height // 2)
        self.desk.click(RIGHT)
        player.hear(r"Row (99|10[012]), column (99|10[012]), flag")


if __name__ == "__main__":
    tap.main()
