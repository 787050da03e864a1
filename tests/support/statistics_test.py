"""What the tests of the statistics dialog share: they go through it by keyboard."""

import re

from player import UNNAMED, WindowTest

from gi.repository import GLib  # after player, which sees to G_DEBUG

BOARD = "..*."


def replay(milliseconds, last_cell=3, player="Ann", day=None):
    """Two clicks on BOARD, which win unless the last is on the mine. The day is one of March."""
    lines = [f"Timestamp: 2026-03-{day:02}T12:00:00Z"] if day else []
    lines += [f"Player: {player}", "Width: 4", "Height: 1", "Mines: 1", "Board:", "00*0", "Events:"]
    for time, cell in ((0, 0), (milliseconds / 1000, last_cell)):
        lines += [f"{time:.3f} {kind} ({cell * 16 + 8} 8)" for kind in ("lc", "lr")]
    return "\n".join(lines)


class StatisticsTest(WindowTest):
    def setUp(self):
        """The focus is followed by its events, as this dialog is slow to search."""
        super().setUp()
        self.last_focused = None
        listener = (self.focus_changed, "object:state-changed:focused")
        self.desk.spi.Registry.registerEventListener(*listener)
        self.addCleanup(self.desk.spi.Registry.deregisterEventListener, *listener)

    def focus_changed(self, event):
        if event.detail1:
            self.last_focused = event.source

    def open_on(self, replays):
        """Opens them on a history of these replays, which are the player's own."""
        for number, text in enumerate(replays):
            self.player.write(f"replays/{number:04}", text)
        self.player.cli("import", "--player", "Ann", self.player.home / "replays")
        self.play(BOARD).open_dialog("ctrl+i")
        self.player.find("^Games, ")

    def focus(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self.last_focused

    def await_focus(self, pattern):
        self.player.until(lambda: re.search(pattern, self.focus().name), f"the focus on {pattern}")

    def tab_to(self, pattern):
        """Every control on the way must have a name."""
        for _ in range(40):
            if re.search(pattern, (before := self.focus()).name):
                return
            self.desk.key("Tab")
            self.player.until(lambda: self.focus() != before, "the focus to move")
            self.assertIsNone(UNNAMED.fullmatch(self.focus().name))
        self.fail(f"Tab does not reach {pattern}")

    def choose(self, *mnemonics):
        """From the menu of the button that has the focus."""
        self.desk.key("Return")
        self.player.until(lambda: "menu item" in self.focus().getRoleName(), "a menu")
        self.desk.key(*mnemonics)
