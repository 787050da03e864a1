"""Watch the Solver under the probabilities, on a million cells: the most memory that it takes, and
the longest that the window goes without answering.

WATCH_SECONDS says how long; thirty if it is not set.
"""

import os
import time

from outside import sum_status
from player import Player

SECONDS = float(os.environ.get("WATCH_SECONDS", 30))
TARGET_MIB = 200
TARGET_S = 0.2


def measure(mines: int) -> None:
    player = Player()
    player.launch("--size", f"1000x1000x{mines}", "--seed", "1")
    player.until(player.focused, "a focus")
    player.desk.key("ctrl+b")
    player.cheat("w")
    player.find("^The solver is playing$")

    # The window's own thread answers the accessibility bus.
    grid = player.board().queryComponent()
    waits = []
    end = time.monotonic() + SECONDS
    while (began := time.monotonic()) < end:
        grid.getExtents(1)
        waits.append(time.monotonic() - began)
        time.sleep(0.01)

    peak = sum_status(f"/proc/{player.process.pid}/status", "VmHWM") / 1024
    is_playing = bool(player.find_all("^The solver is playing$"))
    player.stop()
    print(f"{mines:,} mines, {'still playing' if is_playing else 'ended'} after {SECONDS:g} s:")
    print(f"  peak memory {peak:.0f} MiB (target {TARGET_MIB},",
          "met)" if peak < TARGET_MIB else "MISSED)")
    print(f"  longest of {len(waits)} waits {max(waits):.3f} s (target {TARGET_S},",
          "met)" if max(waits) < TARGET_S else "MISSED)", flush=True)


for count in 50_000, 120_000, 200_000:
    measure(count)
