"""What playing a replay costs the main thread, as the replay grows in findings, moves and cells."""

import time
from pathlib import Path

from desktop import Desktop, wait_for
from replays import write_replay
from tap import SAPPER

LOADING_S = 5
MEASURING_S = 4
TARGET = 1.5


def get_main_thread_s(pid: int) -> float:
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e9


def measure(side: int, *counts: int) -> float:
    """The share of its time that the main thread is busy."""
    with Desktop() as desk:
        write_replay(path := Path(desk.home) / "replay.sapper", side, *counts)
        pid = desk.start([SAPPER, path]).pid
        desk.resize(wait_for(desk.windows)[0], 1280, 800)
        time.sleep(LOADING_S)
        before = get_main_thread_s(pid)
        time.sleep(MEASURING_S)
        return (get_main_thread_s(pid) - before) / MEASURING_S


def report(title: str, share: float) -> float:
    print(f"{title:50}{share:4.0%} of the main thread", flush=True)
    return share


# Every replay has a move in each frame, so that only its length differs.
usual = report("100×100, 7,000 moves", measure(100, 7000))
worst = max(report("100×100, 40,000 findings", measure(100, 7000, 36_000, 1000)),
            report("300×300, 70,000 moves", measure(300, 70_000)),
            report("1000×1000, 300,000 moves", measure(1000, 300_000))) / usual
print(f"Worst against the first: {worst:.1f}× (target {TARGET}×,",
      "met)" if worst <= TARGET else "MISSED)")
