"""Living among other programs: large copies, the desktop's theme, and quitting at any moment."""

import contextlib
import signal
import time

from Xlib import X, display
from Xlib.protocol import event

import tap
from desktop import wait_for
from player import WindowTest

SIDE = 1000
POSITION = f"{SIDE}x{SIDE}x200000\n" + ("H" * SIDE + "\n") * SIDE


class NeighbourTest(WindowTest):
    looks_for_leaks = False

    def connect(self):
        """Another program, with a window to receive the clipboard."""
        other = display.Display(self.desk.env["DISPLAY"])
        self.addCleanup(other.close)
        return other, other.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)

    @contextlib.contextmanager
    def quitting(self):
        """Ends the game by a signal. As a clipboard manager, holds it up until the block ends."""
        other, window = self.connect()
        window.set_selection_owner(other.intern_atom("CLIPBOARD_MANAGER"), X.CurrentTime)
        other.sync()

        self.player.process.send_signal(signal.SIGTERM)
        self.assertTrue(wait_for(other.pending_events), "the manager was not asked")
        asked = other.next_event()
        yield
        asked.requestor.send_event(event.SelectionNotify(
            time=asked.time, requestor=asked.requestor, selection=asked.selection,
            target=asked.target, property=asked.property))
        other.sync()
        self.assertEqual(self.player.process.wait(30), 0, self.player.log())


class ClipboardTest(NeighbourTest):
    def copy_a_million_cells(self):
        self.player.start("--size", f"{SIDE}x{SIDE}x200000")
        self.desk.key("ctrl+c")
        self.player.find("^Position copied$")

    def read(self, target):
        text = self.desk.run("xclip", "-selection", "clipboard", "-o", "-t", target).stdout
        return text.rstrip("\0")

    def test_large_copy_arrives_in_every_form_and_past_a_reader_that_stalls(self):
        self.copy_a_million_cells()
        other, window = self.connect()
        window.convert_selection(other.intern_atom("CLIPBOARD"), other.intern_atom("UTF8_STRING"),
                                 other.intern_atom("NEVER_READ"), X.CurrentTime)
        other.sync()

        for target in "UTF8_STRING", "STRING", "COMPOUND_TEXT", "text/plain":
            self.assertTrue(self.read(target) == POSITION, target)
        self.desk.key("ctrl+v")
        self.player.find("^Analysis$")

    def test_clipboard_manager_saves_a_large_copy_at_exit(self):
        self.copy_a_million_cells()
        with self.quitting():
            self.assertTrue(self.read("UTF8_STRING") == POSITION)

    def test_large_paste_is_opened(self):
        self.player.start()
        self.desk.set_clipboard(POSITION)
        self.desk.key("ctrl+v")
        self.player.find("^Analysis$")


class ThemeTest(WindowTest):
    def is_dark(self):
        """An open cell, and the window beside the board."""
        left, top, _, _ = self.desk.rect(self.player.window)
        return [sum(pixel[:3]) < 3 * 128
                for pixel in (self.player.look(0, 0), self.desk.pixels(left + 12, top + 70, 1, 1))]

    def assert_dark(self, dark):
        self.player.until(lambda: self.is_dark() == [dark, dark], f"darkness to be {dark}")

    def open_a_cell(self, **preferences):
        self.play("..*.", **preferences).click(0, 0)

    def assert_agreement_under(self, theme, style):
        """Whether the variable or the preference decides the window's colour depends on GTK."""
        self.player.env["GTK_THEME"] = theme
        self.open_a_cell(color_scheme=f"'{style}'")
        self.player.hear("blank")
        self.player.until(lambda: len(set(self.is_dark())) == 1, "tiles as dark as the window")

    def test_dark_theme_with_the_light_style(self):
        self.assert_agreement_under("Adwaita:dark", "light")

    def test_light_theme_with_the_dark_style(self):
        self.assert_agreement_under("Adwaita:light", "dark")

    def test_own_dark_style_sheet_has_dark_tiles(self):
        self.player.write("config/gtk-4.0/gtk.css", "window { color: white; background: #222; }")
        self.open_a_cell()
        self.assert_dark(True)

    def test_tiles_follow_a_change_of_style(self):
        self.open_a_cell(color_scheme="'dark'")
        self.assert_dark(True)
        for style in "light", "dark":
            self.player.prefer(color_scheme=f"'{style}'")
            self.assert_dark(style == "dark")


class QuitTest(NeighbourTest):
    def find_popovers(self):
        return [window.id for window in self.desk.root.query_tree().children
                if (state := window.get_attributes()).override_redirect
                and state.map_state == X.IsViewable and window.get_geometry().height > 50]

    def quit_over_popover(self, keys, name, role):
        """GTK looks for a tooltip half a second after the pointer moves. Criticals are fatal."""
        self.player.start().position()
        self.player.open_dialog(keys)
        self.player.push(name, role)
        x, y, width, _ = self.desk.rect(self.player.until(self.find_popovers, "a popover")[-1])
        for step in range(10):
            self.desk.move(x + width // 2 + step, y + 40)
            time.sleep(0.02)
        with self.quitting():
            time.sleep(0.7)

    def test_menu_is_open_in_the_statistics(self):
        self.quit_over_popover("ctrl+i", "^Import$", None)

    def test_list_is_open_in_the_preferences(self):
        self.quit_over_popover("ctrl+comma", "", "combo box")


if __name__ == "__main__":
    tap.main()
