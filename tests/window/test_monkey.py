"""A seeded monkey at the real window: random clicks, keys, resizes and actions.

MONKEY_EVENTS and MONKEY_SEED choose the run. It passes if the game never crashes or warns, and a
plain click still works after each round.
"""

import os
import random

import grids
import tap
from desktop import LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, wait_for
from player import WindowTest

EVENTS = int(os.environ.get("MONKEY_EVENTS", 600))
SEED = int(os.environ.get("MONKEY_SEED", 1))
ROUND = 300

KEYS = """Up Down Left Right space Return f n r i Home End Prior Next Tab shift+Tab Escape
    ctrl+h ctrl+h ctrl+h ctrl+z ctrl+shift+z ctrl+b ctrl+p ctrl+n ctrl+r ctrl+d ctrl+e ctrl+e ctrl+m
    ctrl+Left ctrl+Right ctrl+Up ctrl+Down ctrl+Return ctrl+equal ctrl+minus ctrl+0 ctrl+c
    ctrl+shift+c ctrl+v F10 F9 F6 ctrl+f ctrl+y ctrl+y ctrl+shift+l ctrl+g 1 3
    ctrl+shift+r ctrl+Next ctrl+Prior""".split()
DIALOGS = ["ctrl+comma", "ctrl+i", "ctrl+l", "F1", "ctrl+shift+slash"]
MENU_ITEMS = ["w", "c", "m", "b"]
SIZES = ["beginner", "beginner", "expert", "4x4x7", "5x200x100", "300x300x9000", "9x10x60"]
MODES = ["--mode=classic", "--mode=classic", "--mode=fair", "--mode=strict", "--no-guess"]
FIXTURES = tap.SOURCE_DIR / "tests/formats/fixtures"
PASTES = ["5x3x4\nH2HHH\nHH3HH\n1HHHH", "SAP1-05042122TQFY5CV [Ana: 51.3 s]",
          *[(FIXTURES / name).read_text()
            for name in ("game.rawvf", "version-2.sapper", "version-2-grid.sapper")]]

# Animations stay on. The title bar hands nothing to the window manager, which would close the game.
GTK_SETTINGS = """[Settings]
gtk-decoration-layout=:
gtk-titlebar-double-click=none
gtk-titlebar-middle-click=none
gtk-titlebar-right-click=none
"""

# These lead out of the game, to the file system and the web, and are closed unplayed.
OFF_LIMITS = ("Open", "Save", "Choose", "Import", "Export", "About", "Select")


class MonkeyTest(WindowTest):
    looks_for_leaks = False

    def point(self):
        left, top, width, height = self.area
        self.desk.move(left + self.chance.randrange(width), top + self.chance.randrange(height))

    def click(self):
        self.point()
        self.desk.click(self.chance.choice([LEFT] * 4 + [RIGHT] * 2 + [MIDDLE]))

    def overlap_buttons(self):
        buttons = self.chance.sample([LEFT, MIDDLE, RIGHT], self.chance.randint(1, 3))
        self.point()
        for step in self.desk.press, self.desk.release:
            for button in self.chance.sample(buttons, len(buttons)):
                step(button)
                self.chance.choice([self.point, self.type, self.rest, self.rest])()

    def use_modifier(self):
        self.desk.hold_key(modifier := self.chance.choice(["ctrl", "shift"]), True)
        self.point()
        self.desk.press(button := self.chance.choice([LEFT, WHEEL_UP, WHEEL_DOWN]))
        self.point()
        self.desk.release(button)
        self.desk.hold_key(modifier, False)

    def scroll(self):
        self.point()
        self.desk.click(self.chance.choice([WHEEL_UP, WHEEL_DOWN]))

    def type(self):
        self.desk.key(self.chance.choice(KEYS))

    def rest(self):
        pass

    def choose_from_menu(self):
        self.desk.key("F10")
        self.catch_up()
        self.desk.key("v", self.chance.choice(MENU_ITEMS))

    def open_dialog(self):
        self.desk.key(self.chance.choice(DIALOGS))

    def resize(self):
        size = str(self.chance.randint(360, 1200)), str(self.chance.randint(400, 800))
        self.desk.run("xdotool", "windowmove", str(self.front), "0", "0",
                      "windowsize", str(self.front), *size)

    def launch(self):
        self.player.launch_again("--size", self.chance.choice(SIZES), self.chance.choice(MODES),
                                 "--grid", self.chance.choice(["square", *grids.IDS]))

    def paste(self):
        """A position, a challenge or a replay, which lead to the other pages."""
        self.desk.set_clipboard(self.chance.choice(PASTES))
        self.desk.key("ctrl+v")

    def catch_up(self):
        """The game answers on the accessibility bus only between events."""
        self.player.until(lambda: self.player.app.childCount, "an answer")

    def find_front(self):
        self.front = self.desk.windows()[-1]
        left, top, width, height = self.area = self.desk.rect(self.front)

        # GTK 4.8 itself fails on a menu whose button is off the screen. With fixed tiles the game's
        # window may grow to the screen's size at any moment, so that is kept in the corner.
        screen = self.desk.x.screen()
        is_off = min(left, top, screen.width_in_pixels - left - width,
                     screen.height_in_pixels - top - height) < 0
        if is_off or (self.front == self.player.window and (left, top) != (0, 0)):
            self.desk.resize(self.front, min(width, 1200), min(height, 800))
            return False
        return not self.desk.title(self.front).startswith(OFF_LIMITS) or self.close_front()

    def close_front(self):
        front = self.desk.windows()[-1]
        self.desk.close(front)
        wait_for(lambda: front not in self.desk.windows(), 5)

    def check_the_board_still_plays(self):
        player = self.player
        player.until(lambda: len(self.desk.windows()) == 1 or self.close_front(), "one window")
        self.desk.key("Escape", "Escape")
        self.desk.run("xdotool", "windowactivate", "--sync", str(player.window))
        self.desk.resize(player.window, 1000, 600)
        player.launch_again(player.write_board("*..*./...../*.*.*/....."))
        player.find("^5 × 4, 5 mines$")
        player.grid = player.board()
        left, top, width, height = player.box(player.grid)
        self.desk.key("ctrl+0")
        self.desk.move(left + width // 2, top + height // 2 - 6)  # tiles may be 12 pixels
        self.desk.click(RIGHT)
        self.assertPosition("HHHHH/HHFHH/HHHHH/HHHHH")
        self.launch()

    def test_monkey(self):
        self.chance = random.Random(SEED)
        self.player.write("config/gtk-4.0/settings.ini", GTK_SETTINGS)
        self.player.start()
        deeds = {self.click: 40, self.type: 35, self.overlap_buttons: 10, self.use_modifier: 4,
                 self.scroll: 4, self.choose_from_menu: 2, self.resize: 1, self.launch: 1,
                 self.open_dialog: 0.7, self.paste: 1}

        for count in range(1, EVENTS + 1):
            self.catch_up()
            self.player.until(self.find_front, "a window to play with")
            self.chance.choices(list(deeds), list(deeds.values()))[0]()
            if count % ROUND == 0:
                self.check_the_board_still_plays()


if __name__ == "__main__":
    tap.main()
