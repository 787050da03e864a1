"""Whether memory stays flat over a thousand games, and over minutes of zooming and panning.

MINUTES says how many; ten if it is not set.
"""

import os
import random
import time
from collections.abc import Callable

from desktop import LEFT, WHEEL_DOWN, WHEEL_UP, Desktop, wait_for
from outside import get_resident_mib, settle
from tap import SAPPER

MINUTES = float(os.environ.get("MINUTES", 10))
chance = random.Random(1)


def click_anywhere(desk: Desktop, button: int = LEFT) -> None:
    desk.move(chance.randrange(100, 900), chance.randrange(100, 600))
    desk.click(button)


def play_a_hundred_games(desk: Desktop) -> None:
    for _ in range(100):
        desk.key("F2")
        for _ in range(25):  # enough to lose nearly always
            click_anywhere(desk)
        time.sleep(0.08)


def roam(desk: Desktop) -> None:
    end = time.monotonic() + MINUTES * 6
    desk.hold_key("ctrl", True)
    while time.monotonic() < end:
        wheel = chance.choice([WHEEL_UP, WHEEL_DOWN])
        for _ in range(chance.randrange(12)):
            click_anywhere(desk, wheel)
            time.sleep(0.02)
        desk.press(LEFT)
        for _ in range(10):
            desk.move(chance.randrange(100, 900), chance.randrange(100, 600))
            time.sleep(0.02)
        desk.release(LEFT)
    desk.hold_key("ctrl", False)


def measure(title: str, size: str, tenth: Callable[[Desktop], None]) -> None:
    with Desktop() as desk:
        pid = desk.start([SAPPER, "--size", size]).pid
        desk.resize(wait_for(desk.windows)[0], 1280, 800)
        settle(pid)
        click_anywhere(desk)
        readings = []
        for _ in range(10):
            tenth(desk)
            settle(pid)
            readings.append(get_resident_mib(pid))

    print(f"{title}, MiB after each tenth:", *(f"{mib:.1f}" for mib in readings))
    print(f"  last half against first: {max(readings[5:]) / max(readings[:5]):.2f}×", flush=True)


measure("1,000 Expert games", "expert", play_a_hundred_games)
measure(f"{MINUTES:g} minutes on a million cells", "1000x1000x200000", roam)
