"""Plays the real window: real pointer and key events go in, and what comes out is read from the
screen, the clipboard and the accessibility bus."""

import atexit
import functools
import itertools
import json
import math
import os
import re
import signal
import tempfile
import time
import unittest
from pathlib import Path

from desktop import LEFT, RIGHT, Desktop, wait_for
from tap import BUILD_DIR, SAPPER, SAPPER_CLI, SOURCE_DIR

# GLib reads it when it is loaded, and this process would then abort on the bus's warnings.
os.environ.pop("G_DEBUG", None)

# GTK 4.8 answers with the name of the type for a widget that has none.
UNNAMED = re.compile(r"|(Gtk|Adw|Sp)[A-Z]\w+")

# A board that scrolls both ways and has no blank cell, so that a click opens one at most.
FIELD = "/".join(["*." * 100, "." * 200] * 50)

TILE_COLOURS = {"flag": ("light.css", r"\.cloth { fill: #(\w{6})"),
                "smiley": ("smiley.svg", r'fill="#(\w{6})')}

LEAK_OPTIONS = {"list": "", "trace": "fast_unwind_on_malloc=0:malloc_context_size=16"}


def get_role(node):
    """Older releases of AT-SPI call a button a push button."""
    return node.getRoleName().removeprefix("push ")


