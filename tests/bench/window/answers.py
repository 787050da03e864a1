"""The longest that the window goes without answering at each action, on a million cells and with
a history of 100,000 games. Its own thread answers the accessibility bus, and is asked without rest.
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from outside import sum_status
from player import Player
from replays import write_replay
from tap import BUILD_DIR

TARGET_S = 0.2
WATCHED_S = 1.5
FILLER = BUILD_DIR / "tests/bench/store/bench-history"


class Stopwatch:
    def __init__(self, title: str, player: Player) -> None:
        print(title, flush=True)
        self.player = player
        self.longest_s = 0.0

    def time(self, title: str, action: Callable[[], object], seconds: float = WATCHED_S) -> None:
        frame = self.player.app[0].queryComponent()
        longest_s = 0.0
        with ThreadPoolExecutor() as hands:  # a long action may hold the window up before it ends
            acting = hands.submit(lambda: (action(), time.sleep(seconds)))
            while not acting.done():
                began = time.monotonic()
                frame.getExtents(1)
                longest_s = max(longest_s, time.monotonic() - began)
                time.sleep(0.005)
            acting.result()
        self.longest_s = max(self.longest_s, longest_s)
        print(f"  {title:40}{longest_s * 1000:5.0f} ms", flush=True)

    def press(self, *steps: str) -> None:
        """Each step is a title, a colon and the keys."""
        for title, keys in (step.split(":") for step in steps):
            self.time(title, lambda: self.player.desk.key(*keys.split()))

    def finish(self) -> None:
        peak = sum_status(f"/proc/{self.player.process.pid}/status", "VmHWM") / 1024
        self.player.stop()
        print(f"  Peak memory {peak:.0f} MiB; longest wait {self.longest_s:.3f} s",
              f"(target {TARGET_S},", "met)" if self.longest_s < TARGET_S else "MISSED)")


def play_flood(grid: str) -> None:
    player = Player().start("--size", "1000x1000x2000", "--seed", "1", "--grid", grid,
                            "--mode", "fair")
    watch = Stopwatch(f"A flood of a million cells in Fair, {grid}", player)
    watch.press("the flood: space", "undo: ctrl+z", "redo: ctrl+shift+z", "the whole: ctrl+0",
                "hint: ctrl+h", "its proof: ctrl+h", "probabilities: ctrl+b",
                "next unfinished number: n", "pause and go on: ctrl+p ctrl+p",
                "copy the position: ctrl+c", "paste it: ctrl+v")
    player.find("^Analysis$")
    watch.press("back: Escape", "the same board again: ctrl+r", "a new game: F2")
    watch.finish()


def play_replay() -> None:
    player = Player().start()
    write_replay(path := player.home / "replay.sapper", 1000, 300_000)
    watch = Stopwatch("A replay of 300,000 moves on a million cells", player)
    watch.time("open it", lambda: player.launch_again(path), 6)
    watch.press("next finding: ctrl+m", "the whole: ctrl+0", "previous move: ctrl+Left",
                "race it: ctrl+shift+r", "open a cell: space", "copy the share code: ctrl+shift+c",
                "paste it: ctrl+v")
    watch.time("open it again", lambda: player.launch_again(path), 6)
    watch.press("faster: " + 8 * " ctrl+Up")
    time.sleep(15)
    watch.press("previous move: ctrl+Left", "play from here: ctrl+Return", "undo: ctrl+z")
    watch.time("lose", lambda: player.desk.key(*["Next"] * 60, "End", *["space", "Left"] * 30), 6)
    player.find("^Show Why$")
    watch.press("show why: ctrl+y", "save as: ctrl+s", "cancel: Escape", "watch: ctrl+e",
                "back: Escape", "statistics: ctrl+i", "close them: Escape", "a new game: F2")
    watch.finish()


def play_history() -> None:
    player = Player()
    player.desk.start([FILLER, "--fill", "100000"], player.env).wait()
    watch = Stopwatch("A history of 100,000 games", player.start("--size", "expert"))
    watch.press("lose a game: " + 30 * " space Right Down", "statistics: ctrl+i",
                "the list: alt+g", "into it: " + 6 * " Tab", "its end: End", "its start: Home",
                "the learning page: alt+l", "close them: Escape", "the calendar: ctrl+shift+d",
                "close it: Escape", "the lessons: ctrl+l", "close them: Escape",
                "puzzles: ctrl+shift+l")
    player.find("^Puzzle 1 of 10")
    watch.press("back: Escape", "a new game: F2")
    watch.finish()


play_flood("square")
play_flood("hex-wrap")
play_replay()
play_history()
