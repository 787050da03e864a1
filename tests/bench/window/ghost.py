"""A left click with the counters and the pace bar on, and in a race, against one without them.

Every game is on one Expert board. The recorded game, which is both the best time and the rival,
opens the right half at once and then circles its pointer over the left, so the ghost never rests
and each click is on a tinted cell. A click is held for HOLD_S, and timed from the release until the
cell's pixels change.
"""

import math
import random
import statistics
import time

from desktop import LEFT, wait_for
from outside import report, settle
from player import Player

ROUNDS = 3
CLICKS = 30
HOLD_S = 0.04
RIVAL_S = 60
WIDTH, HEIGHT = 30, 16
WITH_ALL = {"show_counters": "true", "show_pace": "true"}
SETUPS = {"plain": {}, "counters and pace bar": WITH_ALL, "counters and race": WITH_ALL}


def make_rival(rows: list[str]) -> str:
    def click_all(seconds: float, columns: range) -> list[str]:
        return [f"{seconds:.3f} {kind} ({16 * x + 8} {16 * y + 8})" for x in columns
                for y in range(HEIGHT) if rows[y][x] != "*" for kind in ("lc", "lr")]

    circling = [f"{step / 100:.3f} mv ({120 + 90 * math.cos(step / 30):.0f} "
                f"{128 + 90 * math.sin(step / 30):.0f})" for step in range(RIVAL_S * 100)]
    return "\n".join([
        "RawVF_Version: Rev6", "Player: Rival", f"Width: {WIDTH}", f"Height: {HEIGHT}",
        "Mines: 99", "Board:", *(row.replace(".", "0").replace("o", "0") for row in rows),
        "Events:", *click_all(0, range(WIDTH // 2, WIDTH)), *circling,
        *click_all(RIVAL_S, range(WIDTH // 2)), ""])


def list_numbers(rows: list[str]) -> list[tuple[int, int]]:
    """The cells in the right half that open nothing but themselves."""
    return [(x, y) for x in range(WIDTH // 2 + 2, WIDTH) for y in range(1, HEIGHT)
            if rows[y][x] != "*" and "*" in "".join(row[x - 1:x + 2] for row in rows[y - 1:y + 2])]


def time_click(player: Player, x: int, y: int) -> float:
    player.point(x, y)
    time.sleep(random.uniform(0.1, 0.2))
    player.desk.press(LEFT)
    time.sleep(HOLD_S)
    pressed = player.look(x, y)
    began = time.monotonic()
    player.desk.release(LEFT)
    assert wait_for(lambda: player.look(x, y) != pressed, 2, 0.0002)
    return (time.monotonic() - began) * 1000


def time_game(setup: str, rows: list[str]) -> list[float]:
    player = Player()
    player.prefer(**SETUPS[setup])
    rival = player.write("rival.rawvf", make_rival(rows))
    player.cli("import", "--player", "Rival", rival)
    player.start(rival if "race" in setup else player.write_board("/".join(rows)))
    if "race" in setup:
        player.race()
    if SETUPS[setup]:
        player.find("^Starts with your first cell$")
    player.locate_again()
    settle(player.process.pid)
    times = [time_click(player, *cell) for cell in list_numbers(rows)[:CLICKS + 1]]
    player.stop()
    return times[1:]


def main() -> None:
    rows = Player().cli("generate", "--size", "expert", "--seed", "1", "--first", "0,0").split()[1:]
    times = {setup: [] for setup in SETUPS}
    for _ in range(ROUNDS):
        for setup, each in times.items():
            each += time_game(setup, rows)

    plain = times.pop("plain")
    print(f"plain: {statistics.median(plain):.2f} ms, the median of {len(plain)}")
    for setup, each in times.items():
        report(setup, statistics.median(each), statistics.median(plain), 1.2)
        print(f"  the ninth decile: {statistics.quantiles(each, n=10)[-1]:.1f} ms, "
              f"against {statistics.quantiles(plain, n=10)[-1]:.1f} ms")


if __name__ == "__main__":
    main()
