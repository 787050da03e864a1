"""A touchscreen and a pen for a Wayland client under a compositor that has neither.

The client connects to the relay, which passes everything on, adds touch to the seat and a tablet to
the registry, and sends events of its own to the client's windows.
"""

import os
import socket
import struct
import threading
import time

TOUCH_CAPABILITY = 4
TOUCH_DOWN, TOUCH_UP, TOUCH_MOTION, TOUCH_FRAME, TOUCH_CANCEL = range(5)

TABLETS = "zwp_tablet_manager_v2"
TABLETS_NAME = 1 << 20
TABLET, TOOL = 0xFF000000, 0xFF000001  # the first ids that a compositor gives out
TOOL_TYPE, TOOL_DONE, TOOL_IN, TOOL_DOWN, TOOL_UP, TOOL_MOTION = 0, 4, 6, 8, 9, 10
TOOL_BUTTON, TOOL_FRAME = 17, 18
BTN_TOOL_PEN, BTN_STYLUS, BTN_STYLUS2 = 0x140, 0x14B, 0x14C


def pack(*words):
    return struct.pack(f"{len(words)}I", *words)


def pack_string(text):
    return pack(len(text) + 1) + text.encode().ljust(len(text) // 4 * 4 + 4, b"\0")


def pack_point(x, y):
    return struct.pack("ii", int(x * 256), int(y * 256))


def message(target, opcode, body=b""):
    return struct.pack("IHH", target, opcode, 8 + len(body)) + body


def now_ms():
    return int(time.monotonic() * 1000) & 0xFFFFFFFF


class TouchRelay:
    """Listens on the socket `path` for one client. Coordinates are those of a surface, which is the
    client's first window unless another of `surfaces` is named."""

    def __init__(self, path, compositor_path):
        self.objects = {1: "wl_display"}
        self.surfaces = []
        self.touch = self.tablet_seat = self.compositor_name = 0
        self.serial = 1 << 24
        self.lock = threading.Lock()
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(path)
        listener.listen()
        threading.Thread(target=self._serve, args=(listener, compositor_path), daemon=True).start()

    # Fingers

    def down(self, finger, x, y, surface=0):
        self._touch(TOUCH_DOWN, pack(self._next_serial(), now_ms(), self.surfaces[surface], finger)
                    + pack_point(x, y))

    def move(self, finger, x, y):
        self._touch(TOUCH_MOTION, pack(now_ms(), finger) + pack_point(x, y))

    def up(self, finger):
        self._touch(TOUCH_UP, pack(self._next_serial(), now_ms(), finger))

    def cancel(self):
        """The compositor takes every finger for a gesture of its own."""
        self._touch(TOUCH_CANCEL, b"")

    def _touch(self, opcode, body):
        self._send(message(self.touch, opcode, body) + message(self.touch, TOUCH_FRAME))

    # The pen

    def bring_pen(self):
        """Plugs in a tablet, and brings its pen over the window."""
        self._send(message(self.tablet_seat, 0, pack(TABLET))  # tablet_added
                   + message(TABLET, 0, pack_string("Tablet")) + message(TABLET, 3)  # name, done
                   + message(self.tablet_seat, 1, pack(TOOL))  # tool_added
                   + message(TOOL, TOOL_TYPE, pack(BTN_TOOL_PEN)) + message(TOOL, TOOL_DONE))
        self._pen(TOOL_IN, pack(self._next_serial(), TABLET, self.surfaces[0]))

    def move_pen(self, x, y):
        self._pen(TOOL_MOTION, pack_point(x, y))

    def press_tip(self, down):
        self._pen(*((TOOL_DOWN, pack(self._next_serial())) if down else (TOOL_UP, b"")))

    def press_side(self, button, down):
        self._pen(TOOL_BUTTON, pack(self._next_serial(), button, down))

    def _pen(self, opcode, body):
        self._send(message(TOOL, opcode, body) + message(TOOL, TOOL_FRAME, pack(now_ms())))

    # The connection

    def _next_serial(self):
        self.serial += 1
        return self.serial

    def _send(self, messages):
        with self.lock:
            self.client.sendall(messages)
        time.sleep(0.02)

    def _serve(self, listener, compositor_path):
        with listener, listener.accept()[0] as client, socket.socket(socket.AF_UNIX) as compositor:
            self.client = client
            compositor.connect(compositor_path)
            threading.Thread(target=self._pump, args=(compositor, client, self._edit_event),
                             daemon=True).start()
            self._pump(client, compositor, self._edit_request)

    def _pump(self, source, sink, edit):
        pending = b""
        try:
            while (received := socket.recv_fds(source, 65536, 28))[0]:
                pending, descriptors, out = pending + received[0], received[1], b""
                while len(pending) >= 8:
                    target, opcode, length = struct.unpack_from("IHH", pending)
                    if len(pending) < length:
                        break
                    out += edit(target, opcode, pending[8:length])
                    pending = pending[length:]
                with self.lock:
                    socket.send_fds(sink, [out], descriptors) if descriptors else sink.sendall(out)
                for descriptor in descriptors:
                    os.close(descriptor)
        except OSError:
            pass  # one side has gone

    def _edit_request(self, target, opcode, body):
        """The compositor must hear of every id that the client gives out, so it is asked for a
        wl_compositor in place of the tablet manager, and for a region in place of its seat."""
        words = struct.unpack(f"{len(body) // 4}I", body)
        request = self.objects.get(target), opcode
        if target in (TABLET, TOOL):
            return b""
        if request == ("wl_display", 1):  # get_registry
            self.objects[words[0]] = "wl_registry"
        elif request == ("wl_registry", 0):  # bind
            self.objects[words[-1]] = body[8:7 + words[1]].decode()
            if words[0] == TABLETS_NAME:
                body = (pack(self.compositor_name) + pack_string("wl_compositor")
                        + pack(1, words[-1]))
        elif request == (TABLETS, 0):  # get_tablet_seat
            self.tablet_seat = words[0]
            opcode, body = 1, pack(words[0])  # create_region
        elif request == ("wl_seat", 2):  # get_touch
            self.touch = words[0]
        elif request == ("xdg_wm_base", 2):  # get_xdg_surface
            self.surfaces.append(words[1])
        return message(target, opcode, body)

    def _edit_event(self, target, opcode, body):
        event = self.objects.get(target), opcode
        more = b""
        if event == ("wl_seat", 0):  # capabilities
            body = pack(struct.unpack("I", body)[0] | TOUCH_CAPABILITY)
        elif event == ("wl_registry", 0) and pack_string(TABLETS) in body:  # global
            return b""
        elif event == ("wl_registry", 0) and pack_string("wl_compositor") in body:
            self.compositor_name = struct.unpack_from("I", body)[0]
            more = message(target, opcode, pack(TABLETS_NAME) + pack_string(TABLETS) + pack(1))
        return message(target, opcode, body) + more
