"""A throwaway X11 desktop, for driving a program from outside as a player would."""

import os
import signal
import subprocess
import tempfile
import time

from PIL import Image
from Xlib import X, XK, display, error
from Xlib.ext import xtest
from Xlib.protocol import event, request

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)
MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}

# A window manager that binds no button, so that it cannot delay or swallow a click.
OPENBOX_CONFIG = '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>'

# The bus starts only these services. An installed desktop portal would change GTK's ways.
BUS_SERVICES = ["org.a11y.Bus.service", "ca.desrt.dconf.service"]
BUS_CONFIG = """<busconfig>
  <type>session</type><listen>unix:dir={home}</listen><servicedir>{home}/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


def wait_for(probe, seconds=30, step=0.01):
    """Return probe()'s first true value, or its last value once the time is up."""
    deadline = time.monotonic() + seconds
    while not (value := probe()) and time.monotonic() < deadline:
        time.sleep(step)
    return value


class Desktop:
    """Xvfb, a window manager, a session bus and an empty home folder."""

    def __init__(self, size="1280x900"):
        self.children = []
        self.folder = tempfile.TemporaryDirectory(prefix="desktop-", ignore_cleanup_errors=True)
        self.home = self.folder.name
        foreign = ("XDG_", "DBUS_", "WAYLAND_", "GTK_", "GDK_", "LC_", "LANG", "AT_SPI", "NO_AT")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        self.env.update(HOME=self.home, XDG_RUNTIME_DIR=self.home, LANG="C.UTF-8")
        self.env["DISPLAY"] = ":" + self._first_line(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", size + "x24")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._start_bus()
        self.x = display.Display(self.env["DISPLAY"])
        self.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
        self.root = self.x.screen().root
        with open(config := os.path.join(self.home, "openbox.xml"), "w") as file:
            file.write(OPENBOX_CONFIG)
        self.start(["openbox", "--config-file", config, "--startup", f"touch {config}.ready"])
        assert wait_for(lambda: os.path.exists(config + ".ready")), "no window manager"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.x.close()
        for child in reversed(list(self.children)):
            self.stop(child, signal.SIGTERM)
        self.folder.cleanup()

    def _start_bus(self):
        os.mkdir(services := os.path.join(self.home, "services"))
        for name in BUS_SERVICES:
            os.symlink(f"/usr/share/dbus-1/services/{name}", os.path.join(services, name))
        with open(config := os.path.join(self.home, "bus.xml"), "w") as file:
            file.write(BUS_CONFIG.format(home=self.home))
        return self._first_line("dbus-daemon", "--config-file", config, "--print-address")

    def _first_line(self, *argv):
        return self.start(argv, stdout=subprocess.PIPE).stdout.readline().decode().strip()

    def _root_property(self, name):
        found = self.root.get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

    def start(self, argv, env=None, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=None):
        child = subprocess.Popen(argv, env={**self.env, **(env or {})}, stdin=subprocess.DEVNULL,
                                 stdout=stdout, stderr=stderr, cwd=cwd, start_new_session=True)
        self.children.append(child)
        return child

    def stop(self, child, how=signal.SIGKILL):
        """End a process that start() began, with its own children."""
        for sig in (how, signal.SIGKILL):
            try:
                os.killpg(child.pid, sig)
                child.wait(30)
                break
            except (ProcessLookupError, subprocess.TimeoutExpired):
                continue
        self.children.remove(child)

    def run(self, *argv, env=None, **options):
        return subprocess.run(argv, env={**self.env, **(env or {})}, capture_output=True,
                              text=True, timeout=60, check=False, **options)

    def windows(self):
        """The ids of the top-level windows, oldest first."""
        return self._root_property("_NET_CLIENT_LIST")

    def focused_window(self):
        return (self._root_property("_NET_ACTIVE_WINDOW") or [0])[0]

    def title(self, window_id):
        """The title, or nothing if the window has gone."""
        try:
            name = self.x.create_resource_object("window", window_id).get_full_text_property(
                self.x.intern_atom("_NET_WM_NAME"))
        except error.BadWindow:
            name = None
        return name or ""

    def close(self, window_id):
        """Asks a window to close, as its close button does."""
        message = event.ClientMessage(window=window_id, data=(32, [0, 2, 0, 0, 0]),
                                      client_type=self.x.intern_atom("_NET_CLOSE_WINDOW"))
        self.root.send_event(message, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.x.sync()

    def rect(self, window_id):
        window = self.x.create_resource_object("window", window_id)
        size, origin = window.get_geometry(), self.root.translate_coords(window, 0, 0)
        return origin.x, origin.y, size.width, size.height

    def resize(self, window_id, width, height):
        self.run("xdotool", "windowsize", str(window_id), str(width), str(height),
                 "windowmove", str(window_id), "0", "0")
        wait_for(lambda: self.rect(window_id) == (0, 0, width, height), 5)

    def pixels(self, x, y, width, height):
        """What is on the screen there, or nothing if that is partly off it."""
        try:
            return self.root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFFFF).data
        except error.BadMatch:
            return b""

    def picture(self, x, y, width, height):
        data = self.pixels(x, y, width, height)
        return Image.frombytes("RGB", (width, height), data, "raw", "BGRX")

    def _send(self, kind, detail=0, **where):
        xtest.fake_input(self.x, kind, detail, **where)
        self.x.sync()

    def move(self, x, y):
        self._send(X.MotionNotify, x=int(x), y=int(y))

    def press(self, button):
        self._send(X.ButtonPress, button)

    def release(self, button):
        self._send(X.ButtonRelease, button)

    def click(self, button):
        self.press(button)
        self.release(button)

    def hold_key(self, name, down):
        """Keys are named as on a US keyboard, whatever layout has been set since."""
        keycode = self.x.keysym_to_keycode(XK.string_to_keysym(MODIFIERS.get(name, name)))
        self._send(X.KeyPress if down else X.KeyRelease, keycode)

    def key(self, *chords):
        """Types chords such as "F2" and "ctrl+shift+z"."""
        for chord in chords:
            for name in chord.split("+"):
                self.hold_key(name, True)
            for name in reversed(chord.split("+")):
                self.hold_key(name, False)

    def get_clipboard(self):
        """Asked for UTF8_STRING just before there is an owner, xclip falls back on Latin-1."""
        return self.run("xclip", "-selection", "clipboard", "-o", "-target",
                        "text/plain;charset=utf-8").stdout

    def clear_clipboard(self):
        request.SetSelectionOwner(display=self.x.display, window=X.NONE, time=X.CurrentTime,
                                  selection=self.x.intern_atom("CLIPBOARD"))
        self.x.sync()

    def set_clipboard(self, text):
        with open(path := os.path.join(self.home, "clipboard"), "w") as file:
            file.write(text)
        self.start(["xclip", "-selection", "clipboard", "-quiet", path])
        assert wait_for(lambda: self.get_clipboard() == text), "the clipboard was not set"
