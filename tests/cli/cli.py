"""What the tests of sapper-cli share: they run the real program, each in a home of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

BOARD = "5x4x2\no....\n.....\n...*.\n*....\n"
POSITION = "5x4x2\n00000\n00111\n111HH\nFHHHH\n"


def replay(cells, player="Ann", step_ms=250):
    """A RAWVF replay on a row of four cells with a mine in the third, opening `cells` in turn."""
    lines = ["RawVF_Version: Rev6", f"Player: {player}", "Width: 4", "Height: 1", "Mines: 1",
             "Board:", "00*0", "Events:"]
    for turn, cell in enumerate(cells):
        seconds = turn * step_ms / 1000
        lines += [f"{seconds:.3f} {kind} ({cell * 16 + 8} 8)" for kind in ("lc", "lr")]
    return "\n".join(lines) + "\n"


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="sapper-cli-")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.database = self.home / "data" / "sapper" / "sapper.db"
        self.env = dict(os.environ, HOME=folder.name, XDG_DATA_HOME=str(self.home / "data"))

    def write(self, name, text):
        """Make a file in the working folder, and return its name."""
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text, encoding="utf-8")
        return name

    def start(self, *args, **streams):
        child = subprocess.Popen([tap.SAPPER_CLI, *args], env=self.env, cwd=self.home, **streams)
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.kill)
        return child

    def call(self, *args, stdin="", status=0):
        """Return standard output and standard error."""
        done = subprocess.run([tap.SAPPER_CLI, *args], env=self.env, cwd=self.home, check=False,
                              input=stdin.encode(), capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, (args, done.stderr))
        return done.stdout.decode(), done.stderr.decode()

    def out(self, *args, stdin=""):
        output, messages = self.call(*args, stdin=stdin)
        self.assertEqual(messages, "")
        return output

    def json(self, command, *args, stdin=""):
        output = self.out(command, "--json", *args, stdin=stdin)
        return [json.loads(line) for line in output.splitlines()]

    def refused(self, status, pattern, *args, stdin=""):
        """Assert the exit status and a one-line message, and return standard output."""
        output, message = self.call(*args, stdin=stdin, status=status)
        self.assertRegex(message, rf"\Asapper-cli: [^\n]*{pattern}[^\n]*\n\Z")
        return output