@functools.cache
def get_desktop(size="1280x900"):
    """One desktop for the whole process, since pyatspi can connect to only one."""
    desk = Desktop(size)
    atexit.register(desk.__exit__)
    for name in ("AT_SPI_BUS_ADDRESS", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    os.environ.update({name: desk.env[name] for name in ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS")})
    import pyatspi
    desk.spi = pyatspi
    assert wait_for(lambda: pyatspi.Registry.getDesktop(0).childCount == 0)
    return desk


class Player:
    """A player with a home folder of their own, who can start the game again and again."""

    def __init__(self, desk=None, program=SAPPER):
        self.desk = desk or get_desktop()
        self.program = program
        self.home = Path(tempfile.mkdtemp(dir=self.desk.home))
        self.process = None
        self.other_windows = set()
        self.env = {
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "GSETTINGS_BACKEND": "keyfile",
            "G_DEBUG": "fatal-criticals",
        }
        self.write("config/gtk-4.0/settings.ini",
                   "[Settings]\ngtk-enable-animations=false\ngtk-font-name=Cantarell 11\n")

    # Files

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    def read(self, name):
        return (self.home / name).read_text()

    def write_board(self, picture, grid=""):
        """Saves a board drawn as rows joined by slashes."""
        rows = picture.split("/")
        header = f"{len(rows[0])}x{len(rows)}x{picture.count('*')} {grid}".strip()
        return self.write("test.board", "\n".join([header, *rows, ""]))

    def prefer(self, **values):
        """Sets preferences for the next start, given in GVariant's text form."""
        lines = [f"{key.replace('_', '-')}={value}\n" for key, value in values.items()]
        self.write("config/glib-2.0/settings/keyfile", "".join(["[org/sapper/Sapper]\n", *lines]))

    def cli(self, *args):
        return self.desk.run(SAPPER_CLI, *args, env=self.env).stdout

    def history(self):
        return [json.loads(line) for line in self.cli("history", "--json").splitlines()]

    # The process

    def launch(self, *args):
        self.other_windows = set(self.desk.windows())
        with open(self.home / "log", "w") as log:
            self.process = self.desk.start([self.program, *args], self.env, stderr=log,
                                           cwd=self.home)
        self.app = self.until(self._find_application, "the window on the accessibility bus")

    def start(self, *args):
        """Launches the game, and waits until it can be played."""
        self.launch(*args)
        self.window = self.until(lambda: self.desk.focused_window() in self.desk.windows()
                                 and self.desk.focused_window(), "a window")
        self.until(self.focused, "a focus")
        self.locate()
        return self

    def _find_application(self):
        return next((app for app in self.desk.spi.Registry.getDesktop(0)
                     if app and app.get_process_id() == self.process.pid), None)

    def launch_again(self, *args, **options):
        return self.desk.run(self.program, *args, env=self.env, **options)

    def log(self):
        """GTK 4.8 miscounts by itself when two buttons are held over two widgets, and says so."""
        text = (self.home / "log").read_text(errors="replace")
        return re.sub(r"\n.*Broken accounting of active state.*\n", "", text)

    def stop(self, how=signal.SIGTERM):
        """Ends the game, which must leave cleanly unless it is killed."""
        process, self.process = self.process, None
        self.desk.stop(process, how)
        wait_for(lambda: self.other_windows.issuperset(self.desk.windows()))
        assert how == signal.SIGKILL or process.returncode == 0, self.log()
        assert not re.search(r"(Gtk|Adwaita|GObject|Sapper)-WARNING", self.log()), self.log()

    def until(self, probe, what, seconds=30):
        def attempt():
            assert self.process.poll() is None, f"the game ended:\n{self.log()}"
            try:
                return probe()
            except Exception as error:
                self.last_error = error  # a widget went away while it was being read
                return None

        self.last_error = None
        found = wait_for(attempt, seconds)
        if not found:
            self.desk.picture(*self.desk.rect(self.desk.root.id)).save(BUILD_DIR / "failure.png")
        assert found, f"waited in vain for {what}; {self.last_error!r}; saw {self.texts()}"
        return found

    # What a screen reader sees

    def walk(self, node=None):
        """Every object that is on show."""
        for child in node or self.app:
            if child is not None and child.getState().contains(self.desk.spi.STATE_VISIBLE):
                yield child
                yield from self.walk(child) if child.childCount else ()

    def texts(self):
        return [name for node in self.walk() if not UNNAMED.fullmatch(name := node.name)]

    def find_all(self, pattern, role=None):
        return [node for node in self.walk()
                if re.search(pattern, node.name) and role in (None, get_role(node))]

    def find(self, pattern, role=None):
        return self.until(lambda: self.find_all(pattern, role), pattern)[-1]

    def board(self):
        return self.find("", "table")

    def focused(self):
        return [node for node in self.walk()
                if node.getState().contains(self.desk.spi.STATE_FOCUSED)][-1:]

    def speech(self):
        """The label of the board's cell that has the focus."""
        return next((cell.name for cell in self.grid
                     if cell.getState().contains(self.desk.spi.STATE_FOCUSED)), "")

    def hear(self, pattern):
        return self.until(lambda: re.search(pattern, self.speech()), f"speech like {pattern}")

    def box(self, node):
        """Where an object is on the screen."""
        window = list(self.parents(node))[-1]
        left, top, width, height = self.desk.rect(self.desk.focused_window())
        frame, box = (each.queryComponent().getExtents(1) for each in (window, node))
        # GTK 4.8 leaves the window's border out of the frame. GTK 4.22 puts the frame at minus the
        # border, and then subtracts the border from every box again.
        return (left + (width - frame.width) // 2 - 2 * frame.x + box.x,
                top + (height - frame.height) // 2 - 2 * frame.y + box.y, box.width, box.height)

    def parents(self, node):
        while (node := node.parent) != self.app:
            yield node

    def push(self, pattern, role="button", at=0.5):
        """Clicks a control with the pointer, this far along its width."""
        def laid_out():
            return [box for box in map(self.box, self.find_all(pattern, role)) if box[2] > 0]

        x, y, width, height = self.until(laid_out, pattern)[-1]
        self.desk.move(x + width * at, y + height // 2)
        self.desk.click(LEFT)

    def activate(self, pattern):
        """Presses a button as a screen reader does. GTK 4.22 leaves the padding of its ancestors
        out of a box, by which a click would miss a small button in a card."""
        self.find(pattern, "button").queryAction().doAction(0)

    # The board

    def locate(self):
        """Learns where the cells are, from the cursor's box and the cell it is said to be on."""
        def cursor():
            box = self.box(self.grid[0])
            corner = self.desk.pixels(*self.box(self.grid)[:2], 1, 1)
            return box[2] > 0 and any(corner[:3]) and box

        self.grid = self.board()
        x, y, self.tile, height = self.until(cursor, "a painted board")
        said = re.match(r"Row (\d+), column (\d+)", self.speech())
        row, column = map(int, said.groups()) if said else (1, 1)

        # A row of hexagons overlaps the last by a quarter, and every second one is shifted.
        is_hex = height > 1.1 * self.tile
        self.pitch = round(self.tile * math.sqrt(0.75)) if is_hex else self.tile
        self.shift = is_hex / 2
        self.origin = (x - int((column - 1 + (row - 1) % 2 * self.shift) * self.tile),
                       y - (row - 1) * self.pitch + is_hex * (height - self.pitch) // 2)

    def locate_again(self):
        """After the board has moved. The cursor steps down and back, to have its cell spoken. Its
        box follows only in a new frame, so a box that comes back has been laid out for good."""
        def cursor():
            return self.box(self.grid[0])

        def steps_and_returns():
            home = cursor()
            self.desk.key("Down")
            left = wait_for(lambda: cursor() != home, 2)
            self.desk.key("Up")
            return left and wait_for(lambda: cursor() == home, 2)

        self.desk.key("Up")
        self.position()
        self.until(steps_and_returns, "the board to settle")
        self.locate()

    def get_middle(self, x, y):
        left, top = self.origin
        return left + (x + 0.5 + int(y) % 2 * self.shift) * self.tile, top + (y + 0.5) * self.pitch

    def point(self, x, y):
        self.desk.move(*self.get_middle(x, y))

    def click(self, x, y, button=LEFT):
        self.point(x, y)
        self.desk.click(button)

    def look(self, x, y):
        """The pixels in the middle of a cell."""
        inset = self.tile // 5
        left, top, side = self.origin[0] + inset, self.origin[1] + inset, self.tile - 2 * inset
        return self.desk.pixels(left + x * self.tile, top + y * self.tile, side, side)

    def has_colour(self, x, y, colour):
        """The colour is written as in CSS, without its #."""
        return bytes.fromhex(colour)[::-1] in self.look(x, y)

    def shows(self, x, y, tile):
        """Whether a cell has the colour that sets a built-in tile apart."""
        name, pattern = TILE_COLOURS[tile]
        source = (SOURCE_DIR / "data/tiles/modern" / name).read_text()
        return self.has_colour(x, y, re.search(pattern, source)[1])

    def position(self):
        """The position by Ctrl+C, as rows joined by slashes. Earlier input has been handled."""
        self.desk.clear_clipboard()
        self.desk.key("ctrl+c")
        return "/".join(self.until(self.desk.get_clipboard, "a copied position").splitlines()[1:])

    def menu(self, *mnemonics):
        """Chooses from the main menu by keyboard."""
        self.desk.key("F10")
        self.until(lambda: self.focused()[0].getRoleName() != "table cell", "the menu")
        self.desk.key(*mnemonics)

    def cheat(self, mnemonic):
        """Chooses from the main menu's submenu of the solver and the cheats."""
        self.menu("v")
        self.until(lambda: self.focused()[0].name == "Solver and Cheats", "the submenu")
        self.desk.key(mnemonic)

    def race(self):
        """Races the won game in the viewer, once that has loaded."""
        self.until(lambda: self.find("^Race$", "button").getState().contains(
            self.desk.spi.STATE_SENSITIVE), "the replay")
        self.desk.key("ctrl+shift+r")
        self.find("^The ghost won in ")
        self.grid = self.board()

    def point_in_menu(self, pattern):
        """Opens the main menu by a click, and points at one of the cheats. Returns where that is,
        which is over the board if the panel is folded."""
        left, top, width, height = self.box(self.find_all("^Main Menu$")[0])
        beneath = left - 60, top + 100, 60, 100
        closed = self.desk.pixels(*beneath)
        self.desk.move(left + width // 2, top + height // 2)
        self.desk.click(LEFT)
        self.until(lambda: self.desk.pixels(*beneath) != closed, "the menu")
        self.desk.key("v")

        # GTK 4.8 gives an item a box that is up to a row too high, and far to the right.
        item = self.find(pattern, "menu item")
        nudges = itertools.cycle((0.5, 1.5))

        def point():
            _, top, _, height = self.box(item)
            self.desk.move(*(place := (left - 60, top + int(height * next(nudges)))))
            time.sleep(0.15)
            return item.getState().contains(self.desk.spi.STATE_FOCUSED) and place

        return self.until(point, f"the pointer on {pattern}")

    def dialogs_inside(self):
        """Those in the game's window, where current libadwaita shows them."""
        return [node for host in self.app[0] for node in host
                if node.getRoleName() in ("dialog", "alert")]

    def await_dialogs(self, count):
        """Waits until so many are open, inside the window or over it, and the last has the keys."""
        def has_focus(dialog):
            return any(node.getState().contains(self.desk.spi.STATE_FOCUSED)
                       for node in self.walk(dialog))

        def are_open():
            windows = [each for each in self.desk.windows() if each not in self.other_windows]
            inside = self.dialogs_inside()
            return (self.desk.focused_window() == windows[-1]
                    and len(windows) - 1 + len(inside) == count
                    and (not inside or len(windows) > 1 or has_focus(inside[-1])))

        self.until(are_open, f"{count} dialogs")

    def open_dialog(self, *keys):
        self.desk.key(*keys)
        self.await_dialogs(1)

    def close_dialog(self):
        self.desk.key("Escape")
        self.await_dialogs(0)

    def move_dialog(self, x, y):
        """Only one that is a window of its own can be moved."""
        if self.desk.focused_window() != self.window:
            self.desk.run("xdotool", "windowmove", "--sync", str(self.desk.focused_window()),
                          str(x), str(y))

    def choose_file(self, keys, path):
        """Opens a file dialog and types a path into it."""
        self.open_dialog(keys)
        self.type_path(path, lambda: self.is_alone(2))

    def type_path(self, path, has_closed):
        """The dialog may complete the name of a folder with a slash."""
        self.desk.set_clipboard(str(path))
        self.desk.key("ctrl+l", "ctrl+a", "ctrl+v")
        self.until(lambda: [node for node in self.find_all("", "text")
                            if node.queryText().characterCount - len(str(path)) in (0, 1)],
                   "the path")
        self.until(lambda: self.desk.key("Return") or has_closed(), "the dialog to close")

    def is_alone(self, seconds):
        return wait_for(lambda: self.desk.windows() == [self.desk.focused_window()], seconds)

    def screenshot(self, path):
        self.desk.picture(*self.desk.rect(self.desk.focused_window())).save(path)


class WindowTest(unittest.TestCase):
    """Gives each case a new player, and fails it if the game does not end cleanly."""

    # GTK's file chooser and X11 clipboard leak, and GLib does once there are many types. Their
    # stacks end at g_malloc(), as ours do, so no suppression can tell them apart. A test that meets
    # them turns this off.
    looks_for_leaks = True

    def setUp(self):
        self.player = Player()
        self.player.env["ASAN_OPTIONS"] = LEAK_OPTIONS.get(
            os.environ.get("SAPPER_LEAKS"), f"detect_leaks={self.looks_for_leaks:d}")
        self.desk = self.player.desk
        self.desk.move(0, 0)

    def tearDown(self):
        if self.player.process:
            self.player.stop()

    def play(self, picture, **preferences):
        self.player.prefer(**preferences)
        return self.player.start(self.player.write_board(picture))

    def win_by_chords(self):
        """Opens one cell and wins by two-button chords, in each order of presses and releases. With
        classic controls the left button alone does not chord, and a win needs every one of them."""
        player = self.play(".*.*.*.*./........./.*.*.*.*.", controls="'classic'")
        player.click(0, 1)
        for x in 1, 3, 5, 7:
            player.click(x, 0, RIGHT)
            player.click(x, 2, RIGHT)

        orders = list(itertools.permutations((LEFT, RIGHT)))
        for x, (presses, releases) in enumerate(2 * list(itertools.product(orders, orders))):
            player.point(x, 1)
            for button in presses:
                self.desk.press(button)
            player.point(x + 0.1, 1)
            for button in releases:
                self.desk.release(button)
        player.find("^You won$")
        [game] = player.until(player.history, "a row")
        self.assertEqual(game["result"], "won")

    def assertPosition(self, expected):
        self.assertEqual(self.player.position(), expected)
