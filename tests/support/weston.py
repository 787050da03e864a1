"""Plays the real window as a Wayland client of Weston, with no X11 display to fall back on."""

import re
import signal

from desktop import wait_for
from player import WindowTest
from touch_relay import TouchRelay

BUTTONS = "[org/gnome/desktop/wm/preferences]\nbutton-layout=':minimize,close'\n"


class WestonTest(WindowTest):
    """The game fills Weston's screen. That is a window on the X11 desktop, whose mouse and keys
    reach it, unless Weston is headless."""

    def play(self, picture, backend="x11", relayed=False, shell="kiosk", **preferences):
        player = self.player
        socket = player.home / "wayland"
        weston = self.desk.start(
            ["weston", "--no-config", "--use-pixman", f"--shell={shell}-shell.so",
             "--socket=wayland", f"--backend={backend}-backend.so"],
            {"XDG_RUNTIME_DIR": str(player.home)})
        self.addCleanup(self.desk.stop, weston, signal.SIGTERM)
        self.assertTrue(wait_for(socket.exists), "Weston did not start")
        self.assertTrue(backend == "headless" or wait_for(self.desk.windows), "no Weston window")
        if relayed:
            self.relay = TouchRelay(f"{socket}-relay", str(socket))

        player.env.update(WAYLAND_DISPLAY=f"{socket}{'-relay' if relayed else ''}", DISPLAY="")
        player.prefer(**preferences)
        keyfile = "config/glib-2.0/settings/keyfile"
        player.write(keyfile, player.read(keyfile) + BUTTONS)
        player.launch(player.write_board(picture))
        player.grid = player.board()
        player.until(lambda: player.grid.queryComponent().getExtents(1).width > 0, "a layout")
        if backend != "headless":
            player.until(lambda: self.desk.key("i") or "Mines left" in player.speech(), "keys")
            self.screen = self.desk.rect(self.desk.windows()[-1])
            player.locate()
        return player

    def at(self, x, y):
        """The middle of a cell, on Weston's screen."""
        return [origin - corner + (n + 0.5) * self.player.tile
                for origin, corner, n in zip(self.player.origin, self.screen, (x, y))]

    def count_moves(self):
        """How many cells are open and how many flagged, once earlier input has been handled. The
        clipboard does not reach out of Weston, so this asks for the status."""
        player = self.player
        self.desk.key("n")
        player.until(lambda: "Mines left" not in player.speech(), "the neighbours")
        self.desk.key("i")
        left, covered = map(int, player.hear(r"Mines left: (-?\d+). Covered cells: (\d+)").groups())
        width, height, mines = map(int, re.findall(r"\d+", player.read("test.board"))[:3])
        return width * height - covered - (mines - left), mines - left
