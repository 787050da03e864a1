"""How Sapper feels beside the Minesweepers that are installed: launch, click, memory and rest.

Every program gets the same 1280×800 window on a fresh desktop, at Expert size. Launches take
turns, so that a busy moment falls on all alike. A click is a right click on the board, timed until
the pixels under the pointer change. An instant click is released at once, as no hand can. A held
one lasts HOLD_S, and is timed from the press or the release, whichever the program acts on.
"""

import contextlib
import shutil
import statistics
import time

from desktop import LEFT, RIGHT, Desktop, wait_for
from grids import IDS
from outside import count_wakeups, get_resident_mib, report, settle
from tap import SAPPER

LAUNCHES = 22
CLICKS = 24
HOLD_S = 0.04
MILLION = "Sapper, a million cells"
HEXAGONS = "Sapper, a million hexagons"
GRIDS = {f"Sapper, {grid}": grid for grid in IDS[1:]}


class Subject:
    def __init__(self, desk: Desktop, command: list[str]) -> None:
        self.desk, self.command = desk, command
        self.launch_ms: list[float] = []
        desk.move(0, 0)

    def is_painted(self) -> bool:
        for window in self.desk.windows():
            x, y, width, height = self.desk.rect(window)
            return any(self.desk.pixels(x + width // 2, y + height // 2, 4, 4)[0::4])
        return False

    def launch(self) -> None:
        wait_for(lambda: not self.desk.windows())
        began = time.monotonic()
        self.process = self.desk.start(self.command)
        assert wait_for(self.is_painted, 60, 0.002), f"{self.command[0]} showed no window"
        self.launch_ms.append((time.monotonic() - began) * 1000)
        settle(self.process.pid, 0.1)

    def count_wakeups_per_second(self) -> float:
        time.sleep(1)
        before = count_wakeups(self.process.pid)
        time.sleep(3)
        return max(count_wakeups(self.process.pid) - before, 0) / 3

    def time_click(self, x: int, y: int, hold_s: float) -> float | None:
        def has_changed() -> bool:
            return self.desk.pixels(x - 12, y - 12, 24, 24) != before

        self.desk.move(x, y)
        settle(self.process.pid)
        before = self.desk.pixels(x - 12, y - 12, 24, 24)
        began = time.monotonic()
        self.desk.press(RIGHT)
        if hold_s and wait_for(has_changed, hold_s, 0.0003):
            ended = time.monotonic()
            self.desk.release(RIGHT)
            return (ended - began) * 1000

        began = time.monotonic() if hold_s else began
        self.desk.release(RIGHT)
        return (time.monotonic() - began) * 1000 if wait_for(has_changed, 1, 0.0003) else None

    def time_clicks(self, hold_s: float) -> float:
        times = [self.time_click(512 + i % 6 * 37, 320 + i // 6 * 41, hold_s)
                 for i in range(CLICKS)]
        return statistics.median(ms for ms in times if ms is not None)

    def play(self) -> None:
        self.launch()
        self.desk.resize(self.desk.windows()[-1], 1280, 800)
        settle(self.process.pid)
        self.idle_wakeups = self.count_wakeups_per_second()
        self.click_ms = self.time_clicks(0)
        self.held_ms = self.time_clicks(HOLD_S)
        self.mib = get_resident_mib(self.process.pid)
        self.desk.move(300, 250)
        self.desk.click(LEFT)
        self.running_wakeups = self.count_wakeups_per_second()
        self.desk.stop(self.process)

    def get_launch_ms(self) -> float:
        return statistics.median(self.launch_ms[1:])  # the first fills the caches


def list_commands() -> dict[str, list[str]]:
    commands = {"Sapper": [SAPPER, "--size", "expert"],
                MILLION: [SAPPER, "--size", "1000x1000x200000"],
                HEXAGONS: [SAPPER, "--size", "1000x1000x200000", "--grid", "hex"],
                **{name: [SAPPER, "--size", "expert", "--grid", GRIDS[name]] for name in GRIDS}}
    for name, program, args in [
        ("GNOME Mines", "gnome-mines", ["--big"]),
        ("KMines", "kmines", []),
        ("sgt-mines", "sgt-mines", ["30x16n99"]),
    ]:
        if path := shutil.which(program) or shutil.which(program, path="/usr/games"):
            commands[name] = [path, *args]
    return commands


def main() -> None:
    with contextlib.ExitStack() as stack:
        subjects = {name: Subject(stack.enter_context(Desktop("1920x1200")), command)
                    for name, command in list_commands().items()}
        for _ in range(LAUNCHES):
            for subject in subjects.values():
                subject.launch()
                subject.desk.stop(subject.process)
        for subject in subjects.values():
            subject.play()

    print(f"{'':28}{'launch ms':>10}{'held ms':>10}{'instant ms':>12}{'MiB':>6}"
          "  wake-ups/s at rest, clock running")
    for name, each in subjects.items():
        print(f"{name:28}{each.get_launch_ms():10.0f}{each.held_ms:10.1f}{each.click_ms:12.1f}"
              f"{each.mib:6.0f}  {each.idle_wakeups:.1f}, {each.running_wakeups:.1f}")

    for name, base, targets in [("Sapper", "GNOME Mines", (0.85, 0.7, 1.25)),
                                (MILLION, "Sapper", (1.25, 1.5, 1.75)),
                                (HEXAGONS, MILLION, (1.5, 1.5, 1.5)),
                                *[(name, "Sapper", (2, 2, 2)) for name in GRIDS]]:
        if base in subjects:
            ours, theirs = subjects[name], subjects[base]
            print(f"\n{name} against {base}")
            report("Launch", ours.get_launch_ms(), theirs.get_launch_ms(), targets[0])
            report("Held click to pixel", ours.held_ms, theirs.held_ms, targets[1])
            report("Instant click to pixel", ours.click_ms, theirs.click_ms, targets[1])
            report("Memory", ours.mib, theirs.mib, targets[2])


if __name__ == "__main__":
    main()
