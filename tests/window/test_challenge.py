"""A challenge from the paste to the answer."""

import contextlib
import signal
import sqlite3

import tap
from player import WindowTest

# The board "o..../...../...*./*....", as a Russian friend's mail program sends it on.
LINES = "> Сапёр: 5 × 4, 2 мины\n> SAP1-05042122\n> TQFY5CV [<b>Анна: 3599.9 s]\n"
TITLE = "^<b>Анна’s time to beat: 3599.9 s$"


class ChallengeTest(WindowTest):
    looks_for_leaks = False

    def test_challenge_outlasts_a_kill_and_is_answered(self):
        player = self.player.start()
        self.desk.set_clipboard(LINES)
        self.desk.key("ctrl+v")
        player.find(TITLE)
        self.desk.key("space")
        opened = player.position()
        with contextlib.closing(sqlite3.connect(player.home / "data/sapper/sapper.db")) as db:
            player.until(lambda: db.execute("SELECT 1 FROM games WHERE started").fetchall(),
                         "the move on disk")
        player.stop(signal.SIGKILL)

        player.start().find(TITLE)
        self.assertPosition(opened)
        for x, y in (4, 2), (1, 3), (2, 3), (3, 3), (4, 3):
            player.click(x, y)
        player.find(r"^You were [\d.]+ s faster than <b>Анна, who took 3599.9 s\.$")

        self.desk.clear_clipboard()
        player.push("^Share$")
        lines = player.until(self.desk.get_clipboard, "an invitation").splitlines()
        self.assertEqual(lines[0], "Minesweeper: 5 × 4, 2 mines")
        self.assertRegex(lines[-1], r"^SAP1-05042122TQFY5CV \[.*[\d.]+ s\]$")


if __name__ == "__main__":
    tap.main()
