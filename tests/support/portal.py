"""Stands in for the desktop's portal on a test's own session bus. Its file chooser has no window,
and stays open until the test cancels it."""

import threading

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"

# Newer GTK warns if it cannot monitor the session.
INTERFACES = """<node>
  <interface name="org.freedesktop.portal.FileChooser">
    <method name="OpenFile">
      <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
  </interface>
</node>"""


class Portal:
    def __init__(self, desk):
        self.request = None
        self.bus = Gio.DBusConnection.new_for_address_sync(
            desk.env["DBUS_SESSION_BUS_ADDRESS"], Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        context = GLib.MainContext()
        context.push_thread_default()
        for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
            self.bus.register_object(PATH, interface, self._answer, lambda *_: GLib.Variant("u", 3))
        context.pop_thread_default()
        self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", (NAME, 0)), None, 0, -1)
        threading.Thread(target=self._serve, args=(context,), daemon=True).start()

    def _serve(self, context):
        while not self.bus.is_closed():
            context.iteration(True)

    def _answer(self, bus, sender, path, interface, method, args, call):
        token = args[-1].get("handle_token", "none")
        handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        call.return_value(GLib.Variant("(o)", (handle,)))
        if method == "OpenFile":
            self.request = sender, handle

    def cancel(self):
        self.bus.emit_signal(*self.request, "org.freedesktop.portal.Request", "Response",
                             GLib.Variant("(ua{sv})", (1, {"uris": GLib.Variant("as", [])})))
        self.bus.flush_sync()

    def close(self):
        self.bus.close_sync()
